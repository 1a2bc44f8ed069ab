import { Delaunay } from "d3-delaunay";
import type { XY } from "../../core/map/place-map.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { type Edge, edgesOf, pairOf, pointOf } from "../geometry/places.ts";
import { boxAround, jittered, keyOf, noise, plus, rightOf } from "../geometry/plane.ts";
import { between } from "../svg.ts";
import { apart, NAME_DROP, SPACING } from "./measures.ts";

export function lattice({ x, y, width, height }: Box, step: number, play: number): Point[] {
  const columns = Math.ceil(width / step) + 1;
  return Array.from({ length: columns * (Math.ceil(height / step) + 1) }, (_, index) => {
    const row = Math.floor(index / columns);
    return jittered({ x: x + ((index % columns) + (row % 2) / 2) * step, y: y + row * step }, play);
  });
}

/** A longer link goes by sea. */
const LONGEST_ROAD = 2.6 * SPACING;

/** Points of open sea, whose own cells bound the land. They keep off the places, and off the roads between them. */
function offing(points: readonly Point[], roads: readonly Edge[]): Point[] {
  const halts = roads.filter(([from, to]) => apart(from, to) < LONGEST_ROAD).map(([from, to]) => between(from, to));
  const land = [...points, ...halts];
  const finder = Delaunay.from(land.map(pairOf));
  let nearest = 0;
  return lattice(boxAround(points, 2 * SPACING), 0.5 * SPACING, 0.16 * SPACING).filter((spot) => {
    nearest = finder.find(spot.x, spot.y, nearest);
    const distance = apart(spot, land[nearest] ?? spot) / SPACING;
    const bay = noise({ x: spot.x / SPACING, y: spot.y / SPACING });
    return distance > 1.02 + 0.5 * bay && distance < 2.4;
  });
}

/** The bends between two corners: the same from either end, so that neighbours keep one border. */
function bends(from: Point, to: Point): Point[] {
  if (keyOf(from) > keyOf(to)) return bends(to, from).reverse();
  if (apart(from, to) < 26) return [];
  const middle = between(from, to);
  const bend = pointOf(pairOf(plus(middle, rightOf(plus(to, from, -1)), 0.36 * (noise(middle) - 0.5))));
  return [...bends(from, bend), bend, ...bends(bend, to)];
}

/** Gives each point the land that is nearest to it. */
export function provincesAround(points: readonly Point[], roads: readonly Edge[], isWinding: boolean): XY[][] {
  const { x, y, width, height } = boxAround(points, 1.2 * SPACING);
  const seeds = [...points, ...offing(points, roads)].map(({ x, y }) => pairOf({ x, y: y + NAME_DROP }));
  const voronoi = Delaunay.from(seeds).voronoi([x, y, x + width, y + height]);
  return points.map((_, index) => {
    const cell = voronoi.cellPolygon(index).map((corner) => pairOf(pointOf(corner)));
    return edgesOf(cell)
      .filter(([from, to]) => keyOf(from) !== keyOf(to))
      .flatMap(([from, to]) => [from, ...(isWinding ? bends(from, to) : [])].map(pairOf));
  });
}
