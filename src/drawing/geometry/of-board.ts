import type { Shape, Tile } from "../../core/chronicle/board.ts";
import type { Geometry } from "./geometry.ts";
import { hexGeometry } from "./hexes.ts";

/** The one choice among the kinds of map. Only `hit` and `step` need the tiles. */
export function geometryOf({ layout }: Shape, tiles: readonly Tile[] = []): Geometry {
  const ids = tiles.map(({ at }) => at);
  return hexGeometry(layout ?? "flat-even", ids);
}
