import { groupedBy } from "../../core/basics/collections.ts";
import { sidesOf } from "../../core/chronicle/sides.ts";
import type { PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";

type Fortune = "won" | "drawn" | "lost";
export type Tally = Record<Fortune, number>;

/** A battle that was fought, as one player lived it. */
export interface Bout extends Pick<PublishedBattle, "number" | "title" | "result"> {
  readonly player: string;
  /** Who led the army that day, if not the realm's own player. */
  readonly standIn: string | undefined;
  readonly turn: number;
  readonly opponents: readonly string[];
  readonly fortune: Fortune;
}

/** Fixtures and unplayed games count for nothing. */
function boutsIn(turn: number, battle: PublishedBattle): Bout[] {
  const { number, title, result, outcome, winners, beaten } = battle;
  const sides = sidesOf(battle);
  if (outcome !== "won" && outcome !== "draw") return [];
  return sides.flat().map((army) => {
    const opponents = sides.flatMap((side) => (side.includes(army) ? [] : side.map(({ player }) => player)));
    const decided = winners.includes(army.player) ? "won" : "lost";
    const fortune = outcome === "draw" && !beaten?.includes(army.player) ? "drawn" : decided;
    return { player: army.player, standIn: army.standIn, turn, number, title, result, opponents, fortune };
  });
}

/** Each player's bouts, in order. */
export function boutsOf(turns: readonly PublishedTurn[]): ReadonlyMap<string, readonly Bout[]> {
  const bouts = turns.flatMap(({ number, battles }) => battles.flatMap((battle) => boutsIn(number, battle)));
  return groupedBy(bouts, ({ player }) => player);
}

export function tallyOf(bouts: readonly Bout[]): Tally {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const { fortune } of bouts) tally[fortune]++;
  return tally;
}

export interface Streaks {
  /** How many of the latest bouts ended alike. */
  readonly current: number;
  readonly mostWins: number;
}

export function streaksOf(bouts: readonly Bout[]): Streaks {
  let [current, mostWins] = [0, 0];
  bouts.forEach(({ fortune }, index) => {
    current = fortune === bouts[index - 1]?.fortune ? current + 1 : 1;
    if (fortune === "won") mostWins = Math.max(mostWins, current);
  });
  return { current, mostWins };
}

export const isFixture = ({ outcome }: PublishedBattle): boolean => outcome === "awaited" || outcome === "postponed";
