import { Unzip, UnzipInflate } from "fflate";
import { topOf, Unreadable } from "../../core/input/problem.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { reject } from "./element.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** A zip may lie about its sizes, so it is fed in pieces too small to inflate far. */
const PIECE = 4096;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** The one roster in a zip. Nothing is written to disk. */
export function unzipRoster(path: string, zip: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let [rosters, size, isWhole] = [0, 0, false];
  const unzip = new Unzip((file) => {
    if (!/(?:^|\/)(?!\._)[^/]*\.ros$/i.test(file.name) || ++rosters > 1) return;
    file.ondata = (fault, piece, isLast) => {
      if (fault) throw fault;
      size += piece.length;
      if (size > IMPORT_LIMITS.bytes) reject(topOf(path), disk.tooLarge({ megabytes: IMPORT_LIMITS.bytes / 1e6 }));
      pieces.push(piece);
      isWhole = isLast;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += PIECE) unzip.push(zip.subarray(at, at + PIECE), at + PIECE >= zip.length);
  } catch (thrown) {
    if (thrown instanceof Unreadable) throw thrown;
    isWhole = false;
  }
  return isWhole && rosters === 1 ? Buffer.concat(pieces) : reject(topOf(path), says.badZip());
}
