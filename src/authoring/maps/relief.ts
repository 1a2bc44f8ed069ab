import { createNoise2D } from "simplex-noise";
import { known } from "../../core/basics/collections.ts";
import { type Address, addressOf, cellOf } from "../../core/map/address.ts";
import { Grid } from "../../core/map/grid.ts";
import { centreOf } from "../../core/map/layout.ts";
import { type Chance, ranked } from "./chance.ts";

/** The bare shape of a country. */
export interface Relief {
  /** Land and sea. */
  readonly whole: Grid;
  /** One piece, without islands. */
  readonly land: Grid;
  readonly peaks: ReadonlySet<Address>;
  /** Of the land, from 0 at the shore. */
  readonly heights: ReadonlyMap<Address, number>;
}

const SEA_SHARE = 0.24;
const PEAK_SHARE = 0.14;
/** Columns to a row, for a map a little wider than it is tall. */
const SHAPE = 1.5;

/** A smooth field from about −1 to 1, whose hills are some `span` hexes across. */
export function fieldOf(span: number, chance: Chance): (at: Address) => number {
  const noise = createNoise2D(chance);
  const [left, top] = [chance() * 100, chance() * 100];
  return (at) => {
    const centre = centreOf(at, "flat-even");
    const [x, y] = [left + centre.x / (span * 3), top + centre.y / (span * 3)];
    return noise(x, y) * 0.75 + noise(x * 2.3, y * 2.3) * 0.25;
  };
}

/** The share of some hexes that score highest. */
export const topShare = (hexes: readonly Address[], share: number, score: (at: Address) => number): Address[] =>
  ranked(hexes, score).slice(0, Math.round(hexes.length * share));

/** Steps from the nearest of some hexes. */
export function stepsFrom(grid: Grid, starts: readonly Address[]): Map<Address, number> {
  const steps = new Map(starts.map((at) => [at, 0]));
  for (const [at, count] of steps) {
    for (const next of grid.neighbours(at)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

function landOf(whole: Grid, columns: number, rows: number, chance: Chance): Grid {
  const bays = fieldOf(3, chance);
  const bearing = chance() * 2 * Math.PI;
  const dryness = (at: Address): number => {
    const { column, row } = cellOf(at);
    const [x, y] = [(2 * column + 1) / columns - 1, (2 * row + 1) / rows - 1];
    const seaward = x * Math.cos(bearing) + y * Math.sin(bearing);
    return bays(at) * 0.55 - seaward * 0.55 - (x * x + y * y) * 0.6;
  };
  const [mainland = []] = ranked(whole.regions(topShare(whole.ids, 1 - SEA_SHARE, dryness)), (all) => all.length);
  return new Grid(whole.layout, mainland);
}

export function reliefOf(landHexes: number, chance: Chance): Relief {
  const hexes = landHexes / (1 - SEA_SHARE);
  const rows = Math.round(Math.sqrt(hexes / SHAPE));
  const columns = Math.round(hexes / rows);
  const cells = Array.from({ length: columns * rows }, (_, n) => ({
    column: n % columns,
    row: Math.floor(n / columns),
  }));
  const whole = new Grid("flat-even", cells.map(addressOf));
  const land = landOf(whole, columns, rows, chance);
  const sea = whole.ids.filter((at) => !land.has(at));
  const inland = stepsFrom(whole, sea);
  // Where a field crosses zero it draws long, winding lines: those are the ranges.
  const folds = fieldOf(7, chance);
  const ridge = (at: Address): number => Math.min(known(inland, at), 4) * 0.07 - Math.abs(folds(at));
  const peaks = topShare(land.ids, PEAK_SHARE, ridge);
  const downhill = stepsFrom(land, peaks);
  // The edge stands high, or rivers would run along it.
  const rim = (at: Address): number => 6 - whole.neighbours(at).length;
  const height = (at: Address): number =>
    known(inland, at) - 1 + rim(at) + 4 / (1 + known(downhill, at)) + chance() * 1.2;
  return { whole, land, peaks: new Set(peaks), heights: new Map(land.ids.map((at) => [at, height(at)])) };
}

export const isShore = ({ whole, land }: Relief, at: Address): boolean =>
  whole.neighbours(at).some((next) => !land.has(next));
