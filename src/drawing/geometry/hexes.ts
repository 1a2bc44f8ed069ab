import { type Address, cellOf } from "../../core/map/address.ts";
import { around, centreOf, isFlat, type Layout } from "../../core/map/layout.ts";
import type { Point } from "../../core/map/point.ts";
import type { Geometry } from "./geometry.ts";
import { gap, keyOf, PITCH, plus, pointAround, RADIUS } from "./plane.ts";

function pointOf(address: Address, layout: Layout): Point {
  const { x, y } = centreOf(address, layout);
  const stretch = PITCH / Math.sqrt(3);
  const [across, down] = isFlat(layout) ? [RADIUS, stretch] : [stretch, RADIUS];
  return { x: Math.round(x * across), y: Math.round(y * down) };
}

// biome-ignore format: one hexagon a line
const [FLAT, POINTY] = [
  [{ x: 60, y: 0 }, { x: 30, y: 52 }, { x: -30, y: 52 }, { x: -60, y: 0 }, { x: -30, y: -52 }, { x: 30, y: -52 }],
  [{ x: 52, y: -30 }, { x: 52, y: 30 }, { x: 0, y: 60 }, { x: -52, y: 30 }, { x: -52, y: -30 }, { x: 0, y: -60 }],
];

/** Clockwise, from a hex's centre. */
export const cornersOf = (layout: Layout): readonly Point[] => (isFlat(layout) ? FLAT : POINTY);

/** The centres of the six hexes about one, clockwise. */
export const centresAround = (centre: Point, layout: Layout): Point[] =>
  cornersOf(layout).map((corner, index, corners) => plus(plus(centre, corner), pointAround(corners, index + 1)));

/** Where an edge of an outline starts, and the centre of the hex on its far side. */
export interface Corner extends Point {
  readonly beyond: Point;
}

/** The borders of a set of hexes: one ring for each region and each hole, with the inside on the right. */
export function outlinesOf(centres: readonly Point[], layout: Layout): Corner[][] {
  const inside = new Set(centres.map(keyOf));
  const corners = cornersOf(layout);
  const edges = new Map<number, { from: Corner; to: number }>();
  for (const centre of centres) {
    centresAround(centre, layout).forEach((beyond, side) => {
      if (inside.has(keyOf(beyond))) return;
      const { x, y } = plus(centre, pointAround(corners, side));
      edges.set(keyOf({ x, y }), { from: { x, y, beyond }, to: keyOf(plus(centre, pointAround(corners, side + 1))) });
    });
  }
  const rings: Corner[][] = [];
  for (const start of edges.values()) {
    const ring: Corner[] = [];
    for (let edge: typeof start | undefined = start; edge; edge = edges.get(edge.to)) {
      edges.delete(keyOf(edge.from));
      ring.push(edge.from);
    }
    rings.push(ring);
  }
  return rings;
}

export function hexGeometry(layout: Layout, addresses: readonly Address[]): Geometry {
  const anchor = (at: Address): Point => pointOf(at, layout);
  return {
    // Between the markers of the next columns, or between the names in its own row.
    nameWidth: isFlat(layout) ? 104 : 92,
    anchor,
    outline: (hexes) => outlinesOf(hexes.map(anchor), layout),
    bordering: (at) => around(at, layout).filter((next) => next !== undefined),
    hit(point, slack = 0) {
      const gaps = addresses.map((at) => gap(anchor(at), point));
      const least = Math.min(...gaps);
      return least < RADIUS + slack ? addresses[gaps.indexOf(least)] : undefined;
    },
    step(from, { x, y }) {
      const axis = x ? "row" : "column";
      const line = addresses.filter((at) => cellOf(at)[axis] === cellOf(from)[axis]);
      return line[line.indexOf(from) + x + y] ?? from;
    },
  };
}
