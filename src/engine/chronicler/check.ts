import { hasErrors, type Problem } from "../../input/problem.ts";
import type { Campaign } from "../campaign.ts";
import { replay } from "../replay.ts";
import type { Turn } from "../turn.ts";
import { Storyteller } from "./stories.ts";

/** Every problem of a campaign, drafts included, without the work of wording its chronicle. */
export function checkCampaign(campaign: Campaign): Problem[] {
  const teller = new Storyteller(campaign, { withDrafts: true, isOnlyChecking: true });
  const each = (turn: Turn): void => {
    teller.story(turn, turn.body, `turns/${turn.number}`);
    for (const [index, { keys }] of turn.battles.entries()) teller.reports(turn, index + 1, keys?.report);
  };
  const { last, problems } = replay(campaign, { withDrafts: true, each });
  if (last && !hasErrors(problems)) {
    teller.pages(last);
    teller.warnOfUnusedReports();
  }
  return [...problems, ...teller.problems];
}
