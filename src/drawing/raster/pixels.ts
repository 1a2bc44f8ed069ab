import sharp, { type Sharp } from "sharp";
import type { Size } from "../../core/chronicle/pictures.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { inked } from "../palette.ts";
import { viewBox } from "../svg.ts";

/** Red, green and blue, as an encoder likes them. */
export interface Canvas extends Size {
  readonly data: Buffer;
}

/** Red, green, blue and opacity. */
export interface Sprite extends Size {
  readonly pixels: Uint32Array;
}

export const blank = (size: Size): Canvas => ({ ...size, data: Buffer.alloc(size.width * size.height * 3) });

/** A view of some markup, fitted in the middle of a picture of the given size. */
export function pictured(markup: string, look: Look, view: Box, { width, height }: Size): Sharp {
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox(view)}" stroke-linejoin="round">`;
  // The markup is our own, and a great map passes the parser's limits.
  return sharp(Buffer.from(`${root}${inked(markup, look)}</svg>`), { unlimited: true });
}

export async function spriteOf(picture: Sharp): Promise<Sprite> {
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    pixels: new Uint32Array(data.buffer, data.byteOffset, data.length / 4),
  };
}

export async function canvasOf(picture: Sharp): Promise<Canvas> {
  const { data, info } = await picture.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Lays a sprite on a canvas. Sharp's own compositing takes longer than all the rest of a card. */
export function paste({ data, width, height }: Canvas, sprite: Sprite, at: Point): void {
  const [left, top] = [Math.round(at.x), Math.round(at.y)];
  const [first, last] = [Math.max(0, -left), Math.min(sprite.width, width - left)];
  const { pixels } = sprite;
  for (let row = Math.max(0, -top); row < Math.min(sprite.height, height - top); row++) {
    let to = ((top + row) * width + left + first) * 3;
    for (let from = row * sprite.width + first, end = from + last - first; from < end; from++, to += 3) {
      const pixel = (pixels[from] ?? 0) | 0;
      const opacity = pixel >>> 24;
      if (opacity === 0) continue;
      const rest = 255 - opacity;
      data[to] = ((pixel & 255) * opacity + (data[to] ?? 0) * rest + 255) >> 8;
      data[to + 1] = (((pixel >> 8) & 255) * opacity + (data[to + 1] ?? 0) * rest + 255) >> 8;
      data[to + 2] = (((pixel >> 16) & 255) * opacity + (data[to + 2] ?? 0) * rest + 255) >> 8;
    }
  }
}
