import { type BigIntStats, lstatSync, mkdirSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { disk } from "../../core/language/messages/disk.ts";
import { Refusal } from "../../core/language/refusal.ts";

const MEGABYTE = 1_000_000;

/** A file that is known to lie inside the folder it was asked from. */
export interface StampedFile {
  readonly path: string;
  readonly stamp: string;
}

/** Whether this path can only lead downwards, on any system, and never into a git repository. */
export const isSiteAddress = (address: string): boolean =>
  !/[\\:\p{Cc}]/u.test(address) && !/(?:^|\/)(?:[. ]*|\.git)(?:\/|$)/i.test(address);

/** `a/b/c.html` lies in `a` and `a/b`. */
export function foldersOf(address: string): string[] {
  const folders: string[] = [];
  for (let end = address.indexOf("/"); end >= 0; end = address.indexOf("/", end + 1))
    folders.push(address.slice(0, end));
  return folders;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

export const errorCodeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

/** What is at a path, without following a link there. */
export function entryAt(path: string): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    if (errorCodeOf(error) === "ENOTDIR" || errorCodeOf(error) === "ENAMETOOLONG") return undefined;
    throw error;
  }
}

/** Changes whenever the file does: no program can set `ctime` back. */
export const stampOf = (entry: BigIntStats): string => [entry.size, entry.ino, entry.mtimeNs, entry.ctimeNs].join();

/** Where a path really leads, even if its last parts do not exist yet. */
export function realPathOf(path: string): string {
  const full = resolve(path);
  if (entryAt(full) || dirname(full) === full) return realpathSync.native(full);
  return join(realPathOf(dirname(full)), basename(full));
}

/** The only way in which a GM's file is read for publishing. */
export function stampedFileIn(folder: string, file: string, megabytes: number): StampedFile {
  const given = join(folder, file);
  if (!entryAt(given) || !statSync(given, { throwIfNoEntry: false })) throw new Refusal(disk.missing(), given);
  const path = realpathSync.native(given);
  if (!isInside(realpathSync.native(folder), path)) {
    throw new Refusal(disk.leadsOutside({ folder: basename(folder) }), given);
  }
  const entry = entryAt(path);
  if (!entry?.isFile()) throw new Refusal(disk.notAFile(), given);
  if (entry.size > megabytes * MEGABYTE) throw new Refusal(disk.tooLarge({ megabytes }), given);
  return { path, stamp: stampOf(entry) };
}

/** Makes a folder that is ours to write in. A link in its place is removed, never followed. */
export function ownFolder(path: string): string {
  if (entryAt(path)?.isDirectory() === false) unlinkSync(path);
  mkdirSync(path, { recursive: true });
  return path;
}
