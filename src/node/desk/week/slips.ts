import { hasSecrets } from "../../../core/engine/situation/situation.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import type { Value } from "../../../core/language/phrase.ts";
import type { Received } from "../../../core/session/receive.ts";
import { needsOf, nextBatch } from "../../../core/session/roll.ts";
import type { SlipPart } from "../../../core/session/slips/fates.ts";
import type { Receipt } from "../../../core/session/slips/receipts.ts";
import {
  authorName,
  disputeText,
  partText,
  pastText,
  receiptText,
  scrapText,
} from "../../../core/session/slips/report.ts";
import type { News } from "../../../core/session/slips/rolling.ts";
import { worded } from "../../../core/slip/message.ts";
import { GM } from "../../../core/slip/slip.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/week.ts";

export interface Line {
  readonly text: string;
  readonly fate: SlipPart["fate"];
}

/** What a chat holds, in words. */
export interface Reading {
  readonly slips: readonly (Pick<Receipt, "id" | "status"> & { readonly text: string; readonly lines: Line[] })[];
  readonly disputes: readonly {
    readonly text: string;
    readonly accounts: readonly { readonly id: string; readonly who: string; readonly words: string }[];
  }[];
  /** What is left aside, and why. */
  readonly remarks: readonly string[];
  /** Of the slips that were kept before. */
  readonly news: readonly Line[];
  readonly reply: string;
  readonly isVeiled: boolean;
  readonly changesSomething: boolean;
  /** Once it is accepted, dice are the next step. */
  readonly bringsDice: boolean;
}

export async function newsOf(desk: Desk, turn: Turn, news: readonly News[]): Promise<Line[]> {
  const sees = await desk.sight();
  return news
    .filter(({ player }) => sees([player]))
    .map((part) => ({
      text: worded(turn, says.keyed({ key: authorName(turn, part.player), value: worded(turn, partText(part)) })),
      fate: part.fate,
    }));
}

export async function readingOf(desk: Desk, received: Received): Promise<Reading> {
  const { turn, receipts, disputes, scraps, past, reply, changes } = received;
  const sees = await desk.sight();
  const words = (value: Value): string => worded(turn, value);
  const tellsAll = (player: string): boolean => !hasSecrets(turn.system) || sees([player]);
  const isShown = ({ heading: { player } }: Receipt): boolean => (player === GM ? tellsAll(GM) : sees([player]));
  const awaitsWord = disputes.length > 0 || receipts.some(({ status }) => status === "waits");
  const accounts = disputes.flatMap((dispute) => dispute.accounts);
  return {
    slips: receipts.map((receipt) => ({
      id: receipt.id,
      status: receipt.status,
      text: words(receiptText(turn, receipt)),
      lines: isShown(receipt) ? receipt.parts.map((part) => ({ text: words(partText(part)), fate: part.fate })) : [],
    })),
    disputes: disputes.map((dispute) => ({
      text: words(disputeText(turn, dispute)),
      accounts: dispute.accounts.map(({ id, player, words }) => ({
        id,
        who: authorName(turn, player),
        words: tellsAll(player) ? words : "",
      })),
    })),
    remarks: [...scraps.map(scrapText), ...(past.length > 0 ? [pastText(turn, past)] : [])].map(words),
    news: await newsOf(desk, turn, received.news),
    reply,
    isVeiled: !receipts.every(isShown) || !accounts.every(({ player }) => tellsAll(player)),
    changesSomething: changes.length > 0,
    bringsDice: !awaitsWord && nextBatch(needsOf(turn)).length > 0,
  };
}
