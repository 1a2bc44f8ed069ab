// Layout uses arithmetic and square roots alone: engines may round `sin`, `pow` and `hypot` as they like.
import { clamped } from "../../core/basics/numbers.ts";
import type { Point } from "../../core/map/point.ts";

/** Between two neighbours, where we have the choice: room for a sign, a name and a road. */
export const SPACING = 180;

export const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** How far each is from the nearest other. */
export const elbowRoom = (points: readonly Point[]): number[] =>
  points.map((point, index) =>
    points.reduce((best, other, each) => (each === index ? best : Math.min(best, apart(point, other))), Infinity),
  );

/** The nearest point of a segment, and its share of the way along. */
export function footOn(from: Point, to: Point, point: Point): Point & { readonly share: number } {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = clamped(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1), 0, 1);
  return { x: from.x + x * share, y: from.y + y * share, share };
}

/** From a place's sign down to the middle of the sign and its name together. */
export const NAME_DROP = 24;
