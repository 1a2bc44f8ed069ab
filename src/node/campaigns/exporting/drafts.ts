import type { Campaign } from "../../../core/engine/campaign.ts";
import { playCampaign } from "../../../core/engine/replay/play-campaign.ts";
import { isStory } from "../../../core/input/files/names.ts";
import { listTurns, type TurnFile } from "../../../core/input/files/turns.ts";
import { glanceAt } from "../../../core/input/notes/note.ts";
import { attempt } from "../../../core/input/problem.ts";

/** What the public has not seen of a campaign. */
export interface Drafts {
  /** The first draft turn and all after it, then the draft pages and reports. */
  readonly paths: readonly string[];
  /** The unpublished turn in which the campaign ends. */
  readonly ending: number | undefined;
}

/** By a rule or by the GM's word, even in a draft that is too rough to replay. */
function endingAmong(campaign: Campaign, turns: readonly TurnFile[]): number | undefined {
  if (turns.length === 0) return undefined;
  const { last } = playCampaign(campaign, { withDrafts: true });
  if (last?.world.ending) return last.number;
  const textOf = (file: string): string => attempt([], () => campaign.folder.read(file).text) ?? "";
  return turns.find(({ file }) => /^["']?end["']?\s*:/im.test(textOf(file)))?.number;
}

export function draftsOf(campaign: Campaign, lastPublished: number): Drafts {
  const { folder } = campaign;
  const turns = listTurns(folder, []).filter(({ number }) => number > lastPublished);
  const stories = ["pages", "reports"]
    .flatMap((name) => folder.find(name) ?? [])
    .flatMap((name) => folder.filesUnder(name))
    .filter((file) => isStory(file) && attempt([], () => glanceAt(folder.read(file)).isDraft));
  const paths = [...turns.map(({ file }) => file), ...stories].map((file) => folder.pathOf(file));
  return { paths, ending: endingAmong(campaign, turns) };
}
