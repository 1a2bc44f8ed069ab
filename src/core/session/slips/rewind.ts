/**
 * Takes back all that slips have written and that nothing has come to depend on. Settling then gives the same turn,
 * in whatever order the slips arrived.
 */
import { identityOf } from "../../slip/identity.ts";
import { GM } from "../../slip/slip.ts";
import { offersIn } from "../offers.ts";
import type { Books } from "./books.ts";
import { isGone, undoing } from "./differences.ts";
import type { TurnDraft } from "./draft.ts";
import { accountsIn, isSeenBy, type Ledger, type LedgerEntry, planIn } from "./ledger.ts";

const isSecret = (draft: TurnDraft, { phase }: LedgerEntry): boolean =>
  (draft.turn.system.phases[draft.phaseOf(phase)]?.isSecret ?? false) || draft.sightOf(phase) === "hidden";

/** Hidden orders have all come out, and someone may have seen them before sending others. */
const isRevealed = ({ draft, ledger }: Books, { phase, time }: LedgerEntry): boolean =>
  draft.sightOf(phase) === "revealed" && ledger.slips.some(({ moment }) => moment > time);

/** Whether an entry's player has seen it played, and gone on from it. */
function isBuiltOn(ledger: Ledger, entry: LedgerEntry): boolean {
  const latest = planIn(ledger, entry.player, entry.phase);
  return latest !== undefined && isSeenBy(ledger, entry, latest.slip, latest.plan);
}

/** Whether something written afterwards rests on it: it must stay itself, or its author may have seen this one. */
function restsOn(draft: TurnDraft, entry: LedgerEntry, later: LedgerEntry, stays: boolean): boolean {
  if (draft.phaseOf(later.phase) < draft.phaseOf(entry.phase)) return false;
  if (later.player === entry.player) return stays && entry.player !== GM;
  return !isSecret(draft, entry) && (stays || later.moment > entry.time);
}

function isOvertaken(draft: TurnDraft, entry: LedgerEntry): boolean {
  const { system, orders } = draft.turn;
  const later = system.phases.slice(draft.phaseOf(entry.phase) + 1).filter((phase) => !phase.isSecret);
  return !isSecret(draft, entry) && later.some(({ keys }) => keys.some((key) => orders.slot.at(key).isWritten));
}

/** An order is taken back only if it could then be given again. */
function without(draft: TurnDraft, entry: LedgerEntry): TurnDraft | undefined {
  const edit = undoing(draft.keys, entry.difference);
  const next = edit && draft.retyped([edit]);
  const phase = draft.turn.system.phases[draft.phaseOf(entry.phase)];
  if (!next || !phase || entry.player === GM) return next;
  return offersIn(next.turn, entry.player, phase).some((offer) => identityOf(offer) === entry.subject)
    ? next
    : undefined;
}

function isSuperseded(ledger: Ledger, { player, phase, subject, moment }: LedgerEntry): boolean {
  const sources = player === GM ? accountsIn(ledger, [subject]) : [planIn(ledger, player, phase)];
  return sources.some((source) => source && source.slip.moment > moment);
}

export function rewind({ draft: start, ledger }: Books): Books {
  const { keys } = start;
  // What the GM has deleted stays deleted, until its author sends something new.
  const entries = ledger.entries.filter((entry) => !(isGone(keys, entry.difference) && isSuperseded(ledger, entry)));
  const staying = new Set<LedgerEntry>();
  let draft = start;
  for (const [index, entry] of [...entries.entries()].reverse()) {
    const isFixed =
      entry.dice !== start.diceFrom(start.phaseOf(entry.phase)) ||
      isBuiltOn(ledger, entry) ||
      isRevealed({ draft: start, ledger }, entry) ||
      isOvertaken(draft, entry) ||
      entries.slice(index + 1).some((later) => restsOn(start, entry, later, staying.has(later)));
    const next = isFixed ? undefined : without(draft, entry);
    if (next) draft = next;
    else staying.add(entry);
  }
  return { draft, ledger: { ...ledger, entries: entries.filter((entry) => staying.has(entry)) } };
}
