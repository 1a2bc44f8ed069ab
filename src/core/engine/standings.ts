import { known } from "../basics/collections.ts";
import type { Change } from "../chronicle/turn.ts";
import type { Game } from "./context.ts";
import type { Ruled } from "./system.ts";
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

export function standingsOf<G extends Game>(turn: Ruled<G>, players = turn.world.players): PlayerId[][] {
  return tiers(players, (player) => turn.system.view.rankOf(turn, player));
}

type Figures = ReadonlyMap<PlayerId, Record<string, number>>;

export function figuresIn<G extends Game>(turn: Ruled<G>, players: readonly PlayerId[]): Figures {
  const figuresOf = (player: PlayerId): Record<string, number> =>
    turn.world.players.includes(player) ? turn.system.view.figuresOf(turn, player) : {};
  return new Map(players.map((player) => [player, figuresOf(player)]));
}

export function changesSince<G extends Game>(turn: Ruled<G>, before: Figures): Change[] {
  return [...figuresIn(turn, [...before.keys()])].flatMap(([player, now]) => {
    const was = known(before, player);
    return Object.keys({ ...was, ...now })
      .map((figure) => ({ player, figure, by: (now[figure] ?? 0) - (was[figure] ?? 0) }))
      .filter(({ by }) => by !== 0);
  });
}
