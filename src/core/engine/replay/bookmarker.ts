import type { Problem } from "../../input/problem.ts";
import { Slot } from "../../input/slot.ts";
import { readDocument } from "../../input/yaml/front-matter.ts";
import type { Campaign } from "../campaign.ts";
import { amended } from "../keys/house-rules.ts";
import { Turn } from "../turn.ts";
import type { Bookmark, Bookmarks, Follower, Handover } from "./bookmark.ts";
import type { Shortcut, TurnSource } from "./replay.ts";

const TURNS_A_BOOKMARK = 5;
/** The last turns are still being edited, and some commands need to see them played. */
const UNSETTLED = 2;
/** A shorter campaign replays sooner than its bookmarks are written. */
const FEWEST_TURNS = 12;

/**
 * Leaves a bookmark every few turns of a replay, and skips the turns whose bookmark still holds. A bookmark depends on
 * what the one before hands over, and not on its files: so a word mended in turn 1 has only the first few played again.
 */
export class Bookmarker {
  readonly #campaign: Campaign;
  readonly #sources: readonly TurnSource[];
  readonly #bookmarks: Bookmarks;
  readonly #follower: Follower;
  #setup: Turn | undefined;
  /** The last turn marked or skipped, with its effect. Without one, nothing more is marked. */
  #reached: { readonly turn: number; readonly effect: string } | undefined;
  #warnings: Problem[] = [];

  constructor(campaign: Campaign, sources: readonly TurnSource[], bookmarks: Bookmarks, follower: Follower) {
    this.#campaign = campaign;
    this.#sources = sources.length < FEWEST_TURNS ? [] : sources.slice(0, -UNSETTLED);
    this.#bookmarks = bookmarks;
    this.#follower = follower;
  }

  /** Sees each turn that is played without error. */
  pass(turn: Turn): void {
    if (this.#sources.length === 0) return;
    if (turn.number === 0) this.#start(turn);
    else this.#warnings.push(...turn.problems);
    if (turn.number === this.#next) this.#mark(turn);
  }

  readonly skipFrom: Shortcut = ({ number }) => {
    if (!this.#setup || number !== this.#reached?.turn) return undefined;
    const skipped: Bookmark[] = [];
    for (let bookmark = this.#skipNext(); bookmark; bookmark = this.#skipNext()) skipped.push(bookmark);
    // What was asked so far belongs to no turn that will now be played.
    this.#campaign.folder.lookups.take();
    const handover = skipped.at(-1)?.handover;
    if (!handover) return undefined;
    const last = turnFrom(this.#setup, this.#reached.turn, handover);
    this.#follower.resume?.(handover.carried, last);
    return { last, problems: skipped.flatMap(({ warnings }) => warnings) };
  };

  /** The turn that the next bookmark is due at. */
  get #next(): number | undefined {
    const turn = this.#reached && this.#reached.turn + TURNS_A_BOOKMARK;
    return turn && turn <= this.#sources.length ? turn : undefined;
  }

  #start(setup: Turn): void {
    const { folder, language, predecessor, definition } = this.#campaign;
    this.#setup = setup;
    const effect = this.#bookmarks.digest([folder.path, language, predecessor, definition, setup.world]);
    this.#reached = { turn: 0, effect };
  }

  #causesOf(turn: number, answers: readonly unknown[]): string {
    return this.#bookmarks.digest([this.#reached, this.#sources.slice(turn - TURNS_A_BOOKMARK, turn), answers]);
  }

  #mark({ number, isOpen, houseRules, world }: Turn): void {
    const gathered = this.#follower.takeNotes(number - TURNS_A_BOOKMARK + 1);
    if (!gathered || isOpen || world.ending) {
      this.#reached = undefined;
      return;
    }
    const { notes, records, carried } = gathered;
    const { lookups, answers } = this.#campaign.folder.lookups.take();
    const handover = { world, amendments: [...houseRules.since].filter(([, turn]) => turn > 0), carried };
    const [causes, effect] = [this.#causesOf(number, answers), this.#bookmarks.digest(handover)];
    const bookmark = { lookups, causes, handover, effect, warnings: this.#warnings, notes, records };
    this.#bookmarks.save(this.#follower.purpose, number, bookmark);
    this.#warnings = [];
    this.#reached = { turn: number, effect };
  }

  #skipNext(): Bookmark | undefined {
    const turn = this.#next;
    const bookmark = turn && this.#bookmarks.load(this.#follower.purpose, turn);
    if (!bookmark) return undefined;
    const answers = bookmark.lookups.map((lookup) => this.#campaign.folder.lookups.answerTo(lookup));
    if (this.#causesOf(turn, answers) !== bookmark.causes) return undefined;
    this.#follower.skip?.(bookmark);
    this.#reached = { turn, effect: bookmark.effect };
    return bookmark;
  }
}

/** The turn that a bookmark ends at. Its tables hold slots, which cannot be stored, so they are read again. */
function turnFrom(setup: Turn, number: number, { world, amendments }: Handover): Turn {
  const { system } = setup;
  const houseRules = amendments.reduce((rules, [source, turn]) => {
    const { node } = readDocument(source, system.keys.orders.keys);
    return amended(system, rules, Slot.root(node).at("house-rules"), turn);
  }, setup.houseRules);
  return new Turn({ ...setup, number, houseRules, world });
}
