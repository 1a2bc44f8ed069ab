import type { Entry, Turn } from "../../chronicle/turn.ts";
import { addTo } from "./lists.ts";

/** An entry, away from its turn's page. */
export interface Dated {
  readonly turn: number;
  readonly entry: Entry;
}

export const entriesOf = ({ chapters }: Pick<Turn, "chapters">): Entry[] => chapters.flatMap(({ entries }) => entries);

/** The entries of a whole campaign, in order, sorted onto the pages that gather them. */
export interface Registers {
  /** By player: all that changed one of their figures. */
  readonly accounts: Map<string, Dated[]>;
  /** By hero. */
  readonly deeds: Map<string, Dated[]>;
  readonly rulings: Dated[];
}

export function registersOf(turns: readonly Turn[]): Registers {
  const registers: Registers = { accounts: new Map(), deeds: new Map(), rulings: [] };
  for (const turn of turns) {
    for (const entry of entriesOf(turn)) {
      const dated = { turn: turn.number, entry };
      for (const { player } of entry.changes ?? []) {
        if (registers.accounts.get(player)?.at(-1) !== dated) addTo(registers.accounts, player, dated);
      }
      if (entry.hero !== undefined) addTo(registers.deeds, entry.hero, dated);
      if (entry.departure === "ruling" || entry.departure === "allowed") registers.rulings.push(dated);
    }
  }
  return registers;
}
