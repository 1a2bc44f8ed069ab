import { Refusal } from "../core/language/refusal.ts";
import { findCampaign } from "../node/campaigns/locate.ts";

function namesCampaign(cwd: string, typed: string): boolean {
  try {
    return Boolean(findCampaign(cwd, typed));
  } catch (thrown) {
    if (thrown instanceof Refusal) return false;
    throw thrown;
  }
}

/** The arguments of a command that takes up to `most`, with a gap at their head if CAMPAIGN was left out. */
export function withCampaign(
  cwd: string,
  given: readonly (string | undefined)[],
  most: number,
): readonly (string | undefined)[] {
  const [first] = given;
  return first === undefined || given.length === most || namesCampaign(cwd, first) ? given : [undefined, ...given];
}
