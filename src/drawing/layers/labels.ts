import { groupedBy } from "../../core/basics/collections.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { SABLE } from "../colour.ts";
import { ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { escaped, fill, stroke } from "../svg.ts";
import { badgeOf } from "./markers.ts";
import type { Token } from "./token.ts";
import { isGlobe } from "./tokens.ts";

/** Words centred on a point of their baseline. */
export interface Label extends Point {
  readonly text: string;
  readonly kind: keyof typeof SCRIPTS;
  /** How far it drops below that point, in ems, as the second line of a name does. */
  readonly drop?: number;
  /** Its size, as a share of the usual one. */
  readonly scale?: number;
}

/** `halo` is the width of the bare paper left about the letters. */
export const SCRIPTS = {
  address: { size: 13, colour: ink("pen"), halo: 3.5 },
  margin: { size: 21, colour: ink("pen"), halo: 0 },
  river: { size: 19, colour: ink("shore"), halo: 5 },
  place: { size: 21, colour: ink("ink"), halo: 6 },
  crowded: { size: 15, colour: ink("ink"), halo: 4.5 },
  name: { size: 27, colour: ink("ink"), halo: 6.5 },
  tag: { size: 19, colour: ink("pen"), halo: 5 },
  far: { size: 27, colour: ink("ink"), halo: 7 },
  badge: { size: 22, colour: SABLE, halo: 0 },
};

const FAMILIES: Record<Look, string> = {
  parchment: "'EB Garamond',Georgia,serif",
  tactical: "Rajdhani,system-ui,sans-serif",
  night: "'EB Garamond',Georgia,serif",
};

/** Breaks at the space nearest its middle. */
function halved(name: string): string[] {
  const breaks = Array.from(name.matchAll(/[ -]/g), ({ index }) => index + 1);
  const [cut] = breaks.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  return cut ? [name.slice(0, cut).trim(), name.slice(cut)] : [name];
}

/** The mean width of a letter, in ems. */
export const LETTER = 0.47;

/** A name keeps to the width that it is given: a little smaller if that will do, and otherwise on two lines. */
function fitted(name: string, kind: Label["kind"], at: Point, room: number): Label[] {
  const shareOf = (text: string): number => room / (text.length * LETTER * SCRIPTS[kind].size);
  const lines = shareOf(name) < 0.8 ? halved(name) : [name];
  const scale = Math.max(0.7, Math.min(lines.length > 1 ? 0.85 : 1, ...lines.map(shareOf)));
  return lines.map((text, line) => ({ kind, text, ...at, scale, drop: 0.85 * line - 0.45 * (lines.length - 1) }));
}

/** A river's name goes by the middle of its course, on a hex that has no name or marker. */
function riverNames(sheet: Sheet): Label[] {
  const taken = new Set(sheet.overlay.markers.map(({ at }) => at));
  return sheet.board.rivers.flatMap(({ name, hexes }) => {
    const free = sheet.find(hexes).filter((hex) => !hex.name && !taken.has(hex.at) && hex.terrain !== "sea");
    const hex = free[free.length >> 1];
    return hex && sheet.shows(hex) ? [{ kind: "river", text: name, x: hex.x, y: hex.y + 38 }] : [];
  });
}

export const badgeLabels = (tokens: readonly Token[]): Label[] =>
  tokens
    .filter(({ badge }) => badge !== undefined)
    .map((token) => {
      const { x, y } = badgeOf(token);
      const scale = isGlobe(token.icon) ? 1.8 * token.scale : 1;
      return { kind: "badge", text: String(token.badge), x, y, drop: 0.31, scale };
    });

export function hexNames(sheet: Sheet): Label[] {
  // Where most hexes have a name, names at full size would bury the map.
  const isCrowded = [...sheet.all.values()].filter(({ name }) => name).length > sheet.all.size / 4;
  const [kind, depth] = isCrowded ? (["crowded", 44] as const) : (["place", 50] as const);
  const room = sheet.geometry.nameWidth;
  const places = sheet.hexes.flatMap(({ name, x, y }) => (name ? fitted(name, kind, { x, y: y + depth }, room) : []));
  return [...riverNames(sheet), ...places];
}

function textOf({ kind, text, x, y, drop, scale = 1 }: Label): string {
  const dropped = drop ? ` dy="${+drop.toFixed(2)}em"` : "";
  const scaled = scale === 1 ? "" : ` font-size="${Math.round(scale * 100)}%"`;
  const halo = kind === "far" ? ` stroke-width="${Math.round(SCRIPTS.far.halo * scale)}"` : "";
  return `<text x="${Math.round(x)}" y="${Math.round(y)}"${dropped}${scaled}${halo}>${escaped(text)}</text>`;
}

/** As text, for a browser, which has the site's fonts. */
export function written(labels: readonly Label[], look: Look): string {
  const groups = Array.from(
    groupedBy(labels, ({ kind }) => kind),
    ([kind, group]) => {
      const { size, colour, halo } = SCRIPTS[kind];
      const paint = `${fill(colour)} ${stroke(ink("paper"), halo, 0.85)}`;
      const slant =
        (kind === "river" || kind === "tag") && look !== "tactical" ? ' font-style="italic" font-weight="400"' : "";
      return `<g class="map-${kind}" font-size="${size}"${slant} ${paint}>${group.map(textOf).join("")}</g>`;
    },
  );
  return `<g font-family="${FAMILIES[look]}" font-weight="600" text-anchor="middle" paint-order="stroke" style="font-variant-numeric:lining-nums">${groups.join("")}</g>`;
}
