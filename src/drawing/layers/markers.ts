import type { Player } from "../../core/chronicle/chronicle.ts";
import { type Icon, PIECE_ICONS } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { ARGENT, legibleOn, lifted } from "../colour.ts";
import { armsKey, charge, edged, shield } from "../emblem.ts";
import { ORIGIN, plus } from "../geometry/plane.ts";
import { centred, iconPath } from "../icon.ts";
import { ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { circle, fill, placed, polygon, shape, stroke } from "../svg.ts";
import type { Token } from "./token.ts";
import { isGlobe, PLAIN } from "./tokens.ts";

const PIECES = new Set<Icon>(PIECE_ICONS);

const BURST = polygon(
  Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, index % 2 ? 26 : 34];
    return { x: Math.sin(angle) * reach, y: Math.cos(angle) * reach };
  }),
);

const picture = (icon: Icon, width: number, colour: string, drop = 0): string =>
  centred(iconPath(icon), width, fill(colour), drop);

/** In ink, in a clearing of bare paper. */
const building = (icon: Icon): string =>
  shape(circle(ORIGIN, 25), fill(ink("paper"), 0.55)) +
  centred(iconPath(icon), 46, `${fill(ink("ink"))} ${stroke(ink("paper"), 70)} paint-order="stroke"`);

const capital = (player: Player): string =>
  placed({ x: 0, y: 7 }, 1.15, shield(player)) +
  edged("M-17-21l-4-19 12 9 9-14 9 14 12-9-4 19q-17-4-34 0z", ink("gold"));

const banner = (player: Player): string =>
  edged("M-2-36l2-5 2 5v72h-4z", ink("pen")) +
  edged("M-19-28h38v50l-19-9-19 9zM-23-31h46v3h-46z", player.colour) +
  placed({ x: 0, y: -7 }, 1, charge(player, 31));

const counter = (icon: Icon, colour: string, radius: number): string =>
  edged(circle(ORIGIN, radius), colour) + picture(icon, Math.round(radius * 1.45), legibleOn(colour));

/** Rings of light, brightest at the heart, where its flux is written. One that is a home has rays. */
const globe = (glow: string, isHome: boolean): string =>
  [
    ...[44, 38, 33].map((radius) => shape(circle(ORIGIN, radius), fill(glow, 0.16))),
    isHome
      ? shape("M0-45l9 23 21-8-8 21 23 9-23 9 8 21-21-8-9 23-9-23-21 8 8-21-23-9 23-9-8-21 21 8z", fill(glow))
      : "",
    shape(circle(ORIGIN, 28), `${fill(glow)} ${stroke(ARGENT, 1.5)}`),
    ...[25, 21, 16].map((radius) => shape(circle({ x: -1, y: -2 }, radius), fill(ARGENT, 0.3))),
    shape("M-21-9q4-11 15-14", stroke("#fff", 3)),
  ].join("");

const MOONLIGHT = "#9fb4ff";

/** Centred on the origin, and about 60 units across. */
export function drawToken({ icon, player }: Pick<Token, "icon" | "player">): string {
  const arms = player ? placed({ x: -24, y: 22 }, 0.42, shield(player)) : "";
  if (!icon) return player ? shield(player) : "";
  if (icon === "capital" && player) return capital(player);
  if (icon === "army" && player) return banner(player);
  if (isGlobe(icon)) return globe(player ? lifted(player.colour, 0.24) : MOONLIGHT, icon === "home-globe") + arms;
  if (PLAIN.has(icon) || icon === "capital") return building(icon);
  if (PIECES.has(icon)) return counter(icon, player?.colour ?? ARGENT, icon === "wizard" ? 31 : 26) + arms;
  if (icon === "battle") return edged(BURST, ink("alarm")) + picture(icon, 38, ARGENT);
  return edged("M0-32l32 32-32 32-32-32z", ink("lit")) + picture(icon, 34, ink("ink")) + arms;
}

export const tokenKey = ({ icon, player }: Token): string => `${icon ?? "arms"}${player ? `-${armsKey(player)}` : ""}`;

export const markers = (tokens: readonly Token[], sheet: Sheet): string =>
  tokens
    .map((token) => {
      const stamp = (at: Point): string =>
        sheet.stamp(tokenKey(token), at, () => `<g class="map-token">${drawToken(token)}</g>`);
      return token.scale === 1 ? stamp(token) : placed(token, token.scale, stamp(ORIGIN));
    })
    .join("");

/** A globe's number is written in its heart, and any other on a disc at the shoulder. */
export const badgeOf = (token: Token): Point =>
  isGlobe(token.icon) ? token : plus(token, { x: 22, y: -21 }, token.scale);

export const badges = (tokens: readonly Token[]): string =>
  tokens
    .filter(({ icon, badge }) => badge !== undefined && !isGlobe(icon))
    .map((token) => edged(circle(badgeOf(token), 15), ink("gold")))
    .join("");
