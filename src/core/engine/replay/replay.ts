import {
  attempt,
  error,
  hasErrors,
  isError,
  type Problem,
  type Source,
  spoken,
  Unreadable,
} from "../../input/problem.ts";
import { readDocument } from "../../input/yaml/front-matter.ts";
import type { Campaign } from "../campaign.ts";
import { says } from "../messages/turns.ts";
import type { Turn } from "../turn.ts";
import { playSetup, playTurn } from "./read-turn.ts";

/** A turn's file, or the reasons why it cannot be played. */
export type TurnSource = Source | Problem[];

/** Sees each sound turn as it ends, before the next changes the world. */
export type Observer = (turn: Turn, isLast: boolean) => void;

export interface Replay {
  readonly problems: readonly Problem[];
  /** The last turn played, faulty or not. Its world is whole only if there is no error. */
  readonly last: Turn | undefined;
}

/** No turn can follow the end of the campaign, or a turn that is still open. */
function playNext(previous: Turn, source: Source): Turn {
  const { number, isOpen, world } = previous;
  const top = { source, offset: 0 };
  if (world.ending) throw new Unreadable(error(top, says.afterTheEnd({ number })));
  if (isOpen) throw new Unreadable(error(top, says.afterOpen({ number })));
  return playTurn(previous, source);
}

/** Gives the replay of some of the turns that follow one, if that is already known. */
export type Shortcut = (from: Turn) => (Replay & { readonly last: Turn }) | undefined;

/** Plays the setup, then these turns as far as the first with an error. It reads nothing and stores nothing. */
export function replay(
  campaign: Campaign,
  sources: readonly TurnSource[],
  each?: Observer,
  shortcut?: Shortcut,
): Replay {
  const problems: Problem[] = [];
  let last: Turn | undefined;

  /** Plays one turn, and gives it back if it has no error. */
  function take(play: () => Turn, isLast: boolean): Turn | undefined {
    const turn = attempt(problems, play);
    if (!turn) return undefined;
    last = turn;
    for (const problem of turn.problems) problems.push(problem);
    if (hasErrors(turn.problems)) return undefined;
    each?.(turn, isLast);
    return turn;
  }

  let sound = take(() => playSetup(campaign), sources.length === 0);
  for (const [index, source] of sources.entries()) {
    const skipped = sound?.number === index ? shortcut?.(sound) : undefined;
    if (skipped) {
      problems.push(...skipped.problems);
      sound = last = skipped.last;
    }
    if (sound && sound.number > index) continue;
    const previous = sound;
    sound = undefined;
    if (Array.isArray(source)) problems.push(...source);
    else if (previous) sound = take(() => playNext(previous, source), index === sources.length - 1);
    // A turn after an error cannot be judged, but a slip in its typing follows from nothing earlier.
    else attempt(problems, () => readDocument(source, campaign.system.keys.orders.keys));
  }
  const playerName = (id: string): string | undefined => last?.world.realms.get(id)?.name;
  return { problems: spoken(problems, { language: campaign.language, playerName }), last };
}

/** The last turn of a replay that met no error. Otherwise its errors are thrown. */
export function soundTurn({ problems, last }: Replay): Turn {
  if (!last || hasErrors(problems)) throw new Unreadable(problems.filter(isError));
  return last;
}
