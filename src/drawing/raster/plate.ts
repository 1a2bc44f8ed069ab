import type { Point } from "../../hex/layout.ts";
import { boxAround, ORIGIN, PITCH, plus } from "../geometry.ts";
import { badgeLabels } from "../layers/labels.ts";
import { land, landKey } from "../layers/land.ts";
import { badges, drawToken, nameOf, tokensOf } from "../layers/markers.ts";
import { paths } from "../layers/paths.ts";
import { politics } from "../layers/realms.ts";
import { memory } from "../memory.ts";
import type { Sheet } from "../sheet.ts";
import { type Box, viewBox } from "../svg.ts";
import { lettered } from "./lettering.ts";
import { type Canvas, canvasOf, paste, pictured, type Size, type Sprite, spriteOf } from "./pixels.ts";

/** Something drawn once and pasted often, and where its corner lies from its origin. */
export interface Stamp extends Sprite {
  readonly offset: Point;
}

const stamps = memory<string, Promise<Stamp>>(1500);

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

export const press = (canvas: Canvas, stamp: Stamp, at: Point): void => paste(canvas, stamp, plus(at, stamp.offset));

/** A picture with a map on it, made in layers that are each kept for as long as they last. */
export interface Plate {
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

export const windowed = (markup: string, { view }: Sheet, { window, backdrop }: Plate): string =>
  `${backdrop}<svg x="${window.x}" y="${window.y}" width="${window.width}" height="${window.height}" viewBox="${viewBox(view)}">${markup}</svg>`;

const grounds = memory<string, Promise<Canvas>>(3);

function groundOf(sheet: Sheet, plate: Plate): Promise<Canvas> {
  return grounds(`${viewBox(plate.window)} ${landKey(sheet)}`, () => {
    const markup = windowed(land(sheet), sheet, plate);
    return canvasOf(pictured(markup, sheet.look, { ...ORIGIN, ...plate.size }, plate.size));
  });
}

/** A pattern whose tiles lie on whole pixels is copied, not resampled, which halves the time that a board takes. */
const snapped = (markup: string, view: Box, scale: number): string =>
  markup.replace(/<pattern [^>]*?width="(\d+)"/g, (opening, width: string) => {
    const pixels = Number(width) * scale;
    return `${opening} patternTransform="translate(${view.x} ${view.y})scale(${Math.ceil(pixels) / pixels})"`;
  });

const TOKEN: Box = boxAround([ORIGIN], 46);

/** A board without its names, which nobody could read at this size. */
export async function printOn(canvas: Canvas, sheet: Sheet, plate: Plate): Promise<void> {
  const { scale, place } = fitOf(sheet, plate.window);
  const tokens = tokensOf(sheet);
  const layer = async (markup: string, points: readonly Point[]): Promise<Stamp[]> => {
    if (!markup) return [];
    const box = boxAround(points, PITCH);
    const corner = place(box);
    const offset = { x: Math.floor(corner.x), y: Math.floor(corner.y) };
    const size = { width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) };
    const view = {
      ...plus(box, plus(offset, corner, -1), 1 / scale),
      width: size.width / scale,
      height: size.height / scale,
    };
    return [
      { ...(await spriteOf(pictured(snapped(sheet.layered(markup), view, scale), sheet.look, view, size))), offset },
    ];
  };
  const badged = tokens.filter(({ badge }) => badge !== undefined);
  const figures = await lettered(badgeLabels(badged), sheet.look);
  const [ground, under, standing, over] = await Promise.all([
    groundOf(sheet, plate),
    layer(politics(sheet), sheet.hexes),
    Promise.all(
      tokens.map(async (token) => ({
        at: place(token),
        stamp: await stampOf(
          nameOf(token),
          sheet,
          TOKEN,
          scale * token.scale,
          () => `<g fill="none">${drawToken(token, sheet)}</g>`,
        ),
      })),
    ),
    layer(paths(sheet) + badges(badged) + figures, [
      ...badged,
      ...sheet.find(sheet.overlay.paths.flatMap(({ hexes }) => hexes)),
    ]),
  ]);
  ground.data.copy(canvas.data);
  for (const stamp of under) press(canvas, stamp, ORIGIN);
  for (const { stamp, at } of standing) press(canvas, stamp, at);
  for (const stamp of over) press(canvas, stamp, ORIGIN);
}
