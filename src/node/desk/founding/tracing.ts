import type { Size } from "../../../core/chronicle/pictures.ts";
import type { Original } from "../../build/pictures/images.ts";

const WIDEST = 2400;

/** The whole of a map's picture, re-encoded for the desk to draw on. Its size is the one in which the GM measures. */
export async function tracingOf(original: Original): Promise<{ size: Size; draw(): Promise<Uint8Array> }> {
  const { forTheWeb, measure } = await import("../../build/pictures/images.ts");
  const size = await measure(original);
  return { size, draw: () => forTheWeb(original, Math.min(size.width, WIDEST)) };
}
