import { groupedBy } from "../core/basics/collections.ts";
import type { Board } from "../core/chronicle/board.ts";
import { ICONS, type Look, TERRAINS, type Terrain } from "../core/chronicle/vocabulary.ts";
import type { Value } from "../core/language/phrase.ts";
import { label } from "../core/language/say.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { framed, type LegendKey, type Unworded } from "./key.ts";
import { areas } from "./layers/areas.ts";
import { tokenKey } from "./layers/markers.ts";
import { paths } from "./layers/paths.ts";
import { changes } from "./layers/realms.ts";
import { ground, relief } from "./layers/relief.ts";
import { PLAIN, tokensOf } from "./layers/tokens.ts";
import { sea } from "./layers/waters.ts";
import type { MapOptions } from "./map.ts";
import { AREA_NAMES, ICON_NAMES, PATH_NAMES, says, TERRAIN_NAMES } from "./messages.ts";
import { gildingKey, LABEL, placeLegend } from "./place-keys.ts";
import { recentlyUsed } from "./recently-used.ts";
import { Sheet } from "./sheet.ts";
import { hexesOf } from "./territory.ts";

const swatches = recentlyUsed<string, string>(200);

function hexesUnder({ paths, areas }: Partial<Board>): PlaceId[] {
  if (paths) return ["A1", "B2"];
  return areas?.[0]?.kind === "territory" ? ["A1", "B1", "A2"] : ["A1"];
}

/** A sample is drawn as a tiny map, by the same layers as the real one, so that the two cannot differ. */
export function sample(id: string, look: Look, terrain: Terrain, extras: Partial<Board> = {}): string {
  return swatches(id + look, () => {
    const tiles = hexesUnder(extras).map((at) => ({ at, terrain }));
    const board: Board = {
      layout: "flat-even",
      tiles,
      rivers: [],
      markers: [],
      paths: [],
      areas: [],
      changed: [],
      ...extras,
    };
    const sheet = new Sheet({ board, players: [], look, id });
    if (extras.paths) return framed(sheet.layered(paths(sheet)), 64, { x: 48, y: 74 });
    if (tiles.length > 1) return framed(sheet.layered(areas(sheet)), 64, { x: 42, y: 52 });
    const layers = [ground(sheet), sea(sheet), relief(sheet, sheet.hexes), areas(sheet), changes(sheet)];
    return framed(sheet.layered(...layers), 58);
  });
}

/** A longer label is a sentence about one event, not the name of a sign. */
const LONGEST_NAME = 28;

/** The rules' own word where they use just one, and ours otherwise. */
function wordFor(things: readonly { label: string }[], ours: Value, isListed = false): Value {
  const labels = [...new Set(things.map((thing) => thing.label))];
  const areNames = labels.every((text) => text.length <= LONGEST_NAME && !text.endsWith("."));
  return areNames && labels.length > 0 && labels.length <= (isListed ? 3 : 1) ? labels.join(", ") : ours;
}

function terrainKeys({ id, look, board, hexes: all }: Sheet): Unworded[] {
  const terrains = groupedBy(all, ({ terrain }) => terrain);
  return TERRAINS.flatMap((terrain) => {
    const courses = terrain === "river" ? board.rivers.flatMap((river) => river.hexes) : [];
    const hexes = [...(terrains.get(terrain) ?? []).map(({ at }) => at), ...courses];
    if (hexes.length === 0) return [];
    // The club's picture has signs of its own, and ours are only where the land is unknown or has changed.
    const isOurs = !board.picture || terrain === "fog" || hexes.some((at) => board.picture?.outdated.includes(at));
    return {
      swatch: isOurs ? sample(`${id}-key-${terrain}`, look, terrain) : LABEL,
      text: TERRAIN_NAMES[terrain],
      hexes,
    };
  });
}

function markerKeys(sheet: Sheet): Unworded[] {
  const markers = groupedBy(sheet.overlay.markers, ({ icon }) => icon);
  const tokens = groupedBy(tokensOf(sheet), ({ icon }) => icon);
  return ICONS.flatMap((icon) => {
    const token = tokens.get(icon)?.[0];
    if (!token) return [];
    const group = markers.get(icon) ?? [];
    return {
      swatch: framed(`<use href="#${sheet.id}-${tokenKey(token)}" fill="none"/>`, PLAIN.has(icon) ? 35 : 42),
      text: wordFor(icon === "battle" ? [] : group, ICON_NAMES[icon], icon === "landmark"),
      hexes: group.map(({ at }) => at),
    };
  });
}

function pathKeys({ id, look, overlay }: Sheet): Unworded[] {
  const groups = groupedBy(overlay.paths, ({ kind, failed }) => (failed ? `${kind}-failed` : kind));
  return Array.from(groups, ([name, group]) => {
    const [{ kind, failed }] = group;
    const path = { kind, failed, label: "", hexes: ["A1", "B2"] };
    return {
      swatch: sample(`${id}-key-${name}`, look, "plains", { paths: [path] }),
      text: failed ? says.failed({ what: PATH_NAMES[kind] }) : PATH_NAMES[kind],
      hexes: group.flatMap(({ hexes }) => hexes),
    };
  });
}

function areaKeys({ id, look, overlay, board }: Sheet): Unworded[] {
  const groups = groupedBy(overlay.areas, ({ kind }) => kind);
  return Array.from(groups, ([kind, group]) => ({
    swatch: sample(`${id}-key-${kind}`, look, "plains", { areas: [{ kind, label: "", hexes: ["A1", "B1", "A2"] }] }),
    text: wordFor(group, AREA_NAMES[kind]),
    hexes: group.flatMap((area) => hexesOf(area, board)),
  }));
}

const changedKey = ({ id, look, board }: Sheet): Unworded => ({
  swatch: sample(`${id}-key-changed`, look, "plains", { changed: ["A1"] }),
  text: says.changed(),
  hexes: board.changed,
});

const worded = (keys: readonly Unworded[], options: Omit<MapOptions, "title">): LegendKey[] =>
  keys
    .filter(({ hexes }) => hexes.length > 0)
    .map(({ swatch, text, hexes }) => ({ swatch, text: label(text, options), hexes: [...new Set(hexes)] }));

/** The sign of what changed this turn, if anything did. */
export function changesKey(options: Omit<MapOptions, "title">): LegendKey | undefined {
  const sheet = new Sheet(options);
  return worded([sheet.placeMap ? gildingKey(sheet) : changedKey(sheet)], options)[0];
}

/** What the other signs on this map mean, and no more. */
export function legendOf(options: Omit<MapOptions, "title">): LegendKey[] {
  const sheet = new Sheet(options);
  const lands = sheet.placeMap ? [] : terrainKeys(sheet);
  return worded(
    [...lands, ...placeLegend(sheet), ...markerKeys(sheet), ...pathKeys(sheet), ...areaKeys(sheet)],
    options,
  );
}
