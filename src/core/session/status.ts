import { groupedBy, known } from "../basics/collections.ts";
import { nameOfPostponed, pendingIn } from "../engine/battles/postponed.ts";
import { awaitedIn } from "../engine/chronicler/dispatches.ts";
import { voiceOf } from "../engine/chronicler/voice.ts";
import { isPublic } from "../engine/events.ts";
import { awaitedText, type Need } from "../engine/orders/needs.ts";
import { endingText } from "../engine/replay/ending.ts";
import { turnInPlay } from "../engine/replay/read-turn.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import { formatDate } from "../language/formats.ts";
import type { Value } from "../language/phrase.ts";
import { label, say } from "../language/say.ts";
import { says } from "./messages/status.ts";

function nameOf({ world }: Turn, player: PlayerId): string {
  const { name, playedBy } = known(world.realms, player);
  return playedBy.length > 0 ? `${name} (${playedBy.join(", ")})` : name;
}

/** A line for each player or pair who owes something. */
function debtsOf(turn: Turn, needs: readonly Need[]): Value[] {
  const debts = groupedBy(needs, ({ players }) => {
    const names = players.map((player) => nameOf(turn, player));
    return say(names.length > 0 ? names : says.theGm(), turn.campaign);
  });
  return Array.from(debts, ([who, owed]) => says.debt({ who, what: owed.map(awaitedText) }));
}

function postponedLines(turn: Turn): Value[] {
  const battles = pendingIn(turn).map((one) => says.fixture({ battle: nameOfPostponed(one) }));
  return battles.length > 0 ? [says.postponed(), ...battles] : [];
}

export interface Status {
  readonly lines: readonly string[];
  /** Whether something secret is awaited, and left out. */
  readonly hidesSome?: boolean;
}

/** Who owes what, in words for a chat: by default, all that the turn in play awaits. */
export function statusOf(last: Turn, withSecrets: boolean, owed?: readonly Need[]): Status {
  const { title, language } = last.campaign;
  const worded = (value: Value): string => label(value, voiceOf(last));
  if (last.world.ending) return { lines: [says.over({ title }), endingText(last.world.ending)].map(worded) };
  const turn = turnInPlay(last);
  const { number, orders } = turn;
  const awaited = owed ?? awaitedIn(turn);
  const shown = withSecrets ? awaited : awaited.filter(isPublic);
  const debts = debtsOf(turn, shown);
  const lines = [
    (last.isOpen ? says.open : says.next)({ title, number }),
    ...(orders.deadline ? [says.deadline({ date: formatDate(orders.deadline, language) })] : []),
    debts.length > 0 ? says.awaited() : says.nothingAwaited(),
    ...debts,
    ...postponedLines(turn),
  ].map(worded);
  return { lines, hidesSome: shown.length < awaited.length };
}
