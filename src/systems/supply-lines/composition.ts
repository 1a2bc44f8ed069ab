import { type Addend, type Phrase, sum, totalOf, words } from "../../kit.ts";
import type { Army, Unit } from "./game.ts";
import { counted, says, upkeep } from "./messages/armies.ts";
import { TYPES, type UnitType } from "./messages/terms.ts";
import type { Tables } from "./tables.ts";

/** All that an army's composition depends on. */
type Roster = Pick<Army, "name" | "units">;

type Quota = keyof typeof counted;

const RANKS = Object.keys(TYPES);

/** By type, then by name: never as they were written, since the order of keys means nothing. */
export const listOf = ({ units }: Pick<Army, "units">): Unit[] =>
  [...units.values()].sort((a, b) => RANKS.indexOf(a.type) - RANKS.indexOf(b.type) || (a.name < b.name ? -1 : 1));

export const pointsOf = ({ units }: Roster): number => sum(Array.from(units.values(), ({ points }) => points));

export const isCharacter = ({ type }: Unit): boolean => type === "lord" || type === "hero";

export const countOf = (units: Iterable<Unit>, quota: UnitType | "characters"): number =>
  [...units].filter((unit) => (quota === "characters" ? isCharacter(unit) : unit.type === quota)).length;

function limitOf({ composition }: Tables, points: number, quota: Quota): number {
  const beyond = points - composition["large-from"];
  if (beyond < 0) return composition.small[quota];
  return composition.large[quota] + Math.floor(beyond / composition.band) * composition.further[quota];
}

/** Rule 4: the minimums that an army fails, at its present size. */
export function shortagesOf(tables: Tables, army: Roster): Phrase[] {
  const minimums = [
    ["characters", tables.composition["least-characters"]],
    ["core", limitOf(tables, pointsOf(army), "core")],
  ] as const;
  return minimums.flatMap(([quota, least]) => {
    const has = countOf(army.units.values(), quota);
    return has < least ? [says.tooFew({ least: counted[quota]({ count: least }), has })] : [];
  });
}

function excessesOf(tables: Tables, army: Roster): Phrase[] {
  return (["characters", "lord", "special", "rare"] as const).flatMap((quota) => {
    const [has, most] = [countOf(army.units.values(), quota), limitOf(tables, pointsOf(army), quota)];
    return has > most ? [says.tooMany({ most: counted[quota]({ count: most }), has })] : [];
  });
}

/** Rule 4 in full. */
export function compositionObjection(tables: Tables, army: Roster): Phrase | undefined {
  const faults = [...shortagesOf(tables, army), ...excessesOf(tables, army)];
  return faults.length > 0 ? says.illegal({ army: army.name, points: pointsOf(army), faults }) : undefined;
}

/** Points that may be added to an army, all under the same limits. */
export interface Band {
  readonly min: number;
  readonly max: number;
}

const BANDS_AHEAD = 4;

export function bandsOf({ composition }: Tables, points: number, most: number): Band[] {
  const bands: Band[] = [];
  for (let min = 1; min <= most && bands.length < BANDS_AHEAD; ) {
    const beyond = points + min - composition["large-from"];
    const next = min + (beyond < 0 ? -beyond : composition.band - (beyond % composition.band));
    bands.push({ min, max: Math.min(next - 1, most) });
    min = next;
  }
  return bands;
}

/** Rule 4's minimums for an army of this size, as units that add up to it. */
export function leastUnitsAt(tables: Tables, points: number, leader: UnitType): Unit[] {
  const heroes = Array(Math.max(tables.composition["least-characters"] - 1, 0)).fill("hero");
  const types: UnitType[] = [leader, ...heroes, ...Array(limitOf(tables, points, "core")).fill("core")];
  const rest = Math.max(points - types.length, 0);
  return types.map((type, index) => ({ name: `${type}-${index + 1}`, type, points: index ? 1 : 1 + rest, items: [] }));
}

/** Core units have no limit. A list with more of them than this is finished by reinforcing. */
const SPARE_CORE = 6;

/** The other units that an army of this size may have, characters aside. */
export function spareUnitsAt(tables: Tables, points: number): Unit[] {
  const counts = {
    core: SPARE_CORE,
    special: limitOf(tables, points, "special"),
    rare: limitOf(tables, points, "rare"),
  };
  return (["core", "special", "rare"] as const).flatMap((type) =>
    Array.from({ length: counts[type] }, (_, index) => ({
      name: `more-${type}-${index + 1}`,
      type,
      points: 1,
      items: [],
    })),
  );
}

/** Rule 5, term by term. */
export function upkeepTermsOf({ upkeep: rates }: Tables, army: Army): Addend[] {
  const count = (type: UnitType): number => countOf(army.units.values(), type);
  const points = pointsOf(army);
  return [
    { text: upkeep.base(), amount: rates.base },
    { text: upkeep.size({ points }), amount: Math.floor(points / rates.points) },
    { text: counted.lord({ count: count("lord") }), amount: count("lord") * rates.lord },
    { text: counted.special({ count: count("special") }), amount: Math.ceil(count("special") / rates.special) },
    { text: counted.rare({ count: count("rare") }), amount: count("rare") * rates.rare },
    { text: words.ruling, amount: army.surcharge },
  ].filter(({ amount }) => amount !== 0);
}

export const upkeepOf = (tables: Tables, army: Army): number => Math.max(totalOf(upkeepTermsOf(tables, army)), 0);
