import { polygonArea } from "d3-polygon";
import type { XY } from "../../core/map/place-map.ts";
import type { Point } from "../../core/map/point.ts";
import { edgesOf, pairOf, pointOf } from "../geometry/places.ts";
import { boxAround, keyOf, pointAround } from "../geometry/plane.ts";
import { apart, footOn } from "./measures.ts";

export const clockwise = (ring: XY[]): XY[] => (polygonArea(ring) > 0 ? ring.toReversed() : ring);

/** How far a click may have strayed: this share of its region's breadth. */
const SLIP = 0.085;

/** Without corners that repeat, or that lead out and straight back. */
function tidied(ring: readonly Point[]): Point[] {
  const isIdle = (corner: Point, index: number): boolean =>
    keyOf(corner) === keyOf(pointAround(ring, index + 1)) ||
    keyOf(pointAround(ring, index - 1)) === keyOf(pointAround(ring, index + 1));
  const idle = ring.length > 3 ? ring.findIndex(isIdle) : -1;
  return idle < 0 ? [...ring] : tidied(ring.toSpliced(idle, 1));
}

interface Outline {
  corners: Point[];
  readonly slip: number;
}

/** The corners of other outlines that lie about one, each with how far it may be from its border. */
function cornersNear(outline: Outline, others: readonly Outline[]): (Point & { slip: number })[] {
  const box = boxAround(outline.corners, outline.slip);
  return others.flatMap(({ corners, slip }) =>
    corners
      .filter(({ x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height)
      .map(({ x, y }) => ({ x, y, slip: Math.min(slip, outline.slip) })),
  );
}

/** A corner close to an earlier outline's becomes that corner. */
function snapped(outline: Outline, earlier: readonly Outline[]): Point[] {
  const targets = cornersNear(outline, earlier);
  const moved = outline.corners.map((corner) => {
    const close = targets.filter((target) => apart(target, corner) <= target.slip);
    return close.sort((a, b) => apart(a, corner) - apart(b, corner))[0] ?? corner;
  });
  return tidied(moved);
}

/** An edge that passes close to another outline's corner goes through it. */
function threaded(outline: Outline, others: readonly Outline[]): Point[] {
  const edges = edgesOf(outline.corners.map(pairOf));
  const known = new Set(outline.corners.map(keyOf));
  const stops = cornersNear(outline, others).flatMap((corner) => {
    const feet = edges.map(([from, to]) => footOn(from, to, corner));
    const gaps = feet.map((foot) => apart(foot, corner));
    const edge = gaps.indexOf(Math.min(...gaps));
    const share = feet[edge]?.share ?? 0;
    if (known.has(keyOf(corner)) || (gaps[edge] ?? 0) > corner.slip || share % 1 === 0) return [];
    known.add(keyOf(corner));
    return { corner, order: edge + share };
  });
  const own = outline.corners.map((corner, order) => ({ corner, order }));
  return [...own, ...stops].sort((a, b) => a.order - b.order).map(({ corner }) => corner);
}

/** Outlines clicked by hand never quite meet. These do, corner for corner, wherever they nearly did. */
export function mended(rings: readonly XY[][]): XY[][] {
  const outlines = rings.map(
    (ring): Outline => ({ corners: clockwise(ring).map(pointOf), slip: SLIP * Math.sqrt(Math.abs(polygonArea(ring))) }),
  );
  for (const [index, outline] of outlines.entries()) outline.corners = snapped(outline, outlines.slice(0, index));
  return outlines.map((outline, index) => threaded(outline, outlines.toSpliced(index, 1)).map(pairOf));
}
