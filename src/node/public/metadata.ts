import { Refusal } from "../../core/language/refusal.ts";
import { says } from "../build/messages/images.ts";
import type { Original } from "../build/pictures/images.ts";
import { bareGif, bareJpeg, barePng, bareSvg, bareWebp } from "./containers.ts";

/** By how the file starts, since a name proves nothing. */
const CONTAINERS: readonly (readonly [RegExp, (bytes: Buffer) => Buffer])[] = [
  [/^\xff\xd8\xff/, bareJpeg],
  [/^\x89PNG\r\n/, barePng],
  [/^RIFF....WEBP/s, bareWebp],
  [/^GIF8[79]a/, bareGif],
];
/** TIFF, AVIF, HEIC, JPEG XL and cameras' raw files, whose metadata is woven in with the pixels. */
const WOVEN = /^(?:II[*+U]\0|IIR[OS]|MM\0[*+]|FUJIFILMCCD|....(?:JXL |ftyp(?:avi[fs]|he[iv][cxms]|m[is]f1|crx )))/s;
const SVG =
  /^(?:\xef\xbb\xbf)?\s*(?:(?:<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\])?\s*>)\s*)*<(?:svg:)?svg[\s>]/;
const EMBEDDED = /(?<=data:image\/[\w+.-]{1,20};base64,)[\w+/=\s&#;]+(?=["')])/g;

async function barePicture(original: Original, bare: (bytes: Buffer) => Buffer): Promise<Buffer> {
  let bytes: Buffer;
  try {
    bytes = bare(original.bytes);
  } catch {
    throw new Refusal(says.unreadablePhoto(), original.file);
  }
  if (bytes.equals(original.bytes)) return bytes;
  const { isTurned, redrawn } = await import("../build/pictures/images.ts");
  // Without its metadata, a phone's photo would lie on its side.
  return (await isTurned(original)) ? redrawn(original) : bytes;
}

/** Drawings, stylesheets and pages can hold whole photos. */
async function withBareInsets(text: string, file: string): Promise<string> {
  const insets: string[] = [];
  for (const [written] of text.matchAll(EMBEDDED)) {
    const bytes = Buffer.from(written.replace(/&#\w+;/g, ""), "base64");
    const bare = await withoutMetadata({ bytes, file });
    insets.push(bare.equals(bytes) ? written : bare.toString("base64"));
  }
  const next = insets.values();
  return text.replace(EMBEDDED, () => next.next().value ?? "");
}

/** Any file, in its own format. If it is a picture, it no longer tells where, when or by whom it was made. */
export async function withoutMetadata(original: Original): Promise<Buffer> {
  const start = original.bytes.toString("latin1", 0, 4096);
  const bare = CONTAINERS.find(([signature]) => signature.test(start))?.[1];
  if (bare) return barePicture(original, bare);
  if (WOVEN.test(start)) return (await import("../build/pictures/images.ts")).redrawn(original);
  // In a file that is not text, a change of length would break all that follows.
  if (start.includes("\0") || start.startsWith("%PDF")) return original.bytes;
  const text = original.bytes.toString("latin1");
  return Buffer.from(await withBareInsets(SVG.test(start) ? bareSvg(text) : text, original.file), "latin1");
}
