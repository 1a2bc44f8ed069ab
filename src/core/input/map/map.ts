import type { MapShape, Place, River } from "../../chronicle/board.ts";
import { LOOKS, type Look } from "../../chronicle/vocabulary.ts";
import { fold } from "../../language/fold.ts";
import { type Address, addressOf } from "../../map/address.ts";
import { Grid } from "../../map/grid.ts";
import type { Layout } from "../../map/layout.ts";
import type { Topology } from "../../map/topology.ts";
import { distinct, keyed, list, mapping } from "../fields/collections.ts";
import { type Field, read, refuse } from "../fields/field.ts";
import { textOr } from "../fields/texts.ts";
import { anything, hex, named, text, word } from "../fields/values.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/map.ts";
import { things } from "../messages/values.ts";
import { error, type Problem, Unreadable } from "../problem.ts";
import { Slot } from "../slot.ts";
import { Spelling, spellingOf } from "../words/spelling.ts";
import type { Node } from "../yaml/node.ts";
import { picture } from "./picture.ts";
import { type Features, featureKeys, featuresOf, placeKeys, readPlaces } from "./places.ts";

export interface CampaignMap {
  readonly grid: Topology;
  readonly shape: MapShape;
  readonly places?: Place[] | undefined;
  readonly terrain: ReadonlyMap<Address, string>;
  readonly rivers: readonly River[];
  readonly riverHexes: ReadonlySet<Address>;
  readonly names: ReadonlyMap<Address, string>;
  readonly features: ReadonlyMap<Address, Features>;
  /** Where the GM has chosen one, in place of the system's. */
  readonly look?: Look | undefined;
  readonly addresses: Spelling;
}

const layout = word(
  spellingOf<Layout>(says.aLayout(), {
    "flat-even": { en: "flat-even", fr: "plat-pair" },
    "flat-odd": { en: "flat-odd", fr: "plat-impair" },
    "pointy-even": { en: "pointy-even", fr: "pointu-pair" },
    "pointy-odd": { en: "pointy-odd", fr: "pointu-impair" },
  }),
);
const rivers = keyed(text, distinct(list(hex)));
const hexes = keyed(hex, textOr("name", mapping({ name: text }), text));
const featuredHexes = keyed(hex, textOr("name", mapping({}, featureKeys), text));
const FRENCH_LOOKS = { parchment: "parchemin", tactical: "tactique", night: "nuit" };
const look = word(
  new Spelling(says.aLook(), LOOKS, (one) => [FRENCH_LOOKS[one]]).writtenAs((one) => FRENCH_LOOKS[one]),
);

export const mapKeys: Field<unknown> = mapping(
  {},
  {
    grid: text,
    legend: keyed(text, named("terrain")),
    layout,
    rivers,
    hexes: featuredHexes,
    places: placeKeys,
    look,
    picture,
  },
);

/** The words of the grid, each with its address and where it stands in the file. */
function* cellsOf(grid: Slot): Generator<{ word: string; at: Address; offset: number }> {
  const node = grid.node as Node;
  const typed = node.source.text.slice(node.start, node.end);
  if (node.kind !== "scalar" || (node.text.trim().split("\n").length === 1 && typed.trim().includes("\n"))) {
    refuse(grid, says.gridNeedsBar());
  }
  const rows = node.text.split("\n").filter((row) => row.trim() !== "");
  let reached = 0;
  for (const [row, line] of rows.entries()) {
    for (const [column, word] of line.trim().split(/\s+/).entries()) {
      if (Math.max(row, column) >= LIMITS.side) refuse(grid, says.tooLong({ most: LIMITS.side }));
      reached = Math.max(typed.indexOf(word, reached), reached) + word.length;
      if (word !== ".") yield { word, at: addressOf({ column, row }), offset: node.start + reached - word.length };
    }
  }
}

