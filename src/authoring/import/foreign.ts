import { type Source, topOf } from "../../core/input/problem.ts";
import type { Phrase } from "../../core/language/phrase.ts";
import { sourceOf } from "../../node/files/disk.ts";
import { reject } from "./element.ts";
import { says } from "./messages.ts";

const START = 600;

/** Files that people offer and that are not read, by their name or by how they start. */
const FOREIGN: readonly { what: Phrase; name?: RegExp; start?: RegExp }[] = [
  { what: says.worldographer(), name: /\.(?:wxx|hxm)$/i, start: /<map [^>]*hexOrientation=/ },
  { what: says.azgaar(), name: /\.map\.gz$/i, start: /^\d+\.[\d.]+\w?\||^\s*\{.*Azgaar's Fantasy Map/s },
  { what: says.picture(), start: /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp|BM.{4}\0{4}|II\*\0|MM\0\*)/s },
  { what: says.picture(), start: /^\s*(?:<[?!][^>]*>\s*)*<svg\b/ },
  { what: says.pdf(), start: /^%PDF/ },
  // biome-ignore lint/suspicious/noControlCharactersInRegex: gzip and zip start so
  { what: says.compressed(), start: /^(?:\x1f\x8b|PK\x03\x04)/ },
];

/** The text of a file to import. One of another kind is named, with the kinds that are `read`. */
export function importedSource(path: string, bytes: Uint8Array, read: Phrase): Source {
  const head = String.fromCharCode(...bytes.subarray(0, START)).replace(/^\xef\xbb\xbf/, "");
  const foreign = FOREIGN.find(({ name, start }) => name?.test(path) || start?.test(head));
  return foreign ? reject(topOf(path), says.foreign({ what: foreign.what, read })) : sourceOf(path, bytes);
}
