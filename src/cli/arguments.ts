import type { Turn } from "../core/engine/turn.ts";
import type { PlayerId } from "../core/engine/world.ts";
import { things } from "../core/input/messages/values.ts";
import { Spelling } from "../core/input/spelling.ts";
import { Refusal } from "../core/language/refusal.ts";
import { findCampaign } from "../node/campaigns/locate.ts";

/** On the command line, a player also answers to the name of their realm. */
export const playersOf = ({ world }: Turn, ids: Iterable<PlayerId> = world.realms.keys()): Spelling =>
  new Spelling(things.player, ids, (id) => [world.realms.get(id)?.name ?? id]);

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
