import sharp from "sharp";
import { ARGENT, SABLE } from "../../../drawing/colour.ts";
import { ARMS, SHIELD } from "../../../drawing/emblem.ts";
import { viewBox } from "../../../drawing/svg.ts";
import { type Original, upright } from "./images.ts";

const PLAIN_SIDE = 512;
const SIZE = { width: 4 * ARMS.width, height: 4 * ARMS.height };
const CLEAR = "#0000";

/** A small bitmap, whatever it was: an archive keeps this, so that no script or link of an SVG outlives the build. */
export const plainArms = (original: Original): Promise<Buffer> =>
  upright(original, PLAIN_SIDE, (image) =>
    image.resize(PLAIN_SIDE, PLAIN_SIDE, { fit: "inside" }).toColourspace("srgb").ensureAlpha().png().toBuffer(),
  );

/** How much of its box a picture covers, and how light that part is, each from 0 to 1. */
function toneOf(pixels: Buffer): { cover: number; lightness: number } {
  let [opacity, light] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    opacity += alpha / 255;
    light += (alpha * (0.3 * red + 0.6 * green + 0.1 * blue)) / 255 ** 2;
  }
  return { cover: opacity / (pixels.length / 4), lightness: light / (opacity || 1) };
}

/** Cut to the shield. Painted arms fill it; a badge or a wide logo lies whole on a field that sets it off. */
export async function armsForTheWeb(original: Original): Promise<Uint8Array> {
  const plain = sharp(await plainArms(original)).extend({ top: 2, right: 2, bottom: 2, left: 2, background: CLEAR });
  const trimmed = sharp(await plain.toBuffer()).trim({ background: CLEAR });
  const { data, info } = await trimmed.raw().toBuffer({ resolveWithObject: true });
  const { cover, lightness } = toneOf(data);
  const { width, height } = info;
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  if (cover > 0.7 && width / height > 0.65 && width / height < 1.1) image.resize(SIZE);
  else {
    const room = { top: 20, right: 14, bottom: 44, left: 14 };
    const inner = [SIZE.width - room.left - room.right, SIZE.height - room.top - room.bottom] as const;
    image.resize(...inner, { fit: "contain", background: CLEAR }).extend({ ...room, background: CLEAR });
  }
  const stencil = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}" viewBox="${viewBox(ARMS)}"><path d="${SHIELD}"/></svg>`;
  return sharp(await image.png().toBuffer())
    .flatten({ background: lightness > 0.7 && cover < 0.9 ? SABLE : ARGENT })
    .composite([{ input: Buffer.from(stencil), blend: "dest-in" }])
    .webp({ quality: 86 })
    .toBuffer();
}
