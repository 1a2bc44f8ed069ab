import { yesOrNo } from "../../input/fields/values.ts";
import { listTurns, type TurnFile } from "../../input/files/turns.ts";
import { attempt, hasErrors, type Problem, type Source, spoken } from "../../input/problem.ts";
import { secretKeys } from "../../input/secrets/keys.ts";
import { Slot } from "../../input/slot.ts";
import { looksLikeDraft, readDocument } from "../../input/yaml/front-matter.ts";
import { foldText } from "../../language/fold.ts";
import type { Campaign } from "../campaign.ts";
import type { Turn } from "../turn.ts";
import { type Bookmarks, type Follower, WORLD_ONLY } from "./bookmark.ts";
import { Bookmarker } from "./bookmarker.ts";
import { type Observer, type Replay, replay, soundTurn, type TurnSource } from "./replay.ts";

export interface ReplayOptions {
  /** Without them, replay ends before the first draft, and nothing after it is read. */
  readonly withDrafts: boolean;
  readonly until?: number | undefined;
  readonly each?: Observer | undefined;
  /** With this, `each` need not see the turns that bookmarks cover. */
  readonly follower?: Follower | undefined;
}

function isDraft(source: Source, { system }: Campaign): boolean {
  if (!/draft|brouillon/.test(foldText(source.text))) return false;
  const document = attempt([], () => readDocument(source, system.keys.orders.keys));
  if (!document) return looksLikeDraft(source);
  const saysSo = ({ key, text = "" }: Slot): boolean => secretKeys.find(`${key}`) === "draft" && yesOrNo(text) === true;
  return Slot.root(document.node).entries().some(saysSo);
}

function sourcesOf(campaign: Campaign, files: readonly TurnFile[], withDrafts: boolean): TurnSource[] {
  const sources: TurnSource[] = [];
  for (const { file, fault } of files) {
    const faults = fault ? [fault] : [];
    const source = attempt(faults, () => campaign.folder.read(file));
    if (source && !withDrafts && isDraft(source, campaign)) break;
    sources.push(source && !fault ? source : faults);
  }
  return sources;
}

/** Reads a campaign's turns and replays them. Given bookmarks, it skips the turns that nothing has touched. */
export function playCampaign(campaign: Campaign, options: ReplayOptions, bookmarks?: Bookmarks): Replay {
  const { withDrafts, until, each, follower = each ? undefined : WORLD_ONLY } = options;
  const unlisted: Problem[] = [];
  const files = attempt(unlisted, () => listTurns(campaign.folder, unlisted)) ?? [];
  const sources = sourcesOf(campaign, files.slice(0, until), withDrafts);
  const isMarked = bookmarks && follower && !hasErrors(unlisted);
  const marker = isMarked ? new Bookmarker(campaign, sources, bookmarks, follower) : undefined;
  const eachThenMark: Observer = (turn, isLast) => {
    each?.(turn, isLast);
    marker?.pass(turn);
  };
  const { problems, last } = replay(campaign, sources, eachThenMark, (turn) => marker?.skipFrom(turn));
  return { problems: [...spoken(unlisted, { language: campaign.language }), ...problems], last };
}

export const replayed = (campaign: Campaign, options: ReplayOptions, bookmarks?: Bookmarks): Turn =>
  soundTurn(playCampaign(campaign, options, bookmarks));
