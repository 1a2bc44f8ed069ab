import sharp from "sharp";
import { clamped } from "../../core/basics/numbers.ts";
import type { Canvas } from "./pixels.ts";

const BEST = 80;
const WORST = 5;
/** Weight grows about as this power of quality, over the qualities that we use. */
const GROWTH = 0.62;

/** Table 3 spends its bytes where the eye looks. Optimised coding would save a twentieth, in twice the time. */
const encode = ({ data, width, height }: Canvas, quality: number): Promise<Buffer> =>
  sharp(data, { raw: { width, height, channels: 3 } })
    .jpeg({ quality, quantisationTable: 3, optimiseCoding: false })
    .toBuffer();

const rescaled = (quality: number, weight: number, wanted: number): number =>
  clamped(Math.floor(quality * (wanted / weight) ** (1 / GROWTH)), WORST, BEST);

/** About the quality at which a picture would weigh so many bytes, from one trial. */
export async function qualityFor(canvas: Canvas, bytes: number): Promise<number> {
  const trial = 50;
  return rescaled(trial, (await encode(canvas, trial)).length, bytes);
}

/** At this quality, or as much lower as it takes to fit. */
export async function jpegWithin(canvas: Canvas, bytes: number, quality: number): Promise<Buffer> {
  const jpeg = await encode(canvas, quality);
  if (jpeg.length <= bytes || quality === WORST) return jpeg;
  return jpegWithin(canvas, bytes, rescaled(quality, jpeg.length, 0.98 * bytes));
}
