import { type Edit, type Key, startsWith } from "../../../core/edit/edit.ts";
import type { Value } from "../../../core/language/phrase.ts";
import type { Books } from "../../../core/session/slips/books.ts";
import { ledgerChanges } from "../../../core/session/slips/ledger.ts";
import { settle } from "../../../core/session/slips/settle.ts";
import type { WritingDesk } from "../writing-desk.ts";
import { onlookerOn } from "./onlooker.ts";
import { faultsBetween, type Trouble, troublesOf } from "./troubles.ts";
import type { TurnText } from "./turn-text.ts";

/** Why nothing was written. */
export interface Objection {
  readonly troubles: readonly Trouble[];
  /** The rules forbid it, but it makes sense: it can be written all the same, and put right afterwards. */
  readonly mayInsist: boolean;
}

export async function saveBooks(desk: WritingDesk, what: Value, text: TurnText, books: Books): Promise<void> {
  const { folder } = text.previous.campaign;
  const kept = books.ledger.slips.length > 0 ? ledgerChanges(folder, text.number, books.ledger) : [];
  const change = { file: folder.fileOf(text.source), before: text.source.text, after: books.draft.source.text };
  await desk.change(what, [change, ...kept]);
}

/** Writes edits into a turn, and then whatever kept slips were waiting for them. */
export async function save(
  desk: WritingDesk,
  what: Value,
  text: TurnText,
  edits: readonly Edit[],
  insists = false,
): Promise<Objection | undefined> {
  const next = text.with(edits);
  const faults = faultsBetween(text, next);
  if (faults.length > 0) {
    const troubles = troublesOf(next, await onlookerOn(desk, next), faults);
    const isWritten = (path: readonly Key[]): boolean =>
      edits.some((edit) => "value" in edit && startsWith(path, edit.path));
    const isBadDie = troubles.some(({ dice, allow }) => dice && !allow && isWritten(dice));
    const mayInsist = (next.turn !== undefined || text.turn === undefined) && !isBadDie;
    if (!(insists && mayInsist)) return { troubles, mayInsist };
  }
  const { books, source } = next;
  const file = text.previous.campaign.folder.fileOf(source);
  if (books?.ledger.slips.length) await saveBooks(desk, what, text, settle(books));
  else await desk.change(what, [{ file, before: text.source.text, after: source.text }]);
  return undefined;
}
