import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { entryAt } from "../files/paths.ts";

/** What must never be on a site, whatever its file is called. */
export type SecretKind = "keys" | "sources" | "password";

/** Bounds on what is unpacked to be looked through. */
const MOST_UNPACKED = 200_000_000;
const DEEPEST = 3;

const KEY = /(?<![\w-])[\w-]{43}(?![\w-])/g;
const KEY_LINE = /^(?:"[^"]+"|[^\s:"][^:"]*):\s+["']?[\w-]{43}["']?\s*(?:#.*)?$/;
const DISPATCH_LINK = /dispatch\/(?:index\.html)?#[\w-]{43}(?![\w-])/;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----\s+[\w+/]/;
const SOURCE_NAME = /(?:^|[/\\])(?:campaign|keys)\.ya?ml$/i;
/** A turn or a page whose keys keep something from the players. */
const SECRET_NOTE = /^---\r?\n(?:(?!---).*\r?\n){0,2000}?(?:(?:gm|mj) ?:|(?:draft|brouillon) ?: *(?:true|yes|oui))/i;
const SOURCE_IN_TAR = /[/\0](?:campaign|keys)\.ya?ml\0/i;

/** Keys are ASCII, so without the zero bytes and the mark of Notepad's other encodings they read the same in all. */
const textOf = (bytes: Buffer): string =>
  bytes
    .toString("latin1")
    .replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "")
    .replaceAll("\0", "");

/** The keys of every campaign of a site, sealed or not. */
export function keysOf(root: string): string[] {
  const inside = (folder: string): string[] =>
    entryAt(`${folder}/.`)?.isDirectory() ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return inside(join(root, "content"))
    .flatMap(inside)
    .filter((path) => /[/\\]keys\.ya?ml$/i.test(path) && entryAt(path)?.isFile())
    .flatMap((path) => textOf(readFileSync(path)).match(KEY) ?? []);
}

/** Old keys and another campaign's are known by the shape of their file. */
function isKeyring(text: string): boolean {
  const lines = text.split(/[\r\n]+/, 200).filter((line) => !/^\s*(?:#|---|$)/.test(line));
  return lines.length > 0 && lines.every((line) => KEY_LINE.test(line.trim()));
}

function unzipped(bytes: Buffer): { names: string[]; parts: Uint8Array[] } {
  const names: string[] = [];
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    names.push(name);
    size += originalSize;
    return size <= MOST_UNPACKED;
  };
  try {
    return { names, parts: Object.values(unzipSync(bytes, { filter })) };
  } catch {
    // A zip that was cut short still gives up its files to a repair tool, and each has its name in front.
    return { names: bytes.toString("latin1").match(/\/(?:campaign|keys)\.ya?ml/gi) ?? [], parts: [] };
  }
}

function gunzipped(bytes: Buffer): Uint8Array[] {
  try {
    return [gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED, finishFlush: constants.Z_SYNC_FLUSH })];
  } catch {
    return [];
  }
}

/** What a zip, an office document or a tarball holds. */
function unpacked(bytes: Buffer): { names: string[]; parts: Uint8Array[] } {
  if (bytes.toString("hex", 0, 4) === "504b0304") return unzipped(bytes);
  if (bytes.toString("hex", 0, 2) === "1f8b") return { names: [], parts: gunzipped(bytes) };
  const isTar = bytes.toString("latin1", 257, 262) === "ustar";
  const name = isTar ? SOURCE_IN_TAR.exec(bytes.toString("latin1"))?.[0].slice(1, -1) : undefined;
  return { names: name ? [name] : [], parts: [] };
}

export function secretIn(data: Uint8Array, keys: readonly string[], depth = 0): SecretKind | undefined {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const { names, parts } = unpacked(bytes);
  if (names.some((name) => SOURCE_NAME.test(name))) return "sources";
  const text = textOf(bytes);
  if (keys.some((key) => text.includes(key)) || DISPATCH_LINK.test(text) || isKeyring(text)) return "keys";
  if (SECRET_NOTE.test(text)) return "sources";
  if (PRIVATE_KEY.test(text)) return "password";
  return depth < DEEPEST ? parts.map((part) => secretIn(part, keys, depth + 1)).find(Boolean) : undefined;
}
