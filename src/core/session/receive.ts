import type { Turn } from "../engine/turn.ts";
import type { FileChange } from "../input/files/snapshot.ts";
import type { Scrap } from "../slip/chat.ts";
import type { Heading, Slip } from "../slip/slip.ts";
import type { Arrival, KeyLookup } from "./slips/admit.ts";
import { openBooks, type Turns } from "./slips/books.ts";
import { type Dispute, disputesIn } from "./slips/hearing.ts";
import { keptAs, type Ledger, slipId } from "./slips/ledger.ts";
import { type Receipt, receiptOf } from "./slips/receipts.ts";
import { believe, takeIn } from "./slips/reception.ts";
import { replyTo } from "./slips/reply.ts";
import { type News, newsBetween } from "./slips/rolling.ts";
import { sortChat } from "./slips/sorting.ts";

/** By the ids that an earlier reception gave, whether or not its changes were written. */
export interface GmWord {
  /** Slips that are to count, signed or not, and disputed accounts that are to be believed. */
  readonly accept?: readonly string[];
  readonly decline?: readonly string[];
}

export interface Delivery extends GmWord {
  /** Any text: whatever is no slip is ignored. */
  readonly chat: string;
  /** In milliseconds since 1970. */
  readonly now: number;
  readonly keys?: KeyLookup;
  /** Composed at the GM's own desk, so it needs no signature. */
  readonly dictated?: Slip | undefined;
}

export interface Received {
  /** The slips of the chat, with those that wait or that the GM has just ruled on. Oldest first. */
  readonly receipts: readonly Receipt[];
  /** Slips of earlier turns, whose authors were heard at the time. */
  readonly past: readonly Heading[];
  /** Slips whose author cannot be told. */
  readonly scraps: readonly Scrap[];
  readonly disputes: readonly Dispute[];
  /** Of slips that were kept before. */
  readonly news: readonly News[];
  /** To paste back. It holds no secret. */
  readonly reply: string;
  /** As it will play once the changes are written. */
  readonly turn: Turn;
  readonly changes: readonly FileChange[];
}

/** Each slip in question, once. What the GM has said of it holds, unless it waited and now comes signed. */
function ruledOn(ledger: Ledger, arrivals: readonly Arrival[], { accept = [], decline = [] }: GmWord): Arrival[] {
  const all = new Map<string, Arrival>();
  for (const slip of ledger.slips) {
    const { standing } = slip;
    if (standing === "waits" || [...accept, ...decline].includes(slipId(slip)))
      all.set(slipId(slip), { slip, standing });
  }
  for (const { slip, standing } of arrivals) {
    const former = (all.get(slipId(slip)) ?? keptAs(ledger, slip))?.standing ?? "waits";
    all.set(slipId(slip), { slip, standing: former === "waits" ? standing : former });
  }
  return Array.from(all, ([id, { slip, standing }]) => ({
    slip,
    standing: decline.includes(id) ? "declined" : accept.includes(id) ? "counts" : standing,
  }));
}

const isShownIn = (receipts: readonly Receipt[], { player, words }: News): boolean =>
  receipts.some(
    ({ heading, status, parts }) =>
      status === "received" && heading.player === player && parts.some((part) => part.words === words),
  );

export async function receive(turns: Turns, { chat, now, keys, dictated, ...word }: Delivery): Promise<Received> {
  const { books: before, changesTo } = await openBooks(turns);
  const { arrivals, refused, past, scraps } = await sortChat(before.draft.turn, chat, keys, now);
  if (dictated) arrivals.push({ slip: dictated, standing: "counts" });
  const slips = ruledOn(before.ledger, arrivals, word);
  const { books, voided } = takeIn(before, slips, now);
  const after = believe(books, word.accept ?? []);
  const receipts = [...refused, ...slips.map(({ slip }) => receiptOf(slip, before, after, voided))];
  receipts.sort((a, b) => a.heading.moment - b.heading.moment);
  const disputes = disputesIn(after);
  const news = newsBetween(before, after).filter((part) => !isShownIn(receipts, part));
  const reply = replyTo(after, receipts, disputes);
  return { receipts, past, scraps, disputes, news, reply, turn: after.draft.turn, changes: changesTo(after) };
}
