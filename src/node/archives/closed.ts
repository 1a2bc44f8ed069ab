import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";
import type { Language } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { says } from "./messages.ts";

function calledOff(battle: PublishedBattle, language: Language): PublishedBattle {
  const [result, verdict] = [say(says.unplayed(), { language }), say(says.endedFirst(), { language })];
  return { ...battle, outcome: "unplayed", result, verdict: [verdict] };
}

function closedTurn(turn: PublishedTurn, language: Language): PublishedTurn {
  if (!turn.open) return turn;
  const battles = turn.battles.map((battle) => (battle.outcome === "awaited" ? calledOff(battle, language) : battle));
  return { ...turn, open: false, deadline: undefined, awaited: [], battles };
}

/** No turn will follow the last, to settle what was postponed. */
function withoutFixtures({ postponed: _, ...turn }: PublishedTurn, language: Language): PublishedTurn {
  const battles = turn.battles.map((battle) => (battle.outcome === "postponed" ? calledOff(battle, language) : battle));
  return { ...turn, battles };
}

/** Once a campaign is sealed nobody owes it anything, even if its last turn was still open. */
export function closed(chronicle: Chronicle): Chronicle {
  const { turns, sealed, language } = chronicle;
  return {
    ...chronicle,
    turns: turns.map((turn) => closedTurn(turn === turns.at(-1) ? withoutFixtures(turn, language) : turn, language)),
    sealed: sealed && { ...sealed, dispatches: sealed.dispatches.map((dispatch) => ({ ...dispatch, awaited: [] })) },
  };
}
