import type { Point } from "./point.ts";

type Pair = readonly [Point, Point];

/** A change of scale, a turn and a shift: all that lies between a drawing and its scan. */
export interface Alignment {
  readonly scale: number;
  /** Clockwise on the page, from -180 to 180. */
  readonly degrees: number;
  /** As SVG's `matrix()` takes it. */
  readonly matrix: readonly number[];
  place(point: Point): Point;
}

/** The one that takes two points onto two others. */
export function alignmentOf([a, b]: Pair, [c, d]: Pair): Alignment {
  const [x, y, toX, toY] = [b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y];
  const [cos, sin] = [(x * toX + y * toY) / (x * x + y * y), (x * toY - y * toX) / (x * x + y * y)];
  const [left, top] = [c.x - cos * a.x + sin * a.y, c.y - sin * a.x - cos * a.y];
  return {
    scale: Math.hypot(cos, sin),
    degrees: (Math.atan2(sin, cos) * 180) / Math.PI,
    matrix: [cos, sin, -sin, cos, left, top],
    place: (point) => ({ x: left + cos * point.x - sin * point.y, y: top + sin * point.x + cos * point.y }),
  };
}
