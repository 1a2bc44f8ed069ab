import type { NamedPicture } from "../../input/files/pictures.ts";
import { hasErrors, type Problem } from "../../input/problem.ts";
import type { Campaign } from "../campaign.ts";
import type { Bookmarks, Follower } from "../replay/bookmark.ts";
import { playCampaign } from "../replay/play-campaign.ts";
import type { Turn } from "../turn.ts";
import { picturesNamedBy } from "./pictures.ts";
import { type ProseNotes, ProseReader } from "./stories.ts";

export interface Checked {
  readonly problems: readonly Problem[];
  readonly players: readonly string[];
  readonly photos: readonly string[];
  readonly pictures: readonly NamedPicture[];
}

/** Every problem of a campaign, drafts included, without the work of wording its chronicle. */
export function checkCampaign(campaign: Campaign, bookmarks?: Bookmarks): Checked {
  const reader = new ProseReader(campaign, { withDrafts: true, isOnlyChecking: true });
  const each = (turn: Turn): void => {
    reader.story(turn, turn.body, `turns/${turn.number}`);
    for (const [index, { keys }] of turn.battles.entries()) reader.reports(turn, index + 1, keys?.report);
  };
  const follower: Follower<ProseNotes> = {
    purpose: "check",
    takeNotes() {
      const notes = reader.takeNotes();
      return notes && { notes, records: {}, carried: null };
    },
    skip: ({ notes }) => reader.skip(notes),
  };
  const { last, problems } = playCampaign(campaign, { withDrafts: true, each, follower }, bookmarks);
  if (last && !hasErrors(problems)) {
    reader.settleLinks(last, reader.pages(last), last.world.ending !== undefined);
    reader.warnOfUnusedReports();
  }
  const players = [...(last?.world.realms.keys() ?? [])];
  return {
    problems: [...problems, ...reader.problems],
    players,
    photos: reader.photos,
    pictures: picturesNamedBy(last),
  };
}
