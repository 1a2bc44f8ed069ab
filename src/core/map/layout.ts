import { type Address, addressOf, type Cell, cellOf } from "./address.ts";
import type { Point } from "./point.ts";

/** The columns that sit lower, or the rows that sit further right, counting from 1. */
export const LAYOUTS = ["flat-even", "flat-odd", "pointy-even", "pointy-odd"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Axial coordinates: whole numbers, in which straight lines stay straight whatever the layout. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

export const isFlat = (layout: Layout): boolean => layout.startsWith("flat");

/** How many whole hexes the given column (or row) has drifted from the first. */
const drift = (line: number, layout: Layout): number => (layout.endsWith("even") ? line >> 1 : (line + 1) >> 1);

export function axialOf(address: Address, layout: Layout): Axial {
  const { column, row } = cellOf(address);
  return isFlat(layout) ? { q: column, r: row - drift(column, layout) } : { q: column - drift(row, layout), r: row };
}

export function cellAt({ q, r }: Axial, layout: Layout): Cell {
  return isFlat(layout) ? { column: q, row: r + drift(q, layout) } : { column: q + drift(r, layout), row: r };
}

/** Clockwise on the page, from the east (pointy-topped) or south-east (flat-topped). */
const DIRECTIONS: readonly Axial[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

/** What lies in each of the six directions; nothing lies above row 1 or left of column A. */
export function around(address: Address, layout: Layout): (Address | undefined)[] {
  const { q, r } = axialOf(address, layout);
  return DIRECTIONS.map((step) => {
    const cell = cellAt({ q: q + step.q, r: r + step.r }, layout);
    return cell.column < 0 || cell.row < 0 ? undefined : addressOf(cell);
  });
}

/** In hexes, as the crow flies. */
export function distance(from: Address, to: Address, layout: Layout): number {
  const a = axialOf(from, layout);
  const b = axialOf(to, layout);
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

/** The centre of a hex whose corners lie at a distance of 1 from it. */
export function centreOf(address: Address, layout: Layout): Point {
  const { q, r } = axialOf(address, layout);
  return isFlat(layout) ? { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) } : { x: Math.sqrt(3) * (q + r / 2), y: 1.5 * r };
}
