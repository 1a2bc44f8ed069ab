import { readDocument } from "../../input/front-matter.ts";
import { attempt, type Problem, type Source } from "../../input/problem.ts";
import { Slot } from "../../input/slot.ts";
import type { Campaign } from "../campaign.ts";
import { amended } from "../house-rules.ts";
import { Turn } from "../turn.ts";
import type { World } from "../world.ts";
import { playSetup } from "./read-turn.ts";
import type { Observer, Replay } from "./replay.ts";

/** A shorter campaign replays sooner than a bookmark loads. */
const FIRST = 20;
/** Writing one costs as much as a few turns, so it moves only now and then. */
const EVERY = 5;

/** Where a long replay can resume. It is plain data, and holds secrets. */
export interface Bookmark {
  readonly turn: number;
  /** What had been read by then, and a digest of what was found. If any of it has changed, the bookmark is void. */
  readonly lookups: readonly string[];
  readonly digest: string;
  /** The turns that changed the house rules. */
  readonly amendments: readonly number[];
  readonly world: World<unknown>;
  readonly warnings: readonly Problem[];
  readonly notes: unknown;
}

/** Keeps one campaign's bookmarks between runs of the same code. It may lose any of them. */
export interface Bookmarks {
  load(purpose: string): Bookmark | undefined;
  save(purpose: string, bookmark: Bookmark): void;
  digest(texts: readonly string[]): string;
}

/** Whoever follows a replay turn by turn, and can take up again from their notes. */
export interface Follower<Notes = unknown> {
  readonly purpose: string;
  /** Plain data; nothing if the turns so far must not be skipped. */
  notes(): Notes | undefined;
  resume(notes: Notes, turn: Turn): void;
}

/** For those who want only the last two turns. */
export const WORLD_ONLY: Follower = { purpose: "world", notes: () => null, resume() {} };

/** The turn to bookmark in a campaign of so many, if any: never one of the last two, which are still being edited. */
export function turnToMark(turns: number): number | undefined {
  const turn = Math.floor((turns - 2) / EVERY) * EVERY;
  return turn >= FIRST ? turn : undefined;
}

interface Marking {
  readonly campaign: Campaign;
  readonly bookmarks: Bookmarks;
  readonly follower: Follower;
  /** The turns up to the one to bookmark. */
  readonly settled: readonly Source[];
  /** The files of those after it, which have been read but have had no effect by then. */
  readonly later: readonly string[];
}

function digestOf(
  { campaign, bookmarks }: Marking,
  played: readonly Source[],
  lookups: readonly string[],
): string | undefined {
  const { folder, language, predecessor } = campaign;
  const results = attempt([], () => lookups.map((lookup) => folder.resultOf(lookup)));
  const setting = JSON.stringify([folder.path, language, predecessor, played.map(({ path }) => path)]);
  return results && bookmarks.digest([setting, ...results]);
}

export function mark(marking: Marking, { number, houseRules, world }: Turn, warnings: readonly Problem[]): void {
  const { campaign, bookmarks, follower, settled, later } = marking;
  const lookups = campaign.folder.lookupsExcept(later);
  const [digest, notes] = [digestOf(marking, settled, lookups), follower.notes()];
  if (digest === undefined || notes === undefined) return;
  const amendments = [...houseRules.since.values()];
  bookmarks.save(follower.purpose, { turn: number, lookups, digest, amendments, world, warnings, notes });
}

/** The replay as far as the bookmark, if nothing that it came from has changed. `each` sees only the setup. */
export function resume(marking: Marking, each: Observer | undefined): Replay | undefined {
  const { campaign, bookmarks, follower, settled } = marking;
  const { system } = campaign;
  const bookmark = bookmarks.load(follower.purpose);
  const played = settled.slice(0, bookmark?.turn);
  if (played.length !== bookmark?.turn || digestOf(marking, played, bookmark.lookups) !== bookmark.digest)
    return undefined;
  const setup = playSetup(campaign);
  each?.(setup, false, setup.problems);
  // The tables hold slots, which cannot be stored, so they are read again.
  const houseRules = played.reduce((rules, source, index) => {
    if (!bookmark.amendments.includes(index + 1)) return rules;
    const { node } = readDocument(source, system.keys.orders.keys);
    return amended(system, rules, Slot.root(node).at("house-rules"), index + 1);
  }, setup.houseRules);
  const last = new Turn({ ...setup, number: bookmark.turn, houseRules, world: bookmark.world });
  follower.resume(bookmark.notes, last);
  return { last, problems: bookmark.warnings };
}
