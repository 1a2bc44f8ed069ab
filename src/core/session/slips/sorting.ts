/** From a chat to the slips that may count in a turn, and those that cannot. */
import { slugOf } from "../../engine/campaign.ts";
import type { Turn } from "../../engine/turn.ts";
import { Refusal } from "../../language/refusal.ts";
import { type Scrap, slipsIn, titledIn } from "../../slip/chat.ts";
import { titleOf } from "../../slip/message.ts";
import { GM, type Heading, SLIP_LIMITS } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import { type Arrival, admit, type KeyLookup } from "./admit.ts";
import { type Kept, readLedger } from "./ledger.ts";
import { type Receipt, refusedReceipt } from "./receipts.ts";

interface Sorted {
  readonly arrivals: Arrival[];
  readonly refused: Receipt[];
  readonly past: Heading[];
  readonly scraps: Scrap[];
}

export const chatTooLong = (): Refusal =>
  new Refusal(says.chatTooLong({ millions: SLIP_LIMITS.chat / 1e6, most: SLIP_LIMITS.slips }));

/** An export holds every week's slips. This tells those whose author was heard in their own turn. */
function pastIn({ campaign: { folder }, number: now }: Turn): (heading: Heading) => boolean {
  const ledgers = new Map<number, readonly Kept[]>();
  return ({ campaign, turn, player, moment }) => {
    if (turn >= now) return false;
    const slips = ledgers.get(turn) ?? readLedger(folder, turn).slips;
    ledgers.set(turn, slips);
    return slips.some((slip) => slip.campaign === campaign && slip.player === player && slip.moment >= moment);
  };
}

export async function sortChat(turn: Turn, chat: string, keys: KeyLookup, now: number): Promise<Sorted> {
  const found = slipsIn(chat);
  if (!found) throw chatTooLong();
  const sorted: Sorted = { arrivals: [], refused: [], past: [], scraps: [] };
  const isPast = pastIn(turn);
  const counting = readLedger(turn.campaign.folder, turn.number).slips.filter(({ standing }) => standing === "counts");
  const isCounted = ({ player, moment }: Heading): boolean =>
    counting.some((slip) => slip.player === player && slip.moment === moment);
  for (const envelope of found.envelopes) {
    const { heading } = envelope;
    const admitted = isPast(heading) ? undefined : await admit(turn, envelope, keys);
    if (!admitted) sorted.past.push(heading);
    else if ("slip" in admitted) sorted.arrivals.push(admitted);
    else sorted.refused.push(refusedReceipt(heading, isCounted(heading) ? says.alreadyKept() : admitted.refusal));
  }
  const titles = new Map([...turn.world.players, GM].map((player) => [player, titleOf(turn, player)]));
  const here = { campaign: slugOf(turn.campaign.folder.name), turn: turn.number, moment: now };
  for (const scrap of found.scraps) {
    const player = titledIn(scrap, titles);
    if (player === undefined) sorted.scraps.push(scrap);
    else sorted.refused.push(refusedReceipt({ ...here, player }, says[scrap.fault]()));
  }
  return sorted;
}
