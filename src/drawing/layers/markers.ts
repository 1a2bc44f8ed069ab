import type { Marker } from "../../chronicle/board.ts";
import type { Player } from "../../chronicle/chronicle.ts";
import { BUILDING_ICONS, ICONS, type Icon, PIECE_ICONS } from "../../chronicle/vocabulary.ts";
import type { Point } from "../../hex/layout.ts";
import { ARGENT, legibleOn } from "../colour.ts";
import { charge, field, shield } from "../emblem.ts";
import { centresAround, keyOf, ORIGIN, plus } from "../geometry.ts";
import { groupedBy } from "../grouped.ts";
import { centred, outlineOf } from "../icon.ts";
import { ink } from "../palette.ts";
import type { Hex, Sheet } from "../sheet.ts";
import { circle, fill, placed, polygon, shape, stroke } from "../svg.ts";

/** A marker in its place. One with no icon is a realm's shield. */
export interface Token extends Point {
  readonly icon: Icon | undefined;
  readonly player: Player | undefined;
  readonly scale: number;
  readonly badge?: number | undefined;
}

const BUILDINGS = new Set<Icon>(BUILDING_ICONS);
const PIECES = new Set<Icon>(PIECE_ICONS);

const BURST = polygon(
  Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, index % 2 ? 26 : 34];
    return { x: Math.sin(angle) * reach, y: Math.cos(angle) * reach };
  }),
);

const picture = (icon: Icon, width: number, colour: string, drop = 0): string =>
  centred(outlineOf(icon), width, fill(colour), drop);

/** In ink, in a clearing of bare paper. */
const building = (icon: Icon): string =>
  shape(circle(ORIGIN, 25), fill(ink("paper"), 0.55)) +
  centred(outlineOf(icon), 46, `${fill(ink("ink"))} ${stroke(ink("paper"), 70)} paint-order="stroke"`);

const capital = (player: Player): string =>
  placed({ x: 0, y: 7 }, 1.15, shield(player)) +
  field("M-17-21l-4-19 12 9 9-14 9 14 12-9-4 19q-17-4-34 0z", ink("gold"));

const banner = (player: Player): string =>
  field("M-2-36l2-5 2 5v72h-4z", ink("pen")) +
  field("M-19-28h38v50l-19-9-19 9zM-23-31h46v3h-46z", player.colour) +
  placed({ x: 0, y: -7 }, 1, charge(player, 31));

const counter = (icon: Icon, colour: string, radius: number): string =>
  field(circle(ORIGIN, radius), colour) + picture(icon, Math.round(radius * 1.45), legibleOn(colour));

const globe = (icon: Icon, glow: string): string =>
  shape(circle(ORIGIN, 33), `${fill(glow, 0.3)} ${stroke(glow, 14, 0.14)}`) +
  shape(circle(ORIGIN, 27), `${fill(ink("paper"))} ${stroke(glow, 3)}`) +
  picture(icon, 40, ink("ink"));

/** Centred on the origin, and about 60 units across. */
export function drawToken({ icon, player }: Pick<Token, "icon" | "player">, sheet: Sheet): string {
  const arms = player ? placed({ x: -21, y: 18 }, 0.46, shield(player)) : "";
  if (!icon) return player ? shield(player) : "";
  if (icon === "capital" && player) return capital(player);
  if (icon === "army" && player) return banner(player);
  if (icon === "globe" || icon === "home-globe")
    return globe(icon, player ? sheet.tint(player.id) : ink("gold")) + arms;
  if (BUILDINGS.has(icon)) return building(icon);
  if (PIECES.has(icon)) return counter(icon, player?.colour ?? ARGENT, icon === "wizard" ? 30 : 26) + arms;
  if (icon === "battle") return field(BURST, ink("alarm")) + picture(icon, 38, ARGENT);
  return field("M0-32l32 32-32 32-32-32z", ink("lit")) + picture(icon, 34, ink("ink")) + arms;
}

/** Buildings look the same whoever holds them. */
export const nameOf = ({ icon, player }: Token): string =>
  `${icon ?? "arms"}${player ? `-${player.emblem}${player.colour.slice(1)}` : ""}`;

const isPlain = (icon: Icon): boolean => BUILDINGS.has(icon) && !["capital", "globe", "home-globe"].includes(icon);

/** Several markers share their hex in a ring, the smaller the more they are. */
function arranged(hex: Hex, markers: readonly Marker[], sheet: Sheet): Token[] {
  const count = markers.length;
  const [reach, scale] = count === 1 ? [0, 1] : [Math.min(32, 17 + 2.6 * count), Math.max(0.4, 0.98 - 0.085 * count)];
  return markers
    .toSorted((a, b) => ICONS.indexOf(a.icon) - ICONS.indexOf(b.icon))
    .map(({ icon, player, badge }, index) => {
      const angle = Math.PI * (1.08 + (2 * index) / count);
      const holder = player ?? (icon === "capital" ? hex.owner : undefined);
      const { x, y } = plus(hex, { x: Math.cos(angle), y: Math.sin(angle) }, reach);
      return { x, y, icon, scale, badge, player: isPlain(icon) ? undefined : sheet.players.get(holder) };
    });
}

/** Each stretch of a realm that has no capital bears its shield, on its emptiest and most inland hex. */
function shields(sheet: Sheet, standing: ReadonlyMap<string, readonly Marker[]>): Token[] {
  const owned = new Map(sheet.hexes.filter(({ owner }) => owner !== undefined).map((hex) => [keyOf(hex), hex]));
  const kin = (hex: Hex): Hex[] =>
    centresAround(hex, sheet.layout)
      .map((centre) => owned.get(keyOf(centre)))
      .filter((next): next is Hex => next?.owner === hex.owner);
  const seen = new Set<Hex>();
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
    const isCrowded = standing.has(best.hex.at);
    const { x, y } = isCrowded ? plus(best.hex, { x: -33, y: -20 }) : best.hex;
    tokens.push({ x, y, icon: undefined, player: sheet.players.get(start.owner), scale: isCrowded ? 0.5 : 0.8 });
  }
  return tokens;
}

export function tokensOf(sheet: Sheet): Token[] {
  const standing = groupedBy(sheet.overlay.markers, ({ at }) => at);
  const markers = sheet.hexes.flatMap((hex) => {
    const here = standing.get(hex.at);
    return here ? arranged(hex, here, sheet) : [];
  });
  return [...markers, ...shields(sheet, standing)];
}

export const markers = (tokens: readonly Token[], sheet: Sheet): string =>
  tokens
    .map((token) => {
      const stamp = (at: Point): string => sheet.stamp(nameOf(token), at, () => drawToken(token, sheet));
      return token.scale === 1 ? stamp(token) : placed(token, token.scale, stamp(ORIGIN));
    })
    .join("");

export const badgeOf = (token: Token): Point => plus(token, { x: 22, y: -21 }, token.scale);

export const badges = (tokens: readonly Token[]): string =>
  tokens.map((token) => (token.badge === undefined ? "" : field(circle(badgeOf(token), 15), ink("gold")))).join("");
