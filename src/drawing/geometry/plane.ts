import type { Box, Point } from "../../core/map/point.ts";
import { between, polygon } from "../svg.ts";

/** The scale of every map: from a place's middle to its edge, and to the next. A hex's corners then fall on whole numbers. */
export const RADIUS = 60;
export const PITCH = 104;

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const keyOf = ({ x, y }: Point): number => x * 2 ** 24 + y;

/** The item so many steps along a list that closes on itself. */
export const pointAround = (ring: readonly Point[], index: number): Point => ring.at(index % ring.length) ?? ORIGIN;

/** One unit along the way from a to b. */
export function heading(a: Point, b: Point): Point {
  const length = gap(a, b) || 1;
  return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

export const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** A ring moved inwards: by just that depth where it turns as gently as a hex does. */
export const inset = (ring: readonly Point[], depth: number): Point[] =>
  ring.map((corner, index) =>
    plus(
      corner,
      rightOf(heading(pointAround(ring, index - 1), pointAround(ring, index + 1))),
      depth / Math.cos(Math.PI / 6),
    ),
  );

export const border = (rings: readonly (readonly Point[])[], depth = 0): string =>
  rings.map((ring) => polygon(inset(ring, depth))).join("");

/** Evenly many points on each leg of a smooth line through the given ones (a Catmull–Rom spline). */
export function flowing(points: readonly Point[], perLeg: number): Point[] {
  return points.flatMap((from, index) => {
    const to = points[index + 1];
    if (!to) return [from];
    const pull = plus(from, plus(to, points[index - 1] ?? from, -1), 1 / 6);
    const push = plus(to, plus(points[index + 2] ?? to, from, -1), -1 / 6);
    return Array.from({ length: perLeg }, (_, step) => {
      const share = step / perLeg;
      const middle = between(pull, push, share);
      const [early, late] = [between(from, pull, share), between(push, to, share)];
      return between(between(early, middle, share), between(middle, late, share), share);
    });
  });
}

/** A line with each point moved to its right, or to its left by a negative amount. */
export const swayed = (line: readonly Point[], by: (index: number, point: Point) => number): Point[] =>
  line.map((point, index) =>
    plus(point, rightOf(heading(line[index - 1] ?? point, line[index + 1] ?? point)), by(index, point)),
  );

export function boxAround(points: readonly Point[], across: number, down = across): Box {
  const { x, y } = points[0] ?? ORIGIN;
  let [left, right, top, bottom] = [x, x, y, y];
  for (const point of points) {
    [left, right] = [Math.min(left, point.x), Math.max(right, point.x)];
    [top, bottom] = [Math.min(top, point.y), Math.max(bottom, point.y)];
  }
  return { x: left - across, y: top - down, width: right - left + 2 * across, height: bottom - top + 2 * down };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** From 0 to 1, and always the same for one point: the unevenness of a pen, with no random number. */
export function noise({ x, y }: Point, salt = 0): number {
  let hash = Math.imul(x | 0, 374761393) + Math.imul(y | 0, 668265263) + Math.imul(salt + 1, 1274126177);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822519);
  hash = Math.imul(hash ^ (hash >>> 13), 3266489917);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const jittered = (point: Point, reach: number, salt = 0): Point =>
  plus(point, { x: noise(point, salt) - 0.5, y: noise(point, salt + 101) - 0.5 }, 2 * reach);
