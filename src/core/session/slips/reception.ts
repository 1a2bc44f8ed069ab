/** Brings slips into a turn's books. */
import { Refusal } from "../../language/refusal.ts";
import { SLIP_LIMITS } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import type { Arrival } from "./admit.ts";
import type { Books } from "./books.ts";
import { retypingEdits } from "./differences.ts";
import { fatesOf, type SlipPart } from "./fates.ts";
import { disputesIn } from "./hearing.ts";
import { accountsIn, byMoment, type Kept, keptAs, type Ledger, type LedgerEntry, slipId } from "./ledger.ts";
import { rewind } from "./rewind.ts";
import { settle } from "./settle.ts";
import { stepWords } from "./words.ts";

/** The parts of each slip in which nothing is legal, by its name. */
export type Voided = ReadonlyMap<string, SlipPart[]>;

const isSameEntry = (a: LedgerEntry, b: LedgerEntry): boolean =>
  a.player === b.player && a.subject === b.subject && a.words === b.words && a.step === b.step;

/** The turn as it would be had these slips been there all along, changing as little of its text as that takes. */
function resettled({ draft, ledger: old }: Books, ledger: Ledger): Books {
  const settled = settle(rewind({ draft, ledger }));
  const entries = settled.ledger.entries.map((entry) => ({
    ...entry,
    time: old.entries.find((former) => isSameEntry(former, entry))?.time ?? entry.time,
  }));
  const retyped = draft.retyped(retypingEdits(draft.keys, settled.draft.keys));
  if (!retyped) throw new Refusal(says.cannotWrite({ file: draft.source.path }));
  return { draft: retyped, ledger: { ...settled.ledger, entries } };
}

function withSlips(ledger: Ledger, slips: readonly Kept[], time: number): Ledger {
  const names = slips.map(slipId);
  const others = ledger.slips.filter((slip) => !names.includes(slipId(slip)));
  const after = { ...ledger, time, slips: [...others, ...slips].sort(byMoment) };
  const toldIn = (books: Ledger, [battle, player]: [string, string]): string =>
    JSON.stringify(accountsIn(books, [battle]).find(({ slip }) => slip.player === player)?.account);
  // The GM believed an account, not whatever its author may say next.
  const verdicts = Object.entries(ledger.verdicts).filter((one) => toldIn(ledger, one) === toldIn(after, one));
  return { ...after, verdicts: Object.fromEntries(verdicts) };
}

/** What a slip would do, were it accepted. */
export function trialOf(books: Books, slip: Kept): SlipPart[] {
  const accepted: Kept = { ...slip, standing: "counts" };
  return fatesOf(resettled(books, withSlips(books.ledger, [accepted], books.ledger.time)), accepted);
}

/** Steps are named on the turn as it was before any slip, where their offers are still to be taken. */
function inWords({ draft, ledger }: Books, arrivals: readonly Arrival[]): Kept[] {
  const all = arrivals.map(({ slip }): Kept => ({ ...slip, standing: "counts", words: [] }));
  const bare = all.length > 0 ? rewind({ draft, ledger: withSlips(ledger, all, ledger.time) }).draft : draft;
  return arrivals.map(({ slip, standing }) => ({
    ...slip,
    standing,
    words: keptAs(ledger, slip)?.words ?? stepWords(bare, slip),
  }));
}

/** Keeps and settles slips. One in which nothing is legal is void: it is not kept, and so replaces nothing. */
export function takeIn(books: Books, arrivals: readonly Arrival[], now: number): { books: Books; voided: Voided } {
  const changed = arrivals.filter(({ slip, standing }) => keptAs(books.ledger, slip)?.standing !== standing);
  const fresh = changed.filter(({ slip }) => !keptAs(books.ledger, slip));
  if (books.ledger.slips.length + fresh.length > SLIP_LIMITS.kept) throw new Refusal(says.tooManyKept());
  const voided = new Map<string, SlipPart[]>();
  const others = (): Ledger => ({
    ...books.ledger,
    slips: books.ledger.slips.filter((slip) => !voided.has(slipId(slip))),
  });
  let slips = inWords(books, changed);
  while (slips.length > 0) {
    const after = resettled(books, withSlips(others(), slips, now));
    for (const slip of slips.filter(({ standing }) => standing === "counts")) {
      const parts = fatesOf(after, slip);
      if (parts.length > 0 && parts.every(({ fate }) => fate === "lapsed"))
        voided.set(slipId(slip), fatesOf(after, slip, { explains: true }));
    }
    const sound = slips.filter((slip) => !voided.has(slipId(slip)));
    if (sound.length === slips.length) return { books: after, voided };
    slips = sound;
  }
  return { books: settle({ draft: books.draft, ledger: others() }), voided };
}

/** Settles each dispute in which one account is among these. */
export function believe(books: Books, ids: readonly string[]): Books {
  const verdicts = { ...books.ledger.verdicts };
  for (const { battle, accounts } of disputesIn(books)) {
    const [believed, another] = accounts.filter(({ id }) => ids.includes(id));
    if (believed && !another) verdicts[battle] = believed.player;
  }
  return settle({ ...books, ledger: { ...books.ledger, verdicts } });
}
