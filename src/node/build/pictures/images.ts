import sharp, { type Metadata, type Sharp } from "sharp";
import type { Size } from "../../../core/chronicle/pictures.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { says } from "../messages/images.ts";

const MOST_MEGAPIXELS = 120;
export const ARCHIVED_SIDE = 3200;

/** A photo as the camera saved it, and its path for messages. */
export interface Original {
  readonly bytes: Buffer;
  readonly file: string;
}

const unreadable =
  ({ file }: Original) =>
  (): never => {
    throw new Refusal(says.unreadablePhoto(), file);
  };

/** An iPhone's photo is made of more tiles than sharp allows by default. */
async function headerOf(original: Original): Promise<Metadata> {
  const unlimited = original.bytes.toString("latin1", 4, 8) === "ftyp";
  const read = async (): Promise<Metadata> => sharp(original.bytes, { limitInputPixels: false, unlimited }).metadata();
  return read().catch(unreadable(original));
}

/** sharp writes no metadata unless asked, so no place, date or camera leaves here. Phones' harmless quirks pass. */
async function withImage<T>(original: Original, process: (image: Sharp) => Promise<T>): Promise<T> {
  const isHeic = (await headerOf(original)).compression === "hevc";
  const asJpeg = isHeic ? (await import("./heic.ts")).asJpeg : undefined;
  try {
    const bytes = (await asJpeg?.(original.bytes)) ?? original.bytes;
    return await process(sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false }));
  } catch {
    return unreadable(original)();
  }
}

/** Its size once upright, read from the header alone. */
export async function measure(original: Original): Promise<Size> {
  const { width, height } = (await headerOf(original)).autoOrient;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Refusal(says.tooManyPixels({ width, height, megapixels: MOST_MEGAPIXELS }), original.file);
  }
  return { width, height };
}

/** Without a share of its left, top, right and bottom. */
export async function cropped(original: Original, [l = 0, t = 0, r = 0, b = 0]: readonly number[]): Promise<Buffer> {
  const { width, height } = await measure(original);
  const [left, top] = [Math.floor(l * width), Math.floor(t * height)];
  const kept = (size: number, cut: number): number => Math.max(Math.floor(size * (1 - cut)), 1);
  return withImage(original, (image) =>
    image.extract({ left, top, width: kept(width, l + r), height: kept(height, t + b) }).toBuffer(),
  );
}

/** Encodes a photo for the web, at any width up to the one at which it was decoded. */
type Encoder = (width: number) => Promise<Uint8Array>;

/** Decoding takes as long as encoding, so all the widths of a photo come from one. */
export async function decodedAt(original: Original, widest: number): Promise<Encoder> {
  await measure(original);
  const { data, info } = await withImage(original, (image) =>
    image.resize({ width: widest }).raw().toBuffer({ resolveWithObject: true }),
  );
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return (width) =>
    sharp(data, { raw, limitInputPixels: false })
      .resize({ width })
      .webp({ quality: 78, effort: 2 })
      .toBuffer()
      .catch(unreadable(original));
}

export const forTheWeb = async (original: Original, width: number): Promise<Uint8Array> =>
  (await decodedAt(original, width))(width);

/** A drawing has no size of its own, and is rendered at `side`. Read from memory, it can follow no link to a file. */
export async function upright<T>(original: Original, side: number, process: (image: Sharp) => Promise<T>): Promise<T> {
  await measure(original);
  return withImage(original, async (image) => {
    if ((await image.metadata()).format !== "svg") return process(image);
    return process(sharp(await image.resize(side, side, { fit: "inside" }).png({ compressionLevel: 0 }).toBuffer()));
  });
}

/** One of our own pictures, in a format that an SVG can hold when it is rasterised. */
export async function asDataUrl(bytes: Uint8Array, side: number): Promise<string> {
  const image = sharp(bytes);
  const { width, height, hasAlpha } = await image.metadata();
  if (Math.max(width, height) > side) image.resize(side, side, { fit: "inside" });
  const data = await (hasAlpha ? image.png() : image.jpeg({ quality: 90 })).toBuffer();
  return `data:image/${hasAlpha ? "png" : "jpeg"};base64,${data.toString("base64")}`;
}

/** Whether it is stored on its side or mirrored, with a note that says so. */
export const isTurned = (original: Original): Promise<boolean> =>
  withImage(original, async (image) => ((await image.metadata()).orientation ?? 1) > 1);

/** Upright, at its own size and in its own format, save that HEIC becomes JPEG. */
export async function redrawn(original: Original): Promise<Buffer> {
  await measure(original);
  return withImage(original, async (image) => {
    const { format, pages = 1 } = await image.metadata();
    const whole = pages > 1 ? sharp(original.bytes, { animated: true }) : image;
    if (format === "tiff") return whole.tiff({ compression: "lzw" }).toBuffer();
    return (format === "png" ? whole : whole.toFormat(format === "heif" ? "avif" : format, { quality: 92 })).toBuffer();
  });
}

/** In its own format, so that it keeps its name; HEIC, as JPEG. A drawing is kept as it is. */
export async function forTheArchive(original: Original): Promise<Uint8Array> {
  await measure(original);
  return withImage(original, async (image) => {
    const { format } = await image.metadata();
    if (format === "svg") return original.bytes;
    image.resize(ARCHIVED_SIDE, ARCHIVED_SIDE, { fit: "inside", withoutEnlargement: true });
    return (format === "jpeg" ? image.jpeg({ quality: 92 }) : image).toBuffer();
  });
}
