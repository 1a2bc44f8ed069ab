import { looksLikeDraft, readDocument } from "../../input/front-matter.ts";
import { attempt, error, hasErrors, type Problem, type Source, spoken, Unreadable } from "../../input/problem.ts";
import { Slot } from "../../input/slot.ts";
import { listTurns, type TurnFile } from "../../input/turn-files.ts";
import { yesOrNo } from "../../input/values.ts";
import { foldText } from "../../language/fold.ts";
import type { Campaign } from "../campaign.ts";
import { says } from "../messages/turns.ts";
import type { Turn } from "../turn.ts";
import { FORGETFUL, type Follower, mark, resume, turnToMark } from "./bookmark.ts";
import { playSetup, playTurn } from "./read-turn.ts";

export interface ReplayOptions {
  /** Without them, replay ends before the first draft, and reads nothing after it. */
  readonly withDrafts: boolean;
  readonly until?: number | undefined;
  /** Sees each sound turn as it ends, before the next changes the world. */
  readonly each?: ((turn: Turn, isLast: boolean) => void) | undefined;
  /** With this, `each` need not see the turns before a bookmark. */
  readonly follower?: Follower | undefined;
}

export interface Replay {
  readonly problems: Problem[];
  /** The last turn played, faulty or not. Its world is whole only if there is no error. */
  readonly last: Turn | undefined;
}

function isDraft(source: Source, { system }: Campaign): boolean {
  if (!foldText(source.text).includes("draft")) return false;
  const document = attempt([], () => readDocument(source, system.keys.orders.keys));
  return document ? yesOrNo(Slot.root(document.node).at("draft").text ?? "") === true : looksLikeDraft(source);
}

/** The turns that count, each read or with the reason why it cannot be. */
function sourcesOf(campaign: Campaign, files: readonly TurnFile[], withDrafts: boolean): (Source | Problem[])[] {
  const sources: (Source | Problem[])[] = [];
  for (const { file, fault } of files) {
    const faults = fault ? [fault] : [];
    const source = attempt(faults, () => campaign.folder.read(file));
    if (source && !withDrafts && isDraft(source, campaign)) break;
    sources.push(source && !fault ? source : faults);
  }
  return sources;
}

/** No turn can follow the end of the campaign, or a turn that is still open. */
function playNext(previous: Turn, source: Source): Turn {
  const { number, isOpen, world } = previous;
  const top = { source, offset: 0 };
  if (world.ending) throw new Unreadable(error(top, says.afterTheEnd({ number })));
  if (isOpen) throw new Unreadable(error(top, says.afterOpen({ number })));
  return playTurn(previous, source);
}

/** Plays a campaign from its setup, as far as the first turn with an error. */
export function replay(campaign: Campaign, options: ReplayOptions): Replay {
  const { withDrafts, until, each, follower = each ? undefined : FORGETFUL } = options;
  const problems: Problem[] = [];
  const files = attempt(problems, () => listTurns(campaign.folder, problems)) ?? [];
  const sources = sourcesOf(campaign, files.slice(0, until), withDrafts);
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
  const markAt = until === undefined && !hasErrors(problems) ? turnToMark(sources.length) : undefined;
  const settled = sources.slice(0, markAt ?? 0).filter((source): source is Source => !Array.isArray(source));
  const resumed = sound && follower && markAt ? resume(sound, settled, follower) : undefined;
  if (resumed) {
    last = sound = resumed.turn;
    problems.splice(0, problems.length, ...resumed.warnings);
  }
  for (const [index, source] of [...sources.entries()].slice(resumed?.turn.number)) {
    const previous = sound;
    sound = undefined;
    if (Array.isArray(source)) problems.push(...source);
    else if (previous) sound = take(() => playNext(previous, source), index === sources.length - 1);
    // A turn after an error cannot be judged, but a slip in its typing follows from nothing earlier.
    else attempt(problems, () => readDocument(source, campaign.system.keys.orders.keys));
    if (follower && sound && sound.number === markAt && !sound.isOpen && !sound.world.ending) {
      mark(
        sound,
        settled,
        files.slice(markAt).map(({ file }) => file),
        problems,
        follower,
      );
    }
  }
  const playerName = (id: string): string | undefined => last?.world.realms.get(id)?.name;
  return { problems: spoken(problems, { language: campaign.language, playerName }), last };
}
