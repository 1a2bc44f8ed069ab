import type { Turn } from "../../engine/turn.ts";
import type { FileChange } from "../../input/files/snapshot.ts";
import type { Source } from "../../input/problem.ts";
import { type Random, type Rolled, rollTurn } from "../roll.ts";
import type { Books } from "./books.ts";
import { TurnDraft } from "./draft.ts";
import { fatesOf, type SlipPart } from "./fates.ts";
import { ledgerChanges, readLedger } from "./ledger.ts";
import { settle } from "./settle.ts";

/** What has just become of a part of a kept slip. */
export interface News extends SlipPart {
  readonly player: string;
}

const partsIn = (books: Books, explains = false): News[] =>
  books.ledger.slips.flatMap((slip) =>
    slip.standing !== "counts"
      ? []
      : fatesOf(books, slip, { explains }).map((part) => ({ ...part, player: slip.player })),
  );

/** The parts that were written, or that lapsed, between two states of a turn. */
export function newsBetween(before: Books, after: Books): News[] {
  const nameOf = ({ player, words, fate }: News): string => JSON.stringify([player, words, fate]);
  const known = partsIn(before).map(nameOf);
  return partsIn(after, true).filter((part) => {
    const index = known.indexOf(nameOf(part));
    if (index >= 0) known.splice(index, 1);
    return index < 0 && (part.fate === "written" || part.fate === "lapsed");
  });
}

/** Rolls a turn, and writes what its kept slips say each time that the dice bring a new choice. */
export function rollThroughSlips(
  previous: Turn,
  source: Source,
  random: Random,
): Rolled & { readonly news: readonly News[]; readonly kept: readonly FileChange[] } {
  const { folder } = previous.campaign;
  const start = { draft: TurnDraft.of(previous, source), ledger: readLedger(folder, previous.number + 1) };
  let books: Books = start;
  const rolled = rollTurn(previous, source, random, (turn) => {
    if (turn.isOpen) books = settle({ draft: new TurnDraft(previous, turn), ledger: books.ledger }, random);
    return turn.isOpen ? books.draft.turn : turn;
  });
  return { ...rolled, news: newsBetween(start, books), kept: ledgerChanges(folder, previous.number + 1, books.ledger) };
}
