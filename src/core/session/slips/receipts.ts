import type { Value } from "../../language/phrase.ts";
import type { Heading, Slip } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import type { Books } from "./books.ts";
import { fatesOf, type SlipPart } from "./fates.ts";
import { keptAs, slipId } from "./ledger.ts";
import { trialOf, type Voided } from "./reception.ts";

/** What has become of one slip. */
export interface Receipt {
  /** To accept or decline it by. One that could not be opened has none. */
  readonly id?: string;
  readonly heading: Heading;
  readonly status: "received" | "known" | "replaced" | "waits" | "declined" | "refused";
  readonly reason?: Value;
  /** The slip in words. Of one that waits, their fates are those that they would have. */
  readonly parts: readonly SlipPart[];
}

export const refusedReceipt = (heading: Heading, reason: Value): Receipt => ({
  heading,
  status: "refused",
  reason,
  parts: [],
});

export function receiptOf(slip: Slip, before: Books, after: Books, voided: Voided): Receipt {
  const { campaign, turn, player, moment } = slip;
  const [id, heading, kept] = [slipId(slip), { campaign, turn, player, moment }, keptAs(after.ledger, slip)];
  if (!kept) return { ...refusedReceipt(heading, says.nothingLegal()), id, parts: voided.get(id) ?? [] };
  if (kept.standing === "declined") return { id, heading, status: "declined", parts: [] };
  if (kept.standing === "waits") return { id, heading, status: "waits", parts: trialOf(after, kept) };
  const parts = fatesOf(after, kept, { explains: true });
  const isReplaced = parts.length > 0 && parts.every(({ fate }) => fate === "replaced");
  const isKnown = keptAs(before.ledger, slip)?.standing === "counts";
  return { id, heading, status: isReplaced ? "replaced" : isKnown ? "known" : "received", parts };
}
