import type { Campaign } from "../engine/campaign.ts";
import type { ReplayOptions } from "../engine/replay/play-campaign.ts";
import type { Turn } from "../engine/turn.ts";
import type { FileChange } from "../input/snapshot.ts";
import { Refusal } from "../language/refusal.ts";
import { type Scrap, slipsIn } from "../slip/chat.ts";
import { GM, type Heading, SLIP_LIMITS, type Slip } from "../slip/slip.ts";
import { formsOf } from "./accounts.ts";
import { says } from "./messages/slips.ts";
import { admit, type Keys } from "./slips/admit.ts";
import { Draft } from "./slips/draft.ts";
import { type Part, partsOf } from "./slips/fates.ts";
import { hear } from "./slips/hearing.ts";
import { type Kept, ledgerChanges, nameOf, readLedger } from "./slips/ledger.ts";
import { type Arrival, believe, takeIn, trialOf } from "./slips/reception.ts";
import { type Dispute, type Receipt, replyTo } from "./slips/reply.ts";
import { type News, newsBetween } from "./slips/rolling.ts";
import type { Books } from "./slips/settle.ts";
import { accountWords, worded } from "./slips/words.ts";

export interface Delivery {
  /** Any text: whatever is no slip is ignored. */
  readonly chat: string;
  /** In milliseconds since 1970. */
  readonly now: number;
  readonly keys?: Keys;
  /** The GM's word for these players, or `GM`: their unsigned slips count or, if none waits, their account is believed. */
  readonly accept?: readonly string[];
}

export interface Received {
  /** The slips of the chat, with those that wait or have just been accepted. Oldest first. */
  readonly receipts: readonly Receipt[];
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

/** As much of a session as receiving asks. */
interface Session {
  readonly campaign: Campaign;
  readonly last: Turn;
  readonly inPlay: Turn;
  replayed(options: ReplayOptions): Turn;
  nextTurn(): Promise<FileChange>;
}

/** The turn in play, with the file that it has or will have. */
async function booksOf(session: Session): Promise<{ books: Books; file: string; before: string | undefined }> {
  const { last, inPlay, campaign } = session;
  const { folder } = campaign;
  const ledger = readLedger(folder, inPlay.number);
  if (!last.isOpen) {
    const { file, after: text } = await session.nextTurn();
    return { books: { draft: Draft.of(last, { path: folder.pathOf(file), text }), ledger }, file, before: undefined };
  }
  const { source } = last.orders.slot;
  const previous = session.replayed({ withDrafts: true, until: last.number - 1 });
  return { books: { draft: new Draft(previous, last), ledger }, file: folder.fileOf(source), before: source.text };
}

const headingOf = ({ campaign, turn, player, moment }: Heading): Heading => ({ campaign, turn, player, moment });

function receiptOf(slip: Slip, before: Books, after: Books, voided: ReadonlyMap<string, Part[]>): Receipt {
  const [heading, name] = [headingOf(slip), nameOf(slip)];
  const keptIn = ({ ledger }: Books): Kept | undefined => ledger.slips.find((other) => nameOf(other) === name);
  const kept = keptIn(after);
  if (!kept) return { heading, status: "refused", reason: says.nothingLegal(), parts: voided.get(name) ?? [] };
  if (kept.waits) return { heading, status: "waits", parts: trialOf(after, kept) };
  const parts = partsOf(after, kept);
  const isReplaced = parts.length > 0 && parts.every(({ fate }) => fate === "replaced");
  return { heading, status: isReplaced ? "replaced" : keptIn(before)?.waits === false ? "known" : "received", parts };
}

function disputesIn({ draft, ledger }: Books): Dispute[] {
  return formsOf(draft.turn, GM).flatMap((form) => {
    const { heard, isDisputed } = hear(draft, ledger, form);
    const accounts = heard.map(({ slip, account }) => ({
      player: slip.player,
      words: worded(draft.turn, accountWords(form, account)),
    }));
    return isDisputed ? { title: form.title, accounts } : [];
  });
}

/** A chat's export holds every week's slips, and those that counted in their own turn call for no word. */
function pastIn({ draft: { turn } }: Books): (heading: Heading) => boolean {
  const ledgers = new Map<number, readonly Kept[]>();
  return ({ turn: number, player, moment }) => {
    if (number >= turn.number) return false;
    if (!ledgers.has(number)) ledgers.set(number, readLedger(turn.campaign.folder, number).slips);
    return ledgers.get(number)?.some((slip) => slip.player === player && slip.moment >= moment) ?? false;
  };
}

export async function receive(session: Session, { chat, now, keys, accept = [] }: Delivery): Promise<Received> {
  const found = slipsIn(chat);
  if (!found) throw new Refusal(says.chatTooLong({ millions: SLIP_LIMITS.chat / 1e6, most: SLIP_LIMITS.slips }));
  const { books, file, before } = await booksOf(session);
  const isPast = pastIn(books);
  const arrivals: Arrival[] = [];
  const refused: Receipt[] = [];
  for (const envelope of found.envelopes.filter(({ heading }) => !isPast(heading))) {
    const admitted = await admit(books.draft, envelope, keys);
    if ("slip" in admitted) arrivals.push(admitted);
    else refused.push({ heading: envelope.heading, status: "refused", reason: admitted.refusal, parts: [] });
  }

  const waiting = books.ledger.slips.filter(({ waits }) => waits);
  const isKnown = (slip: Slip): boolean => books.ledger.slips.some((other) => nameOf(other) === nameOf(slip));
  const unsigned = [...waiting, ...arrivals.flatMap(({ slip, waits }) => (waits && !isKnown(slip) ? slip : []))];
  const { voided, ...taken } = takeIn(books, arrivals, accept, now);
  const after = believe(
    taken,
    accept.filter((author) => !unsigned.some(({ player }) => player === author)),
  );

  const slips = new Map([...arrivals.map(({ slip }) => slip), ...waiting].map((slip) => [nameOf(slip), slip]));
  const receipts = [...refused, ...Array.from(slips.values(), (slip) => receiptOf(slip, books, after, voided))];
  receipts.sort((a, b) => a.heading.moment - b.heading.moment);
  const isShown = ({ player, words }: News): boolean =>
    receipts.some(
      ({ heading, status, parts }) =>
        status === "received" && heading.player === player && parts.some((part) => part.words === words),
    );
  const disputes = disputesIn(after);
  const { turn, source } = after.draft;
  const kept = ledgerChanges(session.campaign.folder, turn.number, after.ledger);
  const isWritten = before === undefined ? kept.length > 0 : source.text !== before;
  return {
    receipts,
    scraps: found.scraps,
    disputes,
    news: newsBetween(books, after).filter((part) => !isShown(part)),
    reply: replyTo(after, receipts, disputes),
    turn,
    changes: [...(isWritten ? [{ file, before, after: source.text }] : []), ...kept],
  };
}
