import { remembered } from "../../../core/basics/collections.ts";
import type { Site } from "../../../core/map/place-map.ts";
import { pointOf } from "../../geometry/places.ts";
import { boxAround } from "../../geometry/plane.ts";
import type { Hex, Sheet } from "../../sheet.ts";

/** A place as one turn left it, where it lies. */
export type Seat = Hex & Site;

/** Those of which any part is in view: a region can reach far from its sign. */
function inView({ placeMap, all, view }: Sheet): Seat[] {
  return (placeMap?.sites ?? []).flatMap((site) => {
    const tile = all.get(site.at);
    const { x, y, width, height } = boxAround(site.cell.map(pointOf), 60);
    const shows = x < view.x + view.width && x + width > view.x && y < view.y + view.height && y + height > view.y;
    return tile && shows ? { ...tile, ...site } : [];
  });
}

export const seatsOf = remembered(inView);
