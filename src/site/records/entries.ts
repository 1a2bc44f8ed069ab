import { groupedBy } from "../../core/basics/collections.ts";
import type { Entry, PublishedTurn } from "../../core/chronicle/turn.ts";

/** An entry, away from its turn's page. */
export interface Dated {
  readonly turn: number;
  readonly entry: Entry;
}

export const entriesOf = ({ chapters }: Pick<PublishedTurn, "chapters">): Entry[] =>
  chapters.flatMap(({ entries }) => entries);

/** The entries of a whole campaign, in order, sorted onto the pages that gather them. */
export interface EntryIndex {
  /** By player: all that changed one of their figures. */
  readonly accounts: ReadonlyMap<string, readonly Dated[]>;
  /** By hero. */
  readonly deeds: ReadonlyMap<string, readonly Dated[]>;
  readonly rulings: readonly Dated[];
}

export function entryIndexOf(turns: readonly PublishedTurn[]): EntryIndex {
  const all = turns.flatMap((turn) => entriesOf(turn).map((entry) => ({ turn: turn.number, entry })));
  const accounts = new Map<string, Dated[]>();
  for (const dated of all) {
    for (const { player } of dated.entry.changes ?? []) {
      const account = accounts.get(player);
      if (!account) accounts.set(player, [dated]);
      else if (account.at(-1) !== dated) account.push(dated);
    }
  }
  return {
    accounts,
    deeds: groupedBy(all, ({ entry }) => entry.hero),
    rulings: all.filter(({ entry }) => entry.departure === "ruling" || entry.departure === "allowed"),
  };
}
