import type { Lookup } from "../../input/files/lookups.ts";
import type { Problem, Source } from "../../input/problem.ts";
import type { Turn } from "../turn.ts";
import type { World } from "../world.ts";

type Shelves = Readonly<Record<string, readonly object[]>>;

/** What a follower made of a few turns. It is all plain data. */
interface Gathered<Notes, Records extends Shelves> {
  readonly notes: Notes;
  /** Whatever is bulky, and never changes. */
  readonly records: Records;
}

/** Whoever follows a replay turn by turn, and can skip the turns of which they have notes. */
export interface Follower<Notes = unknown, Records extends Shelves = Shelves, Carried = unknown> {
  readonly purpose: string;
  /** Of the turns from `first` on, with all that later turns depend on. Nothing if they must not be skipped. */
  takeNotes(first: number): (Gathered<Notes, Records> & { readonly carried: Carried }) | undefined;
  skip?(gathered: Gathered<Notes, Records>): void;
  /** After the last turn that is skipped. */
  resume?(carried: Carried, turn: Turn): void;
}

/** For those who want only the last two turns. */
export const WORLD_ONLY: Follower = {
  purpose: "world",
  takeNotes: () => ({ notes: null, records: {}, carried: null }),
};

/** All that the turns after a bookmark depend on, besides their own files. */
export interface Handover {
  readonly world: World<unknown>;
  /** The files that changed the house rules, each with its turn. */
  readonly amendments: readonly (readonly [Source, number])[];
  readonly carried: unknown;
}

/** What came of playing a few turns. It is plain data, and holds secrets. */
export interface Bookmark extends Gathered<unknown, Shelves> {
  readonly lookups: readonly Lookup[];
  /** A digest of the handover before, the turns' files and the answers to the lookups. It holds while they do. */
  readonly causes: string;
  readonly handover: Handover;
  /** A digest of the handover. */
  readonly effect: string;
  readonly warnings: readonly Problem[];
}

/**
 * Keeps one campaign's bookmarks between runs of the same code, each under its last turn. It may lose any of them, and
 * need not read a handover or a record until it is looked into.
 */
export interface Bookmarks {
  load(purpose: string, turn: number): Bookmark | undefined;
  save(purpose: string, turn: number, bookmark: Bookmark): void;
  digest(value: unknown): string;
}
