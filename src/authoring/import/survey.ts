import { LIMITS } from "../../core/input/limits.ts";
import { says as mapSays } from "../../core/input/messages/map.ts";
import type { Position, Problem } from "../../core/input/problem.ts";
import type { Cell } from "../../core/map/address.ts";
import { reject } from "./element.ts";
import type { Ground } from "./guess.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** How the other program lays out its cells. */
export interface Stagger {
  readonly isFlat: boolean;
  /** The remainder, on division by two, of the columns that sit lower or the rows that sit further right. */
  readonly shifted: 0 | 1;
}

export const keyOf = ({ column, row }: Cell): string => `${column},${row}`;

export const isShifted = (line: number, { shifted }: Stagger): boolean => (line & 1) === shifted;

export function checkCell(cell: Cell, position: Position): Cell {
  const most = IMPORT_LIMITS.coordinate;
  const isSane = [cell.column, cell.row].every((figure) => Number.isInteger(figure) && Math.abs(figure) <= most);
  return isSane ? cell : reject(position, says.tooFar({ most }));
}

/** A map as it is read, in the other program's coordinates. */
export class Survey {
  readonly program: string;
  readonly stagger: Stagger;
  /** The cell that should be A1, where the program shows its coordinates to players. */
  readonly origin: Cell | undefined;
  readonly hexes = new Map<string, { readonly cell: Cell; readonly ground: Ground; readonly position: Position }>();
  readonly names = new Map<string, { readonly name: string; readonly position: Position }>();
  readonly rivers: { readonly name: string; readonly course: readonly Cell[]; readonly position: Position }[] = [];
  readonly warnings: Problem[] = [];
  #riverSteps = 0;

  constructor(program: string, stagger: Stagger, origin?: Cell) {
    this.program = program;
    this.stagger = stagger;
    this.origin = origin;
  }

  /** What is laid on a hex hides what was there, unless it says less about the terrain. */
  lay(cell: Cell, ground: Ground, position: Position): void {
    const key = keyOf(checkCell(cell, position));
    const under = this.hexes.get(key)?.ground;
    if (!under || (ground.terrain && ground.certainty >= under.certainty))
      this.hexes.set(key, { cell, ground, position });
    if (this.hexes.size > LIMITS.hexes) reject(position, mapSays.tooMany({ most: LIMITS.hexes }));
  }

  /** The first name that a hex is given is its name. */
  label(cell: Cell, name: string, position: Position): void {
    if (name !== "" && !this.names.has(keyOf(cell))) this.names.set(keyOf(cell), { name, position });
  }

  /** `step` gives the next cell on the way from one waypoint to another. */
  addRiver(name: string, waypoints: readonly Cell[], position: Position, step: (from: Cell, to: Cell) => Cell): void {
    const course: Cell[] = [];
    for (const waypoint of waypoints) {
      checkCell(waypoint, position);
      for (let last = course.at(-1); !last || keyOf(last) !== keyOf(waypoint); last = course.at(-1)) {
        if (++this.#riverSteps > IMPORT_LIMITS.riverSteps)
          reject(position, says.riversTooLong({ most: IMPORT_LIMITS.riverSteps }));
        course.push(last ? step(last, waypoint) : waypoint);
      }
    }
    this.rivers.push({ name, course, position });
  }
}

/** The six cells round one, clockwise from the upper left if hexes are flat-topped. */
export function cellsAround({ column, row }: Cell, stagger: Stagger): Cell[] {
  const [line, along] = stagger.isFlat ? [column, row] : [row, column];
  const before = isShifted(line, stagger) ? along : along - 1;
  const places = [
    [line - 1, before],
    [line, along - 1],
    [line + 1, before],
    [line + 1, before + 1],
    [line, along + 1],
    [line - 1, before + 1],
  ] as const;
  return places.map(([a, b]) => (stagger.isFlat ? { column: a, row: b } : { column: b, row: a }));
}

/** The first of the cells with the least gap. */
export const nearest = (cells: readonly Cell[], gap: (cell: Cell) => number): Cell =>
  cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
