import { groupedBy } from "../core/basics/collections.ts";
import { sum } from "../core/basics/numbers.ts";
import type { Board, Tile } from "../core/chronicle/board.ts";
import type { Player } from "../core/chronicle/chronicle.ts";

/** Stands for a team wherever a player's id could. A team and a player may have the same id, so it opens with a mark that nobody types. */
export const teamKey = (id: string): string => `\u2063team ${id}`;

/** Teams as those who bear arms on the map. */
export const teamsOf = ({ teams = [] }: Board): Player[] =>
  teams.map(({ id, players: _, ...arms }) => ({ ...arms, id: teamKey(id), slug: "", playedBy: [], joined: 0 }));

/** Whose colour a player's land takes: their team's, or their own. */
export function sideOf({ teams }: Board, player: string): string {
  const team = teams?.find(({ players }) => players.includes(player));
  return team ? teamKey(team.id) : player;
}

/** The player who holds a place, or the team that holds it as one. */
export const holderOf = ({ owner, team }: Tile): string | undefined => (team === undefined ? owner : teamKey(team));

export function sideAt(board: Board, tile: Tile): string | undefined {
  const holder = holderOf(tile);
  return holder === undefined ? undefined : sideOf(board, holder);
}

/** The control of a place by side, the greatest first. */
export function sharesOf(board: Board, { shares = [] }: Tile): { side: string; amount: number }[] {
  return Array.from(
    groupedBy(shares, ({ player }) => sideOf(board, player)),
    ([side, parts]) => ({ side, amount: sum(parts.map(({ amount }) => amount)) }),
  ).sort((a, b) => b.amount - a.amount);
}
