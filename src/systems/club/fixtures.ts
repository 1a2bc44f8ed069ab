import type { PlayerId } from "../../kit.ts";
import { memberOf, type Turn } from "./game.ts";
import { ladderObjection } from "./ladder.ts";
import { areFriends } from "./teams.ts";

type Pair = readonly [PlayerId, PlayerId];

/** The rounds of the circle method, in which everyone meets everyone once. With an odd number, each sits one out. */
function roundsOf(players: readonly PlayerId[]): Pair[][] {
  const circle = players.length - 1 + (players.length % 2);
  const roundOf = (a: number, b: number): number => (b === circle ? 2 * a : a + b) % circle;
  const rounds: Pair[][] = Array.from({ length: circle }, () => []);
  players.forEach((one, a) => {
    for (const [b, other] of players.entries()) if (a < b) rounds[roundOf(a, b)]?.push([one, other]);
  });
  return rounds;
}

/** A turn's pairings, so that all meet once before any meet twice, whatever the GM has changed in earlier turns. */
export function pairingsOf(turn: Turn): Pair[] {
  if (turn.tables.fixtures === "none") return [];
  const players = turn.world.players.filter((player) => !turn.isAbsent(player));
  const canMeet = (pair: Pair): boolean => !areFriends(turn, ...pair) && !ladderObjection(turn, pair);
  const timesMet = ([one, other]: Pair): number => memberOf(turn, one).meetings.get(other) ?? 0;
  const rounds = roundsOf(players).map((round) => round.filter(canMeet));
  const fewest = Math.min(...rounds.flat().map(timesMet));
  const due = rounds
    .map((round) => round.filter((pair) => timesMet(pair) === fewest))
    .sort((a, b) => b.length - a.length);
  const pairings: Pair[] = [];
  for (const pair of due.flat()) if (!pairings.flat().some((player) => pair.includes(player))) pairings.push(pair);
  return pairings;
}
