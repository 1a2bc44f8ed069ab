import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { entriesOf } from "./entries.ts";

export interface Luck {
  dice: number;
  /** How far the dice fell from their average, in the direction that the player hoped for. */
  pips: number;
  variance: number;
}

export function luckOf(turns: readonly PublishedTurn[]): Map<string, Luck> {
  const lucks = new Map<string, Luck>();
  for (const turn of turns) {
    for (const { dice = [] } of entriesOf(turn)) {
      for (const { luck, sides, count, total } of dice) {
        if (!luck) continue;
        const sum = lucks.get(luck.player) ?? { dice: 0, pips: 0, variance: 0 };
        sum.dice += count;
        sum.pips += (total - (count * (sides + 1)) / 2) * (luck.wants === "high" ? 1 : -1);
        sum.variance += (count * (sides ** 2 - 1)) / 12;
        lucks.set(luck.player, sum);
      }
    }
  }
  return lucks;
}

export const totalLuck = (parts: readonly Luck[]): Luck =>
  parts.reduce((a, b) => ({ dice: a.dice + b.dice, pips: a.pips + b.pips, variance: a.variance + b.variance }));

/** In standard deviations, so that a player who rolled more dice does not seem luckier for that. */
export const deviationOf = ({ pips, variance }: Luck): number => (variance > 0 ? pips / Math.sqrt(variance) : 0);

export function verdictOn(luck: Luck): "blessed" | "lucky" | "even" | "unlucky" | "cursed" {
  const deviation = deviationOf(luck);
  if (Math.abs(deviation) < 1) return "even";
  if (deviation > 0) return deviation < 2 ? "lucky" : "blessed";
  return deviation > -2 ? "unlucky" : "cursed";
}
