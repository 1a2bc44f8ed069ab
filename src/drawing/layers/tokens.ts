import { groupedBy } from "../../core/basics/collections.ts";
import type { Marker } from "../../core/chronicle/board.ts";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { BUILDING_ICONS, EFFECT_ICONS, ICONS, type Icon } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { gap, heading, ORIGIN, plus } from "../geometry/plane.ts";
import { holderOf } from "../holders.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { signsOf } from "./places/signs.ts";
import type { Token } from "./token.ts";

/** A place in a hex, from its centre. */
type Seat = Point & { readonly scale: number };
type Standing = ReadonlyMap<string, readonly Marker[]>;

const EFFECTS = new Set<Icon>(EFFECT_ICONS);

export const isGlobe = (icon: Icon | undefined): boolean => icon === "globe" || icon === "home-globe";

/** These look the same whoever holds them. */
export const PLAIN = new Set<Icon>(BUILDING_ICONS.filter((icon) => icon !== "capital" && !isGlobe(icon)));

/** Up to three stand abreast, the first in the middle; more share a ring, the smaller the more they are. */
function seatAmong(count: number, index: number): Seat {
  if (count === 1) return { x: 0, y: 0, scale: 1 };
  if (count === 2) return { x: index ? 21 : -21, y: 0, scale: 0.8 };
  if (count === 3) return index ? { x: index === 1 ? -35 : 35, y: 6, scale: 0.6 } : { x: 0, y: 0, scale: 0.78 };
  const angle = Math.PI * (1.08 + (2 * index) / count);
  return { x: 30 * Math.cos(angle), y: 30 * Math.sin(angle), scale: Math.max(0.4, 0.98 - 0.085 * count) };
}

/** Places on the rim, best first. The foot comes last, since it is for the name. */
// biome-ignore format: points read best in a row
const RIM: readonly Point[] = [
  { x: 36, y: -24 }, { x: -36, y: -24 }, { x: 42, y: 14 }, { x: 0, y: -42 }, { x: -42, y: 14 }, { x: 0, y: 40 },
];

/** Those where an arrow lands, or that would hide a number, are left until the last. */
function rimOf(hex: DrawnTile, sheet: Sheet, numbers: readonly Point[]): Seat[] {
  const sources = sheet.overlay.paths.flatMap(({ hexes }) =>
    hexes.at(-1) === hex.at ? sheet.find(hexes.slice(-2, -1)) : [],
  );
  const taken = [...numbers, ...sources.map((source) => plus(ORIGIN, heading(hex, source), 42))];
  const isHit = (spot: Point): number => Number(taken.some((point) => gap(point, spot) < 34));
  return RIM.toSorted((a, b) => isHit(a) - isHit(b)).map((spot) => ({ ...spot, scale: 0.58 }));
}

/** What stands on a hex has its middle, and what befell it is pinned to the rim, or has the middle if that is free. */
function arranged(hex: DrawnTile, markers: readonly Marker[], sheet: Sheet): Token[] {
  const sorted = markers.toSorted((a, b) => ICONS.indexOf(a.icon) - ICONS.indexOf(b.icon));
  const standing = sorted.filter(({ icon }) => !EFFECTS.has(icon)).length || 1;
  // A night sky is mostly empty, so its few lights can be large.
  const size = sheet.look === "night" ? 1.45 : 1;
  const middle = plus(hex, { x: 0, y: hex.name ? -5 : 0 });
  const numbers = sorted.flatMap(({ badge }, index) => (badge === undefined ? [] : seatAmong(standing, index)));
  const rim = sorted.length > standing ? rimOf(hex, sheet, numbers) : [];
  return sorted.map(({ icon, player, badge }, index) => {
    const isCentral = index < standing;
    const seat = rim[(index - standing) % RIM.length] ?? seatAmong(standing, index);
    const scale = seat.scale * (EFFECTS.has(icon) ? (isCentral ? 0.8 : 1) * Math.sqrt(size) : size);
    const holder = player ?? (icon === "capital" ? holderOf(hex) : undefined);
    const { x, y } = plus(middle, seat, isCentral ? size : 1);
    return { x, y, icon, scale, badge, player: PLAIN.has(icon) ? undefined : sheet.players.get(holder) };
  });
}

const inCorner = (hex: DrawnTile, player: Player | undefined, scale: number): Token => ({
  ...plus(hex, { x: -36, y: 14 }),
  icon: undefined,
  player,
  scale,
});

/** Each stretch of a realm that has no capital bears its shield, on its emptiest and most inland hex. */
function shields(sheet: Sheet, standing: Standing): Token[] {
  const owned = new Map(sheet.hexes.filter((hex) => holderOf(hex) !== undefined).map((hex) => [hex.at, hex]));
  const kin = (hex: DrawnTile): DrawnTile[] =>
    sheet.geometry
      .bordering(hex.at)
      .map((at) => owned.get(at))
      .filter((next): next is DrawnTile => next !== undefined && holderOf(next) === holderOf(hex));
  const seen = new Set<DrawnTile>();
  const tokens: Token[] = [];
  for (const start of owned.values()) {
    if (seen.has(start)) continue;
    const region = new Set([start]);
    let best = { hex: start, merit: -Infinity };
    let hasCapital = false;
    for (const hex of region) {
      const neighbours = kin(hex);
      for (const next of neighbours) region.add(next);
      seen.add(hex);
      const markers = standing.get(hex.at);
      hasCapital ||= markers?.some(({ icon }) => icon === "capital") ?? false;
      const merit = neighbours.length - (markers ? 10 : 0);
      if (merit > best.merit) best = { hex, merit };
    }
    if (hasCapital) continue;
    const { at, x, y } = best.hex;
    const player = sheet.players.get(holderOf(start));
    tokens.push(standing.has(at) ? inCorner(best.hex, player, 0.5) : { x, y, icon: undefined, player, scale: 0.8 });
  }
  return tokens;
}

/** Claimed ground bears its claimant's shield, on a free hex if it has one. */
const claims = (sheet: Sheet, standing: Standing): Token[] =>
  sheet.overlay.areas.flatMap(({ kind, hexes, player }) => {
    const ground = kind === "claimed" && sheet.players.has(player) ? sheet.find(hexes) : [];
    const hex = ground.find(({ at }) => !standing.has(at)) ?? ground[0];
    return hex && sheet.shows(hex) ? [inCorner(hex, sheet.players.get(player), 0.75)] : [];
  });

export function tokensOf(sheet: Sheet): Token[] {
  if (sheet.placeMap) return signsOf(sheet);
  const standing = groupedBy(sheet.overlay.markers, ({ at }) => at);
  const markers = sheet.hexes.flatMap((hex) => {
    const here = standing.get(hex.at);
    return here ? arranged(hex, here, sheet) : [];
  });
  return [...claims(sheet, standing), ...markers, ...shields(sheet, standing)];
}
