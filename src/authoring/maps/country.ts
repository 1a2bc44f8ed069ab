import { known } from "../../core/basics/collections.ts";
import { sum } from "../../core/basics/numbers.ts";
import type { Country } from "../../core/engine/starter.ts";
import type { Address } from "../../core/map/address.ts";
import { type Chance, ranked } from "./chance.ts";
import { coverOf } from "./cover.ts";
import { Distances, unevenness } from "./realms.ts";
import { type Relief, reliefOf } from "./relief.ts";
import { coursesOf } from "./rivers.ts";
import { terrainAmong } from "./terrains.ts";

/** No player's room, or its yield, is further than this from the average. */
const FAIR_WITHIN = 0.1;
const MOST_ATTEMPTS = 500;
const GROWTH = 0.004;

export interface MapRequest {
  readonly country: Country;
  /** The rule system's. */
  readonly terrains: readonly string[];
  readonly players: number;
  /** Multiplies the country's usual room. */
  readonly scale: number;
}

/** A country with no names on it yet. */
export interface Land {
  readonly relief: Relief;
  readonly distances: Distances;
  /** Of the land alone. */
  readonly terrain: Map<Address, string>;
  readonly courses: readonly Address[][];
  /** Each player's starting hexes, the capital first. */
  readonly homes: readonly (readonly Address[])[];
  readonly capitals: readonly Address[];
}

const alike = ({ relief, terrain }: Land, at: Address, kind: string): number =>
  relief.land.neighbours(at).filter((next) => terrain.get(next) === kind).length;

/** Every home has the same terrains, each put where it is least out of place. */
function furnishHomes(land: Land, [seat, ...others]: Country["home"]): void {
  for (const [capital, ...hexes] of land.homes) {
    land.terrain.set(capital as Address, seat);
    let left = hexes;
    for (const kind of others) {
      const [best, ...rest] = ranked(left, (at) => alike(land, at, kind) + (land.terrain.get(at) === kind ? 9 : 0));
      land.terrain.set(best as Address, kind);
      left = rest;
    }
  }
}

/** Places the terrains that are built rather than grown: as many for each player, and no two alike side by side. */
function scatter(land: Land, free: readonly Address[], scattered: Country["scattered"] = {}, chance: Chance): void {
  const { distances, capitals, terrain, relief } = land;
  for (const [kind, share] of Object.entries(scattered)) {
    const each = Math.round((terrain.size * share) / capitals.length);
    for (let turn = 0; turn < each * capitals.length; turn++) {
      const isOpen = (at: Address): boolean => !(known(terrain, at) in scattered) && !relief.peaks.has(at);
      const near = free.filter(
        (at) => isOpen(at) && distances.nearestTo(at, capitals).includes(turn % capitals.length),
      );
      const [site] = ranked(near, (at) => chance() - alike(land, at, kind));
      if (site) terrain.set(site, kind);
    }
  }
}

/** Enriches the poorest lands and thins the richest, a hex at a time. Says whether that made them fair. */
function evenOut(land: Land, free: readonly Address[], { wealth, scattered = {} }: Country): boolean {
  if (!wealth) return true;
  const { distances, capitals, terrain } = land;
  const wet = new Set(land.courses.flat());
  const worthOf = (at: Address): number => wealth.of(known(terrain, at), wet.has(at));
  const untouched = new Set(free.filter((at) => wealth.pliable.includes(known(terrain, at))));
  for (;;) {
    const yields = distances.shares(capitals, worthOf);
    if (unevenness(yields) <= FAIR_WITHIN) return true;
    const gaps = yields.map((figure) => sum(yields) / yields.length - figure);
    const [seat = 0] = ranked(gaps.keys(), (index) => Math.abs(gaps[index] ?? 0));
    const swaps = [...untouched]
      .filter((at) => distances.nearestTo(at, capitals).includes(seat))
      .flatMap((at) => wealth.pliable.map((kind) => ({ at, kind })))
      .filter(({ at, kind }) => (wealth.of(kind, false) - worthOf(at)) * (gaps[seat] ?? 0) > 0);
    const [swap] = ranked(swaps, ({ at, kind }) =>
      kind in scattered ? 1 - alike(land, at, kind) : alike(land, at, kind),
    );
    if (!swap) return false;
    terrain.set(swap.at, swap.kind);
    untouched.delete(swap.at);
  }
}

function attempt({ country, terrains, players, scale }: MapRequest, chance: Chance): Land | undefined {
  const { home, wealth, instead = {} } = country;
  const relief = reliefOf(country.room * scale * players + 4, chance);
  const distances = new Distances(relief.land);
  // Where land pays, a capital on the coast or the edge would have more ports, or less land, than the others.
  const ways = wealth ? 6 : 4;
  const sites = relief.land.ids.filter((at) => !relief.peaks.has(at) && relief.land.neighbours(at).length >= ways);
  if (sites.length < players) return undefined;
  const capitals = distances.capitals(sites, players, chance);
  const homes = distances.homes(capitals, home.length, (at) => chance() * 0.3 - (relief.peaks.has(at) ? 0.9 : 0));
  if (!homes || unevenness(distances.shares(capitals)) > FAIR_WITHIN) return undefined;
  const owned = new Set(homes.flat());
  // Where rivers pay, nobody starts on one.
  const courses = coursesOf(relief, (at) => (wealth ? !owned.has(at) : !capitals.includes(at)));
  if (courses.length === 0) return undefined;
  const wet = new Set(courses.flat());
  const cover = coverOf(relief, [...wet], chance);
  for (const at of instead.river ? wet : []) if (!relief.peaks.has(at)) cover.set(at, "river");
  const terrain = new Map(Array.from(cover, ([at, kind]) => [at, instead[kind] ?? terrainAmong(terrains, kind)]));
  const land = { relief, distances, terrain, courses, homes, capitals };
  const free = relief.land.ids.filter((at) => !owned.has(at) && !wet.has(at));
  furnishHomes(land, home);
  scatter(land, free, country.scattered, chance);
  return evenOut(land, free, country) ? land : undefined;
}

/** Draws countries until one is fair. Each is a little larger than the last, since a crowded one seldom is. */
export function landFor(request: MapRequest, chance: Chance): Land {
  for (let count = 0; count < MOST_ATTEMPTS; count++) {
    const land = attempt({ ...request, scale: request.scale + count * GROWTH }, chance);
    if (land) return land;
  }
  throw new Error(`No fair map was found for ${request.players} players`);
}
