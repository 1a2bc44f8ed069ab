/** Brings slips into a turn's books. */
import { Refusal } from "../../language/refusal.ts";
import { GM, type Slip } from "../../slip/slip.ts";
import { formsOf } from "../accounts.ts";
import { says } from "../messages/slips.ts";
import { editsBetween } from "./differences.ts";
import { type Part, partsOf } from "./fates.ts";
import { hear } from "./hearing.ts";
import { byMoment, type Entry, type Kept, type Ledger, nameOf } from "./ledger.ts";
import { rewind } from "./rewind.ts";
import { type Books, settle } from "./settle.ts";
import { stepWords } from "./words.ts";

export interface Arrival {
  readonly slip: Slip;
  readonly waits: boolean;
}

export const isSameEntry = (a: Entry, b: Entry): boolean =>
  a.player === b.player && a.subject === b.subject && a.words === b.words && a.step === b.step;

/** The turn as it would be had these slips been there all along, changing as little of its text as that takes. */
function resettled({ draft, ledger: old }: Books, ledger: Ledger): Books {
  const settled = settle(rewind({ draft, ledger }));
  const entries = settled.ledger.entries.map((entry) => ({
    ...entry,
    time: old.entries.find((former) => isSameEntry(former, entry))?.time ?? entry.time,
  }));
  const retyped = draft.retyped(editsBetween(draft.keys, settled.draft.keys));
  if (!retyped) throw new Refusal(says.cannotWrite({ file: draft.source.path }));
  return { draft: retyped, ledger: { ...settled.ledger, entries } };
}

function withSlips(ledger: Ledger, slips: readonly Kept[], time: number): Ledger {
  const names = slips.map(nameOf);
  const others = ledger.slips.filter((slip) => !names.includes(nameOf(slip)));
  return { ...ledger, time, slips: [...others, ...slips].sort(byMoment) };
}

/** What a slip would do, were it accepted. */
export function trialOf(books: Books, slip: Kept): Part[] {
  const accepted = { ...slip, waits: false };
  return partsOf(resettled(books, withSlips(books.ledger, [accepted], books.ledger.time)), accepted);
}

/** Slips that are new, or newly accepted, with their steps in words. */
function newcomers({ draft, ledger }: Books, arrivals: readonly Arrival[], accepted: readonly string[]): Kept[] {
  const waiting = ledger.slips.filter(({ waits }) => waits).map((slip) => ({ slip, waits: true }));
  const fresh = new Map<string, Kept>();
  for (const { slip, waits: isUnsigned } of [...waiting, ...arrivals]) {
    const [name, waits] = [nameOf(slip), isUnsigned && !accepted.includes(slip.player)];
    const known = fresh.get(name) ?? ledger.slips.find((other) => nameOf(other) === name);
    if (known && (waits || !known.waits)) continue;
    const alone = { ...slip, waits: false, words: [] };
    const words =
      known?.words ?? stepWords(rewind({ draft, ledger: withSlips(ledger, [alone], ledger.time) }).draft, slip);
    fresh.set(name, { ...slip, waits, words });
  }
  return [...fresh.values()];
}

/** Keeps and settles slips. One in which nothing is legal is void: it is not kept, and so replaces nothing. */
export function takeIn(
  books: Books,
  arrivals: readonly Arrival[],
  accepted: readonly string[],
  now: number,
): Books & { readonly voided: ReadonlyMap<string, Part[]> } {
  const voided = new Map<string, Part[]>();
  let slips = newcomers(books, arrivals, accepted);
  while (slips.length > 0) {
    const after = resettled(books, withSlips(books.ledger, slips, now));
    for (const slip of slips.filter(({ waits }) => !waits)) {
      const parts = partsOf(after, slip);
      if (parts.length > 0 && parts.every(({ fate }) => fate === "lapsed")) voided.set(nameOf(slip), parts);
    }
    const sound = slips.filter((slip) => !voided.has(nameOf(slip)));
    if (sound.length === slips.length) return { ...after, voided };
    slips = sound;
  }
  const ledger = { ...books.ledger, slips: books.ledger.slips.filter((slip) => !voided.has(nameOf(slip))) };
  return { ...settle({ draft: books.draft, ledger }), voided };
}

/** Settles each disputed battle of which just one of these authors has given an account. */
export function believe(books: Books, authors: readonly string[]): Books {
  const { draft, ledger } = books;
  const verdicts = formsOf(draft.turn, GM).flatMap((form) => {
    const { heard, isDisputed } = hear(draft, ledger, form);
    const [believed, another] = heard.filter(({ slip }) => authors.includes(slip.player));
    return isDisputed && believed && !another ? [[form.id, believed.slip.player]] : [];
  });
  return settle({ draft, ledger: { ...ledger, verdicts: { ...ledger.verdicts, ...Object.fromEntries(verdicts) } } });
}
