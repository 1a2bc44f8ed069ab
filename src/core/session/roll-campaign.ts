import type { Campaign } from "../engine/campaign.ts";
import { copyOf } from "../engine/copy.ts";
import type { Need } from "../engine/orders/needs.ts";
import { type Bookmarks, WORLD_ONLY } from "../engine/replay/bookmark.ts";
import { playCampaign, replayed } from "../engine/replay/play-campaign.ts";
import { soundTurn } from "../engine/replay/replay.ts";
import { Turn } from "../engine/turn.ts";
import type { FileChange } from "../input/files/snapshot.ts";
import { listTurns } from "../input/files/turns.ts";
import { attempt, type Source, Unreadable } from "../input/problem.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages/roll.ts";
import { faultsOf, forgoneIn, type Random, type Rolled, rollingForAbsent, rollTurn } from "./roll.ts";
import { ledgerFileOf } from "./slips/file.ts";
import type { News } from "./slips/rolling.ts";

export interface CampaignRoll extends Rolled {
  /** To be written before anything is shown, so that no roll can be seen and then taken back. */
  readonly changes: readonly FileChange[];
  /** The dice that absent players lose, since nobody rolled for them. */
  readonly forgone: readonly Need[];
  /** What kept slips wrote on the way, and what in them proved illegal. */
  readonly news: readonly News[];
}

/** The first turn that lacks something, or else the last: its file, and the turn before it. */
function turnToRoll(campaign: Campaign, bookmarks?: Bookmarks): { source: Source; previous: Turn } {
  const count = attempt([], () => listTurns(campaign.folder, []).length) ?? 0;
  let kept: Turn | undefined;
  // It is nearly always the last, so keeping the world that it starts from spares a second replay.
  const each = (turn: Turn): void => {
    if (turn.number === count - 1) kept = new Turn({ ...turn, world: copyOf(turn.world) });
  };
  const replaying = playCampaign(campaign, { withDrafts: true, each, follower: WORLD_ONLY }, bookmarks);
  const last = replaying.last ?? soundTurn(replaying);
  const faults = faultsOf(last, replaying.problems);
  if (faults.length > 0) throw new Unreadable(faults);
  if (last.number === 0) throw new Refusal(says.noTurn());
  const previous = kept ?? replayed(campaign, { withDrafts: true, until: last.number - 1 });
  return { source: last.orders.slot.source, previous };
}

export async function rollCampaign(
  campaign: Campaign,
  random: Random,
  forAbsent: boolean,
  bookmarks?: Bookmarks,
): Promise<CampaignRoll> {
  const { source, previous } = turnToRoll(campaign, bookmarks);
  const before = forAbsent ? rollingForAbsent(previous) : previous;
  const { kept, ...rolled } = campaign.folder.find(ledgerFileOf(previous.number + 1))
    ? (await import("./slips/rolling.ts")).rollThroughSlips(before, source, random)
    : { ...rollTurn(before, source, random), news: [], kept: [] };
  const change = { file: campaign.folder.fileOf(source), before: source.text, after: rolled.text };
  const forgone = forAbsent || rolled.faults.length > 0 ? [] : forgoneIn(rolled.turn, previous);
  return { ...rolled, changes: [...(change.after === change.before ? [] : [change]), ...kept], forgone };
}
