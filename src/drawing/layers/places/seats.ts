import { remembered } from "../../../core/basics/collections.ts";
import type { PlaceSite } from "../../../core/map/place-map.ts";
import { pointOf } from "../../geometry/places.ts";
import { boxAround, overlap } from "../../geometry/plane.ts";
import type { DrawnTile, Sheet } from "../../sheet.ts";

/** A place as one turn left it, where it lies. */
export type PlacedTile = DrawnTile & PlaceSite;

/** Those of which any part is in view: a region can reach far from its sign. */
function inView({ placeMap, all, view }: Sheet): PlacedTile[] {
  return (placeMap?.sites ?? []).flatMap((site) => {
    const tile = all.get(site.at);
    return tile && overlap(boxAround(site.cell.map(pointOf), 60), view) ? { ...tile, ...site } : [];
  });
}

export const placedTilesOf = remembered(inView);
