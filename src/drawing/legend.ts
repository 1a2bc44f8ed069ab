import type { Board } from "../chronicle/board.ts";
import { ICONS, type Look, TERRAINS, type Terrain } from "../chronicle/vocabulary.ts";
import type { Address } from "../hex/address.ts";
import type { Value } from "../language/phrase.ts";
import { label } from "../language/say.ts";
import { ORIGIN } from "./geometry.ts";
import { groupedBy } from "./grouped.ts";
import { areas } from "./layers/areas.ts";
import { nameOf } from "./layers/markers.ts";
import { paths } from "./layers/paths.ts";
import { changes } from "./layers/realms.ts";
import { ground, relief } from "./layers/relief.ts";
import { PLAIN, tokensOf } from "./layers/tokens.ts";
import { sea } from "./layers/waters.ts";
import type { MapOptions } from "./map.ts";
import { memory } from "./memory.ts";
import { AREA_NAMES, ICON_NAMES, PATH_NAMES, says, TERRAIN_NAMES } from "./messages.ts";
import { Sheet } from "./sheet.ts";

/** One line of a legend. */
export interface Key {
  /** An SVG that borrows from the map, and so must share its page. */
  readonly swatch: string;
  readonly text: string;
  readonly hexes: readonly Address[];
}

const framed = (markup: string, reach: number, centre = ORIGIN): string =>
  `<svg viewBox="${centre.x - reach} ${centre.y - reach} ${2 * reach} ${2 * reach}" width="32" height="32" aria-hidden="true">${markup}</svg>`;

const swatches = memory<string, string>(200);

/** A sample is drawn as a tiny map, by the same layers as the real one, so that the two cannot differ. */
function sample(id: string, look: Look, terrain: Terrain, extras: Partial<Board> = {}): string {
  return swatches(id + look, () => {
    const addresses = extras.paths
      ? ["A1", "B2"]
      : extras.areas?.[0]?.kind === "territory"
        ? ["A1", "B1", "A2"]
        : ["A1"];
    const tiles = addresses.map((at) => ({ at, terrain }));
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

/** What the signs on this map mean, and no others. */
export function legendOf(options: Omit<MapOptions, "title">): Key[] {
  const sheet = new Sheet(options);
  const { id, look, board, overlay } = sheet;
  const key = (swatch: string, text: Value, hexes: readonly Address[]): Key => ({
    swatch,
    text: label(text, options),
    hexes: [...new Set(hexes)],
  });
  const terrains = groupedBy(sheet.hexes, ({ terrain }) => terrain);
  const markers = groupedBy(overlay.markers, ({ icon }) => icon);
  const tokens = groupedBy(tokensOf(sheet), ({ icon }) => icon);
  return [
    ...TERRAINS.map((terrain) => {
      const courses = terrain === "river" ? board.rivers.flatMap((river) => river.hexes) : [];
      const hexes = [...(terrains.get(terrain) ?? []).map(({ at }) => at), ...courses];
      return hexes.length === 0
        ? undefined
        : key(sample(`${id}-key-${terrain}`, look, terrain), TERRAIN_NAMES[terrain], hexes);
    }),
    ...ICONS.map((icon) => {
      const [group = [], token] = [markers.get(icon), tokens.get(icon)?.[0]];
      const text = wordFor(icon === "battle" ? [] : group, ICON_NAMES[icon], icon === "landmark");
      return (
        token &&
        key(
          framed(`<use href="#${id}-${nameOf(token)}" fill="none"/>`, PLAIN.has(icon) ? 35 : 42),
          text,
          group.map(({ at }) => at),
        )
      );
    }),
    ...Array.from(
      groupedBy(overlay.paths, ({ kind, failed }) => `${kind}${failed ? "-failed" : ""}`),
      ([name, group]) => {
        const [{ kind, failed }] = group;
        const swatch = sample(`${id}-key-${name}`, look, "plains", {
          paths: [{ kind, failed, label: "", hexes: ["A1", "B2"] }],
        });
        return key(
          swatch,
          failed ? says.failed({ what: PATH_NAMES[kind] }) : PATH_NAMES[kind],
          group.flatMap(({ hexes }) => hexes),
        );
      },
    ),
    ...Array.from(
      groupedBy(overlay.areas, ({ kind }) => kind),
      ([kind, group]) => {
        const swatch = sample(`${id}-key-${kind}`, look, "plains", {
          areas: [{ kind, label: "", hexes: ["A1", "B1", "A2"] }],
        });
        return key(
          swatch,
          wordFor(group, AREA_NAMES[kind]),
          group.flatMap(({ hexes }) => hexes),
        );
      },
    ),
    key(sample(`${id}-key-changed`, look, "plains", { changed: ["A1"] }), says.changed(), board.changed),
  ].filter((each): each is Key => !!each?.hexes.length);
}
