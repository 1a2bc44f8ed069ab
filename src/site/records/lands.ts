import type { Board } from "../../core/chronicle/board.ts";
import { holderOf, sideOf } from "../../drawing/holders.ts";

/** The land, and on it only what one player holds. */
export function landsOf(board: Board, id: string): Board {
  const holders: (string | undefined)[] = [id, sideOf(board, id)];
  const held = new Set(board.tiles.filter((tile) => holders.includes(holderOf(tile))).map(({ at }) => at));
  return {
    ...board,
    tiles: board.tiles.map((tile) => (held.has(tile.at) ? tile : { ...tile, owner: undefined, team: undefined })),
    markers: board.markers.filter(({ at, player }) => player === id || held.has(at)),
    areas: board.areas.filter(({ player }) => player === id),
    paths: [],
    changed: [],
  };
}
