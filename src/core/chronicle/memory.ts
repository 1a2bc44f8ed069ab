import type { PublishedTurn } from "./turn.ts";

/** Annals, search and the map's history come in spans of so many turns. The setup goes with the first. */
export const TURNS_A_SPAN = 10;
export const spanOf = (turn: number): number => Math.max(1, Math.ceil(turn / TURNS_A_SPAN));

/** The turns of each span. */
export const spansOf = (turns: readonly PublishedTurn[]): PublishedTurn[][] =>
  Array.from({ length: spanOf(turns.length - 1) }, (_, index) =>
    turns.slice(index && index * TURNS_A_SPAN + 1, (index + 1) * TURNS_A_SPAN + 1),
  );

/**
 * What earlier builds worked out. An old turn is read from the cache only when it is looked into, so whatever goes over
 * all the turns should go span by span, through this.
 */
export interface Memory {
  /** `make(from)`, done once. It must read nothing but `from`, and give plain data or maps, with no whole turn in them. */
  recall<From, Made>(name: string, from: From, make: (from: From) => Made): Made;
}

export const FORGETFUL: Memory = { recall: (_, from, make) => make(from) };

/** `turns.flatMap(pick)`, remembered. */
export const gathered = <T>(
  memory: Memory,
  name: string,
  turns: readonly PublishedTurn[],
  pick: (turn: PublishedTurn) => readonly T[],
): T[] => spansOf(turns).flatMap((span) => memory.recall(name, span, (some) => some.flatMap(pick)));
