import { applyEdits } from "../../edit/apply.ts";
import type { Turn } from "../../engine/turn.ts";
import { attempt, type Problem, topOf, warning } from "../../input/problem.ts";
import { says } from "../messages/slips.ts";
import type { Turns } from "./books.ts";
import { TurnDraft } from "./draft.ts";
import { isStillWaiting } from "./fates.ts";
import { ledgerFileOf } from "./file.ts";
import { readLedger } from "./ledger.ts";
import { authorName } from "./report.ts";

/** Only an open turn makes offers, so the last is opened again to see what its slips would still write. */
export function strandedIn(turns: Turns, last: Turn): Problem[] {
  const { folder } = turns.campaign;
  const ledger = last.isOpen ? undefined : attempt([], () => readLedger(folder, last.number));
  if (!ledger?.slips.length) return [];
  const { slot } = last.orders;
  const previous = turns.replayed({ withDrafts: true, until: last.number - 1 });
  const draft = attempt([], () => {
    const text = applyEdits(slot.source, [{ op: "set", path: ["status"], value: "open" }], { read: slot });
    return TurnDraft.of(previous, { ...slot.source, text });
  });
  const slips = ledger.slips.filter(
    (slip) => draft && slip.standing === "counts" && isStillWaiting({ draft, ledger }, slip),
  );
  const who = [...new Set(slips.map(({ player }) => authorName(last, player)))];
  const file = folder.pathOf(ledgerFileOf(last.number));
  return who.length > 0 ? [warning(topOf(slot.source.path), says.stranded({ who, file }))] : [];
}
