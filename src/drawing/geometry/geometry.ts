import type { Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";

/** Where the places of one map lie on the page: all that drawing and tapping know of its shape. */
export interface Geometry {
  /** The room that a place's name has. */
  readonly nameWidth: number;
  /** Where a place's markers and name stand. */
  anchor(id: PlaceId): Point;
  /** One ring for each region and each hole, with the inside on the right. */
  outline(ids: readonly PlaceId[]): Point[][];
  /** Those that one outline would join to it. Some may be off the map. */
  bordering(id: PlaceId): PlaceId[];
  /** The place under a point, or the nearest that it misses by less than `slack`. */
  hit(point: Point, slack?: number): PlaceId | undefined;
  /** Where an arrow key leads, over any hole in the map; at its edge, the same place. */
  step(from: PlaceId, direction: Point): PlaceId;
}
