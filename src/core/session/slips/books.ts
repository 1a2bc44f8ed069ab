import type { Campaign } from "../../engine/campaign.ts";
import type { ReplayOptions } from "../../engine/replay/play-campaign.ts";
import type { Turn } from "../../engine/turn.ts";
import type { FileChange } from "../../input/files/snapshot.ts";
import { TurnDraft } from "./draft.ts";
import { type Ledger, ledgerChanges, readLedger } from "./ledger.ts";

/** A turn, and the record of what slips have written in it. */
export interface Books {
  readonly draft: TurnDraft;
  readonly ledger: Ledger;
}

/** As much of a session as receiving asks. */
export interface Turns {
  readonly campaign: Campaign;
  readonly last: Turn;
  readonly inPlay: Turn;
  replayed(options: ReplayOptions): Turn;
  nextTurn(): Promise<FileChange>;
}

interface Opened {
  readonly books: Books;
  changesTo(after: Books): FileChange[];
}

/** The books of the turn in play. If it has no file yet, it gets one only once a slip is kept. */
export async function openBooks(turns: Turns): Promise<Opened> {
  const { last, inPlay, campaign } = turns;
  const { folder } = campaign;
  const { source } = last.orders.slot;
  const fresh = last.isOpen ? undefined : await turns.nextTurn();
  const draft = fresh
    ? TurnDraft.of(last, { path: folder.pathOf(fresh.file), text: fresh.after })
    : new TurnDraft(turns.replayed({ withDrafts: true, until: last.number - 1 }), last);

  function changesTo({ draft: { source: written }, ledger }: Books): FileChange[] {
    const kept = ledgerChanges(folder, inPlay.number, ledger);
    const change = { ...(fresh ?? { file: folder.fileOf(source), before: source.text }), after: written.text };
    return (fresh ? kept.length > 0 : change.after !== change.before) ? [change, ...kept] : kept;
  }

  return { books: { draft, ledger: readLedger(folder, inPlay.number) }, changesTo };
}