function terrainOf(slot: Slot, terrains: Spelling): Map<Address, string> {
  const legend = slot.at("legend").isWritten ? read(keyed(text, named("terrain")), slot.at("legend")) : [];
  const byKey = new Map(Array.from(legend, ([key, terrain]) => [fold(key), terrain]));
  const found = new Map<Address, string>();
  const unknown = new Map<string, Problem>();
  for (const { word, at, offset } of cellsOf(slot.at("grid"))) {
    const terrain = byKey.get(fold(word)) ?? terrains.find(word);
    if (terrain) found.set(at, terrain);
    else if (!unknown.has(word)) {
      const message = says.unknownTerrain({ word, at, terrains: terrains.shown });
      unknown.set(word, error({ source: slot.source, offset }, message));
    }
    if (found.size + unknown.size > LIMITS.hexes) refuse(slot.at("grid"), says.tooMany({ most: LIMITS.hexes }));
  }
  if (unknown.size > 0) throw new Unreadable([...unknown.values()]);
  return found.size > 0 ? found : refuse(slot.at("grid"), says.noHexes());
}

function checkRivers(slot: Slot, grid: Grid, courses: readonly River[]): void {
  const problems = courses.flatMap(({ name, hexes }) =>
    hexes.flatMap((to, index) => {
      const from = hexes[index - 1];
      if (!from || grid.touch(from, to)) return [];
      return [error(slot.at(name).at(index), says.riverJumps({ name, from, to, near: grid.neighbours(from) }))];
    }),
  );
  if (problems.length > 0) throw new Unreadable(problems);
}

export function mapOf(
  grid: Grid,
  terrain: ReadonlyMap<Address, string> = new Map(),
  courses: readonly River[] = [],
  names: ReadonlyMap<Address, string> = new Map(),
): CampaignMap {
  const riverHexes = new Set(courses.flatMap((river) => river.hexes));
  const shape = { layout: grid.layout };
  const addresses = new Spelling(things.hex, grid.ids, undefined, (at) => [names.get(at) ?? at]);
  return { grid, shape, terrain, rivers: courses, riverHexes, names, features: new Map(), addresses };
}

const outline = mapping(
  { grid: anything },
  { layout, legend: anything, rivers: anything, hexes: anything, look, picture: anything },
);
const features = mapping(
  {},
  { grid: anything, layout: anything, legend: anything, rivers, hexes: anything, look, picture: anything },
);
const ofPlaces = mapping({ places: anything }, { look, picture: anything });

function readMapOfPlaces(root: Slot, hasPlaces: boolean): CampaignMap {
  if (!hasPlaces) refuse(root.at("places"), says.needsHexes());
  if (root.at("grid").node) refuse(root.at("places"), says.gridOrPlaces());
  const { places, look } = read(ofPlaces, root);
  return { ...readPlaces(places), look, shape: {}, terrain: new Map(), rivers: [], riverHexes: new Set() };
}

/** Read twice: the addresses that rivers and names use exist only once the grid is known. */
export function readMap(node: Node, terrains: Spelling, hasPlaces = false): CampaignMap {
  if (Slot.root(node).at("places").node) return readMapOfPlaces(Slot.root(node), hasPlaces);
  const first = read(outline, Slot.root(node, "en", { terrain: terrains }));
  const terrain = terrainOf(first.slot, terrains);
  const grid = new Grid(first.layout ?? "flat-even", terrain.keys());
  const second = read(features, Slot.root(node, "en", { hex: mapOf(grid).addresses }));
  const courses = Array.from(second.rivers ?? [], ([name, course]) => ({ name, hexes: course }));
  checkRivers(second.slot.at("rivers"), grid, courses);
  courses.sort((a, b) => (a.name < b.name ? -1 : 1));
  const written = second.hexes
    ? [...read<Map<Address, Partial<Features> & { name?: string }>>(hasPlaces ? featuredHexes : hexes, second.hexes)]
    : [];
  const names = new Map(written.flatMap(([at, { name }]) => (name === undefined ? [] : [[at, name] as const])));
  const map = { ...mapOf(grid, terrain, courses, names), look: first.look };
  if (!hasPlaces) return map;
  return { ...map, features: new Map(written.map(([at, keys]) => [at, featuresOf(keys)])) };
}
