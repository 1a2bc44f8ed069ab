import decode from "heic-decode";
import sharp from "sharp";
import { hashOf } from "../memory/digest.ts";

/** Each photo is asked for at three widths, among a few others. */
const MOST_KEPT = 12;

const kept = new Map<string, Promise<Buffer>>();
/** One at a time, since each takes some hundred megabytes while it is decoded. */
let queue: Promise<unknown> = Promise.resolve();

async function converted(buffer: Buffer): Promise<Buffer> {
  const { width, height, data } = await decode({ buffer });
  return sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality: 95 })
    .toBuffer();
}

/** Upright, and without its metadata. sharp's own build leaves out the decoder. */
export function asJpeg(heic: Buffer): Promise<Buffer> {
  const hash = hashOf(heic);
  const jpeg = kept.get(hash) ?? queue.then(() => converted(heic));
  queue = Promise.allSettled([queue, jpeg]).then(() => undefined);
  kept.set(hash, jpeg);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return jpeg;
}
