import { slugOf } from "../../engine/campaign.ts";
import type { Turn } from "../../engine/turn.ts";
import type { Value } from "../../language/phrase.ts";
import { type Envelope, openEnvelope } from "../../slip/envelope.ts";
import { GM, type Slip } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import type { SlipStanding } from "./ledger.ts";

/** A campaign's keys, if it has any. */
export type KeyLookup = ((player: string) => string | undefined) | undefined;

export interface Arrival {
  readonly slip: Slip;
  readonly standing: SlipStanding;
}

/** Opens a slip that is whole, for this campaign and turn, and from one of its players. */
export async function admit(turn: Turn, envelope: Envelope, keys: KeyLookup): Promise<Arrival | { refusal: Value }> {
  const { heading, seal } = envelope;
  const { player, campaign } = heading;
  if (!envelope.body) return { refusal: says.damaged() };
  if (campaign !== slugOf(turn.campaign.folder.name)) return { refusal: says.otherCampaign({ campaign }) };
  if (heading.turn !== turn.number) return { refusal: says.otherTurn({ theirs: heading.turn, number: turn.number }) };
  if (player !== GM && !turn.world.players.includes(player)) return { refusal: says.notPlaying() };
  const contents = await openEnvelope(envelope, player === GM ? undefined : keys?.(player));
  if (typeof contents === "string") return { refusal: says[contents]() };
  const phases = player === GM ? [] : turn.system.phases.map((phase) => phase.keys[0]);
  const planned = contents.plans.map(({ phase }) => phase);
  if (planned.some((key, index) => !phases.includes(key) || planned.indexOf(key) < index))
    return { refusal: says.notOrders() };
  return { slip: { ...heading, ...contents }, standing: keys && seal === "none" ? "waits" : "counts" };
}
