import type { Value } from "../language/phrase.ts";
import type { Account, Choice } from "../slip/slip.ts";

/** An offer taken, with the words that it had then: it may not be on offer any more. */
export interface Taken extends Choice {
  readonly text: Value;
}

/** One step of a player's orders. */
export interface DraftEntry {
  /** Its phase's first key. */
  readonly phase: string;
  /** Best first. */
  readonly choices: readonly Taken[];
  /** The id of what the player was supposing as they took it. */
  readonly supposing?: string | undefined;
  /** Once it has been sent: how many orders of theirs that phase held then. If it holds more, the GM has this one. */
  readonly sentAfter?: number | undefined;
}

/** All that a player has composed for one turn. It survives `JSON.stringify`. */
export interface Draft {
  readonly turn: number;
  /** In the order in which they were taken. */
  readonly entries: readonly DraftEntry[];
  /** By phase. */
  readonly picks: Readonly<Record<string, readonly string[]>>;
  /** Half-filled ones too. */
  readonly accounts: readonly Account[];
  readonly supposing?: string | undefined;
  /** What earlier slips have said, which a later one must unsay if the draft no longer holds it. */
  readonly sent?: {
    /** By phase: the `playedIn` that its plan started from. */
    readonly phases: Readonly<Record<string, string>>;
    readonly battles: readonly string[];
  };
  /** Whatever else the turn asks is passed, or drawn by lot. */
  readonly passesRest: boolean;
}

export const emptyDraft = (turn: number): Draft => ({ turn, entries: [], picks: {}, accounts: [], passesRest: false });
