import type { Game } from "./system.ts";
import type { Turn } from "./turn.ts";
import type { PlayerId } from "./world.ts";

/** Players in groups that are level, the greatest first. Scores are compared from left to right. */
export function tiers(players: readonly PlayerId[], scoreOf: (player: PlayerId) => readonly number[]): PlayerId[][] {
  const scored = players.map((player) => ({ player, score: scoreOf(player) }));
  const compare = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((found, value, index) => found || (b[index] ?? 0) - value, 0);
  scored.sort((a, b) => compare(a.score, b.score));
  const groups: PlayerId[][] = [];
  scored.forEach(({ player, score }, index) => {
    const above = scored[index - 1];
    if (above && compare(above.score, score) === 0) groups.at(-1)?.push(player);
    else groups.push([player]);
  });
  return groups;
}

export function standingsOf<G extends Game>(turn: Turn<G>, players = turn.world.players): PlayerId[][] {
  return tiers(players, (player) => turn.system.view.rankOf(turn, player));
}

/** The best placed of these players: several, if they are level. */
export const leadersOf = <G extends Game>(turn: Turn<G>, players = turn.world.players): PlayerId[] =>
  standingsOf(turn, players)[0] ?? [];
