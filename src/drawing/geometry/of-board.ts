import type { MapShape, Tile } from "../../core/chronicle/board.ts";
import type { PlaceMap } from "../../core/map/place-map.ts";
import type { Geometry } from "./geometry.ts";
import { hexGeometry } from "./hexes.ts";
import { placeGeometry } from "./places.ts";

/** The one choice among the kinds of map. Only `hit` and `step` need the tiles. */
export function geometryOf({ layout }: MapShape, tiles: readonly Tile[] = [], placeMap?: PlaceMap): Geometry {
  const ids = tiles.map(({ at }) => at);
  return placeMap ? placeGeometry(placeMap) : hexGeometry(layout ?? "flat-even", ids);
}
