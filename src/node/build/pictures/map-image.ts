import sharp, { type Sharp } from "sharp";
import type { Cut } from "./cut.ts";
import { ARCHIVED_SIDE, type Original, upright } from "./images.ts";

/** Tried in turn, until the picture is light enough for a phone. */
const GRADES = [
  { side: 2000, quality: 76 },
  { side: 1600, quality: 60 },
  { side: 1200, quality: 45 },
  { side: 800, quality: 35 },
];
const MOST_BYTES = 300_000;
const BLANK = 176;

/** Red, green and blue. */
export interface Pixels {
  readonly data: Buffer;
  readonly width: number;
  readonly height: number;
}

const imageOf = ({ data, width, height }: Pixels): Sharp =>
  sharp(data, { raw: { width, height, channels: 3 }, limitInputPixels: false });

async function pixelsOf(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Every pixel as it was saved: nothing may be resampled before the fog is laid. */
export const pixelsIn = (original: Original): Promise<Pixels> =>
  upright(original, ARCHIVED_SIDE, (image) => pixelsOf(image.flatten({ background: "#fff" }).toColourspace("srgb")));

/** Blanks each pixel that is not wholly within the rings. `view` is the part of the GM's picture that the pixels hold. */
async function blank({ data, width, height }: Pixels, view: string, { rings, rim }: Keep): Promise<void> {
  const outline = rings.map((ring) => `M${ring.map(({ x, y }) => `${x} ${y}`).join("L")}z`).join("");
  const stencil = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${view}" preserveAspectRatio="none"><path d="${outline}" fill="#fff" stroke="#000" stroke-width="${2 * rim}" stroke-linejoin="round"/></svg>`;
  const kept = await sharp(Buffer.from(stencil), { unlimited: true, limitInputPixels: false })
    .flatten()
    .extractChannel(0)
    .raw()
    .toBuffer();
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 3) {
    if (kept[pixel] !== 255) data[at] = data[at + 1] = data[at + 2] = BLANK;
  }
}

type Keep = NonNullable<Cut["keep"]>;

/** One part, with all that is secret gone. What is made from this alone can give nothing away. */
async function cutOut(whole: Pixels, { size, part, keep }: Cut): Promise<Pixels> {
  const [across, down] = [whole.width / size.width, whole.height / size.height];
  const [left, top] = [Math.floor(part.x * across), Math.floor(part.y * down)];
  const width = Math.min(whole.width - left, Math.ceil(part.width * across));
  const height = Math.min(whole.height - top, Math.ceil(part.height * down));
  if (!keep && width === whole.width && height === whole.height) return whole;
  const pixels = await pixelsOf(imageOf(whole).extract({ left, top, width, height }));
  if (keep) await blank(pixels, [left / across, top / down, width / across, height / down].join(" "), keep);
  return pixels;
}

export async function mapForTheWeb(whole: Pixels, cut: Cut): Promise<Uint8Array> {
  const pixels = await cutOut(whole, cut);
  let bytes: Uint8Array = new Uint8Array();
  for (const { side, quality } of GRADES) {
    const width = Math.ceil(cut.part.width * Math.min(cut.finest, side / cut.span));
    bytes = await imageOf(pixels).resize({ width, withoutEnlargement: true }).webp({ quality, effort: 2 }).toBuffer();
    if (bytes.length <= MOST_BYTES) break;
  }
  return bytes;
}

/** Uncropped, so that the GM's measures still hold. */
export async function mapForTheArchive(whole: Pixels, cut: Cut): Promise<Uint8Array> {
  return imageOf(await cutOut(whole, { ...cut, part: { x: 0, y: 0, ...cut.size } }))
    .resize(ARCHIVED_SIDE, ARCHIVED_SIDE, { fit: "inside", withoutEnlargement: true })
    .jpeg({ quality: 92 })
    .toBuffer();
}
