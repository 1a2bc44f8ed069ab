import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** From 0 up to 1. The same seed gives the same numbers. */
export type Chance = () => number;

export function seededChance(seed: number): Chance {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

export const anyAmong = <T>(items: readonly T[], chance: Chance): T => items[Math.floor(chance() * items.length)] as T;

/** Highest first. Each item is scored once, so a score may be random. */
export const ranked = <T>(items: Iterable<T>, score: (item: T) => number): T[] =>
  Array.from(items, (item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
