import { unzipSync } from "node:zlib";
import type { Cell } from "../../core/map/address.ts";
import { childrenOf, type MarkupElement, numberAt, reject, textAt } from "./element.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** The top four bits of a tile's number say how it is flipped and turned. */
export const TILE_BITS = 0x0fffffff;
const BYTES_A_CELL = 4;

/** A rectangle of cells: a whole layer, or one chunk of an infinite map's. */
interface Patch {
  readonly corner: Cell;
  readonly width: number;
  readonly size: number;
  /** Where the encoding is named, and where the cells are. */
  readonly format: MarkupElement;
  readonly holder: MarkupElement;
}

function patchesOf(layer: MarkupElement): Patch[] {
  const [format = layer] = childrenOf(layer, "data");
  const patch = (frame: MarkupElement, holder: MarkupElement, corner: Cell): Patch => {
    const [width, height] = [numberAt(frame, "width"), numberAt(frame, "height")];
    if (![width, height].every((side) => Number.isInteger(side) && side >= 0)) reject(frame, says.badLayer());
    return { corner, width, size: width * height, format, holder };
  };
  const chunks = childrenOf(format, "chunk");
  const isBlank = !format.attributes.has("data") && format.children.length === 0 && format.text.trim() === "";
  if (chunks.length === 0 && !isBlank) return [patch(layer, format, { column: 0, row: 0 })];
  return chunks.map((chunk) => patch(chunk, chunk, { column: numberAt(chunk, "x"), row: numberAt(chunk, "y") }));
}

function inflated(bytes: Buffer, { format, holder, size }: Patch): Buffer {
  const compression = textAt(format, "compression");
  if (compression === "") return bytes;
  if (compression !== "zlib" && compression !== "gzip") reject(format, says.compression({ compression }));
  try {
    return unzipSync(bytes, { maxOutputLength: size * BYTES_A_CELL });
  } catch {
    return reject(holder, says.badLayer());
  }
}

function numbersIn(patch: Patch): number[] {
  const { format, holder, size } = patch;
  const text = (holder.attributes.get("data") ?? holder.text).trim();
  if (textAt(format, "encoding") === "base64") {
    const bytes = inflated(Buffer.from(text, "base64"), patch);
    if (bytes.length !== size * BYTES_A_CELL) reject(holder, says.badLayer());
    return Array.from({ length: size }, (_, index) => bytes.readUInt32LE(index * BYTES_A_CELL));
  }
  if (text === "") return childrenOf(holder, "tile").map((tile) => numberAt(tile, "gid", 0));
  return text.split(",", size + 1).map((typed) => Number(typed.trim() || Number.NaN));
}

/** The filled cells of these layers, from the lowest layer up. */
export function* tilesIn(
  layers: readonly MarkupElement[],
): Generator<{ cell: Cell; tile: number; position: MarkupElement }> {
  const patches = layers.flatMap(patchesOf).filter(({ size }) => size > 0);
  let cells = 0;
  for (const { size, holder } of patches) {
    cells += size;
    if (cells > IMPORT_LIMITS.cells) reject(holder, says.tooManyCells({ most: IMPORT_LIMITS.cells }));
  }
  for (const patch of patches) {
    const { corner, width, size, holder } = patch;
    const numbers = numbersIn(patch);
    if (numbers.length !== size || numbers.some((number) => number !== number >>> 0)) reject(holder, says.badLayer());
    for (const [index, number] of numbers.entries()) {
      if ((number & TILE_BITS) === 0) continue;
      const cell = { column: corner.column + (index % width), row: corner.row + Math.floor(index / width) };
      yield { cell, tile: number & TILE_BITS, position: holder };
    }
  }
}
