import { known } from "../../core/basics/collections.ts";
import { sum } from "../../core/basics/numbers.ts";
import { numbering } from "../../core/edit/writing.ts";
import type { Founding } from "../../core/engine/starter.ts";
import { foldText } from "../../core/language/fold.ts";
import type { Language } from "../../core/language/phrase.ts";
import { terrainIn } from "../../core/language/terrains.ts";
import type { Address } from "../../core/map/address.ts";
import { type Chance, ranked } from "./chance.ts";
import { type Land, landFor, type MapRequest } from "./country.ts";
import type { Namer } from "./names.ts";
import type { MapFile } from "./write.ts";

interface Generated {
  readonly map: Omit<MapFile, "heading">;
  readonly homes: Land["homes"];
  readonly crossroads: Founding["crossroads"];
}

const SMALLEST_NAMED = 3;

/** Names the middle of each great forest, range or sea, where no other name is in the way. */
function nameFeatures(
  land: Land,
  terrain: ReadonlyMap<Address, string>,
  names: Map<Address, string>,
  namer: Namer,
): void {
  const { whole } = land.relief;
  const taken = new Set([...land.homes.flat(), ...land.courses.flat(), ...names.keys()]);
  const regions = [...new Set(terrain.values())]
    .flatMap((kind) => whole.regions(whole.ids.filter((at) => terrain.get(at) === kind)))
    .filter(({ length }) => length >= SMALLEST_NAMED);
  for (const region of ranked(regions, ({ length }) => length)) {
    const isClear = (at: Address): boolean => !taken.has(at) && !whole.neighbours(at).some((next) => names.has(next));
    const [middle] = ranked(region.filter(isClear), (at) => -sum(region.map((other) => whole.distance(at, other))));
    const name = middle && namer.feature(known(terrain, middle));
    if (middle && name) names.set(middle, name);
  }
}

function crossroadsOf({ relief, distances, homes, capitals }: Land): Address | undefined {
  const owned = new Set(homes.flat());
  const free = relief.land.ids.filter((at) => !owned.has(at));
  const remoteness = (at: Address): number => sum(capitals.map((capital) => distances.between(capital, at) ** 2));
  return ranked(free, (at) => distances.nearestTo(at, capitals).length + 1 / remoteness(at))[0];
}

/** A fair map, with a capital of each of these names. */
export function generateMap(
  request: MapRequest,
  towns: readonly string[],
  namer: Namer,
  chance: Chance,
  language: Language = "en",
): Generated {
  const { terrains } = request;
  const land = landFor(request, chance);
  const { whole } = land.relief;
  // Rules with no sea keep its outline, as the edge of the map.
  const sea = terrains.includes("sea") ? whole.ids.filter((at) => !land.terrain.has(at)) : [];
  const terrain = new Map([...land.terrain, ...sea.map((at) => [at, "sea"] as const)]);
  const names = new Map(land.capitals.map((at, seat) => [at, towns[seat] ?? ""]));
  const middle = crossroadsOf(land);
  const crossroads = middle === undefined ? undefined : { at: middle, name: namer.town(namer.root()) };
  if (crossroads) names.set(crossroads.at, crossroads.name);
  nameFeatures(land, terrain, names, namer);
  const used = new Set(terrain.values());
  const legend = legendOf(
    terrains.filter((kind) => used.has(kind)),
    language,
  );
  const keys = new Map(Array.from(terrain, ([at, kind]) => [at, known(legend, kind)]));
  const rivers = land.courses.map((hexes) => ({ name: namer.river(), hexes }));
  const lines = Array.from(legend, ([terrain, key]) => ({ key, terrain }));
  return { map: { layout: whole.layout, legend: lines, keys, rivers, names }, homes: land.homes, crossroads };
}

/** The first two letters of each terrain, or its initials. */
export function legendOf(terrains: readonly string[], language: Language): Map<string, string> {
  const unique = numbering("");
  const lettersOf = (name: string): string => foldText(name.replace(/^(.)\S* /, "$1")).slice(0, 2);
  return new Map(terrains.map((kind) => [kind, unique(lettersOf(terrainIn(kind, language)))]));
}
