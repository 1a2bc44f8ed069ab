import type { Size } from "../../core/chronicle/pictures.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { boxAround, ORIGIN, plus } from "../geometry/plane.ts";
import { badgeLabels } from "../layers/labels.ts";
import { land, landKey } from "../layers/land.ts";
import { badges, drawToken, tokenKey } from "../layers/markers.ts";
import { paths } from "../layers/paths.ts";
import { legibleNames } from "../layers/places/names.ts";
import { politics } from "../layers/realms.ts";
import type { Token } from "../layers/token.ts";
import { tokensOf } from "../layers/tokens.ts";
import { recentlyUsed } from "../recently-used.ts";
import type { Sheet } from "../sheet.ts";
import { placed, viewBox } from "../svg.ts";
import { lettered } from "./lettering.ts";
import { type Canvas, canvasOf, paste, pictured, type Sprite, spriteOf } from "./pixels.ts";

/** Something drawn once and pasted often, and where its corner lies from its origin. */
interface Stamp extends Sprite {
  readonly offset: Point;
}

const stamps = recentlyUsed<string, Promise<Stamp>>(1500);

/** `box` is the part of the markup to keep, in its own units. */
export function stampOf(
  name: string,
  sheet: Pick<Sheet, "look">,
  box: Box,
  scale: number,
  draw: () => string,
): Promise<Stamp> {
  return stamps(`${sheet.look} ${scale} ${name}`, async () => {
    const size = { width: Math.ceil(box.width * scale) || 1, height: Math.ceil(box.height * scale) || 1 };
    const view = { ...box, width: size.width / scale, height: size.height / scale };
    return { ...(await spriteOf(pictured(draw(), sheet.look, view, size))), offset: plus(ORIGIN, box, scale) };
  });
}

export const pasteStamp = (canvas: Canvas, stamp: Stamp, at: Point): void =>
  paste(canvas, stamp, plus(at, stamp.offset));

/** A picture with a map on it, made in layers that are each kept for as long as they last. */
export interface Composition {
  readonly size: Size;
  /** Where the map goes. */
  readonly window: Box;
  /** Markup for the whole picture, under the map. */
  readonly backdrop: string;
}

/** How a sheet lies in its window. */
export function fitOf({ view }: Sheet, window: Box): { scale: number; place: (point: Point) => Point } {
  const scale = Math.min(window.width / view.width, window.height / view.height);
  const corner = plus(window, { x: window.width - view.width * scale, y: window.height - view.height * scale }, 0.5);
  return { scale, place: (point) => plus(corner, plus(point, view, -1), scale) };
}

export const windowed = (markup: string, { view }: Sheet, { window, backdrop }: Composition): string =>
  `${backdrop}<svg x="${window.x}" y="${window.y}" width="${window.width}" height="${window.height}" viewBox="${viewBox(view)}">${markup}</svg>`;

const grounds = recentlyUsed<string, Promise<Canvas>>(3);

function groundOf(sheet: Sheet, composition: Composition): Promise<Canvas> {
  return grounds(`${viewBox(composition.window)} ${landKey(sheet)}`, () => {
    const markup = windowed(land(sheet), sheet, composition);
    return canvasOf(pictured(markup, sheet.look, { ...ORIGIN, ...composition.size }, composition.size));
  });
}

/** A token with its badge, if it has one. */
function tokenStamp(token: Token, sheet: Sheet, scale: number): Promise<Stamp> {
  const centred = [{ ...token, ...ORIGIN }];
  const figure = lettered(badgeLabels(centred), sheet.look);
  const box = boxAround([ORIGIN], Math.ceil(46 * Math.max(1, token.scale)));
  const draw = (): string =>
    `<g fill="none">${placed(ORIGIN, token.scale, drawToken(token))}${badges(centred)}${figure}</g>`;
  return stampOf(`${tokenKey(token)} ${token.scale} ${token.badge}`, sheet, box, scale, draw);
}

const captions = recentlyUsed<string, Promise<Sprite>>(3);

/** Places are known by their names alone. These seldom change, and are set once. */
export function captionOf(sheet: Sheet, window: Box): Promise<Sprite> | undefined {
  const names = legibleNames(sheet);
  const draw = (): Promise<Sprite> => spriteOf(pictured(lettered(names, sheet.look), sheet.look, sheet.view, window));
  return names.length > 0 ? captions(JSON.stringify([sheet.look, sheet.view, window, names]), draw) : undefined;
}

/** A board without the names of its hexes, which nobody could read at this size. */
export async function drawBoard(canvas: Canvas, sheet: Sheet, composition: Composition): Promise<void> {
  const { window } = composition;
  const { scale, place } = fitOf(sheet, window);
  // Round corners are slow to draw, and too small to see here.
  const lines = sheet.layered(`<g stroke-linejoin="bevel">${politics(sheet, true)}${paths(sheet)}</g>`);
  const [ground, overlay, caption, tokens] = await Promise.all([
    groundOf(sheet, composition),
    spriteOf(pictured(lines, sheet.look, sheet.view, window)),
    captionOf(sheet, window),
    Promise.all(tokensOf(sheet).map(async (token) => ({ token, stamp: await tokenStamp(token, sheet, scale) }))),
  ]);
  ground.data.copy(canvas.data);
  paste(canvas, overlay, window);
  for (const { token, stamp } of tokens) pasteStamp(canvas, stamp, place(token));
  if (caption) paste(canvas, caption, window);
}
