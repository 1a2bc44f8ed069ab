import { hasErrors, type Problem } from "../../input/problem.ts";
import type { Campaign } from "../campaign.ts";
import type { Follower } from "../replay/bookmark.ts";
import { replay } from "../replay/replay.ts";
import type { Turn } from "../turn.ts";
import { type ProseNotes, Storyteller } from "./stories.ts";

interface Checked {
  readonly problems: readonly Problem[];
  readonly players: readonly string[];
  readonly photos: readonly string[];
}

/** Every problem of a campaign, drafts included, without the work of wording its chronicle. */
export function checkCampaign(campaign: Campaign): Checked {
  const teller = new Storyteller(campaign, { withDrafts: true, isOnlyChecking: true });
  const each = (turn: Turn): void => {
    teller.story(turn, turn.body, `turns/${turn.number}`);
    for (const [index, { keys }] of turn.battles.entries()) teller.reports(turn, index + 1, keys?.report);
  };
  const follower: Follower<ProseNotes> = {
    purpose: "check",
    notes: () => teller.notes(),
    resume: (notes) => teller.resume(notes),
  };
  const { last, problems } = replay(campaign, { withDrafts: true, each, follower });
  if (last && !hasErrors(problems)) {
    teller.pages(last);
    teller.warnOfUnusedReports();
  }
  const players = [...(last?.world.realms.keys() ?? [])];
  return { problems: [...problems, ...teller.problems], players, photos: [...teller.photos] };
}
