import type { Board } from "../../../core/chronicle/board.ts";
import { TERRAINS, type Terrain } from "../../../core/chronicle/vocabulary.ts";
import type { CampaignMap } from "../../../core/input/map/map.ts";

/** How one of a system's terrains is drawn. A place has none. */
export const drawnAs = (terrain = "plains"): Terrain => TERRAINS.find((drawn) => drawn === terrain) ?? "fog";

/** A board with the land, the names and the rivers that map.yaml gives it, whatever fog lies over them. */
export const unveiled = (board: Board, { terrain, names, rivers }: CampaignMap): Board => ({
  ...board,
  rivers: [...rivers],
  tiles: board.tiles.map((tile) => ({ ...tile, terrain: drawnAs(terrain.get(tile.at)), name: names.get(tile.at) })),
});
