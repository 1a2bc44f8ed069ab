import { copyFileSync, linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { join, sep } from "node:path";
import { isLitter } from "../../core/input/files/names.ts";
import { caseless } from "../../core/language/fold.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { Refusal } from "../../core/language/refusal.ts";
import {
  entryAt,
  errorCodeOf,
  foldersOf,
  isInside,
  isSiteAddress,
  ownFolder,
  realPathOf,
  stampOf,
} from "../files/paths.ts";
import { remove, renameTo } from "../files/replace.ts";
import { CACHE_FOLDER } from "./memory/cache.ts";
import { hashOfFile } from "./memory/digest.ts";
import { says } from "./messages/output.ts";

/** The list of the files that are ours. It lives in the output, since the cache can be deleted. */
export const LIST = ".chronicle-files";
const LIST_HEADING = "# chronicle made these files, and will replace or remove them. It leaves any others alone.";
const PART_FILE = ".chronicle-part";

/** Where the site will really be written, once it is known to be clear of the sources. */
export function outputFolder(root: string, given: string): string {
  if (entryAt(given)?.isDirectory() === false) throw new Refusal(disk.notAFolder(), given);
  const folder = realPathOf(given);
  for (const name of ["content", "public", CACHE_FOLDER, ".git"]) {
    const sources = join(realPathOf(root), name);
    const places =
      entryAt(sources)?.isSymbolicLink() && name === "content" ? [sources, realPathOf(sources)] : [sources];
    if (places.some((place) => isInside(place, folder) || isInside(folder, place))) {
      throw new Refusal(says.outputAmongSources({ folder: `${name}/` }), given);
    }
  }
  return folder;
}

/** A hard link costs no time or room, but a memory stick or another disk may not allow one. */
function duplicate(path: string, copy: string): void {
  try {
    linkSync(path, copy);
  } catch {
    copyFileSync(path, copy);
  }
}

/** The folder of the built site. No link in it is ever followed. */
export class Output {
  readonly folder: string;
  readonly #realFolders = new Set<string>();
  /** Each address that was changed, and where its earlier file is kept, if it had one. */
  readonly #done: { address: string; earlier: string | undefined }[] = [];

  constructor(folder: string) {
    this.folder = folder;
  }

  /** The stamp of the ordinary file at this address, if there is one. */
  stampAt(address: string): string | undefined {
    if (!this.#isReachable(address)) return undefined;
    const entry = entryAt(this.#path(address));
    return entry?.isFile() ? stampOf(entry) : undefined;
  }

  holds(address: string, bytes: Uint8Array): boolean {
    const isAsLong = this.stampAt(address)?.startsWith(`${bytes.length},`) ?? false;
    return isAsLong && readFileSync(this.#path(address)).equals(bytes);
  }

  /** The same, for a file too large to hold. */
  async holdsCopyOf(address: string, path: string): Promise<boolean> {
    const isAsLong = this.stampAt(address)?.startsWith(`${entryAt(path)?.size},`) ?? false;
    return isAsLong && (await hashOfFile(this.#path(address))) === (await hashOfFile(path));
  }

  /** The files that we made here: those listed, and those the cache still recognises. A stranger's folder is refused. */
  ours(recognised: readonly string[]): string[] {
    const lines = this.stampAt(LIST) ? readFileSync(this.#path(LIST), "utf8").split(/\r?\n/) : undefined;
    if (!lines && recognised.length === 0 && entryAt(this.folder)) {
      const example = readdirSync(this.folder).find((name) => !isLitter(name) && name !== PART_FILE);
      if (example) throw new Refusal(says.foreignOutput({ example }), this.folder);
    }
    const listed = lines?.filter((line) => line !== LIST_HEADING && line !== LIST) ?? [];
    return [...new Set([...listed, ...recognised])].filter(isSiteAddress);
  }

  /** Moves the staged files in, by address. If one cannot be, those that were are put back. */
  async commit(
    staged: ReadonlyMap<string, string>,
    wanted: readonly string[],
    stale: readonly string[],
    staging: string,
  ): Promise<void> {
    this.#checkWay([...staged.keys(), LIST], new Set(stale));
    ownFolder(this.folder);
    try {
      await this.#apply(staged, wanted, stale, staging);
    } catch (error) {
      // If even this fails, the list still names every file, and the next build finishes the job.
      await this.#undo().catch(() => {});
      throw error;
    }
  }

  /**
   * Killed at any point, it leaves whole files that are all on the list: first what pages need, then pages, and what
   * is no longer wanted goes last.
   */
  async #apply(
    staged: ReadonlyMap<string, string>,
    wanted: readonly string[],
    stale: readonly string[],
    staging: string,
  ): Promise<void> {
    // Only a file that is being put in place can find its way blocked.
    const files = new Set([...staged.keys()].map(caseless));
    const folders = new Set([...files].flatMap(foldersOf));
    const blocks = (address: string): boolean =>
      folders.has(address) || [address, ...foldersOf(address)].some((part) => files.has(part));
    const blocking = new Set(stale.filter((address) => blocks(caseless(address))));
    const isPage = (address: string): number => Number(address.endsWith(".html"));
    const inOrder = [...staged].sort(([a], [b]) => isPage(a) - isPage(b) || b.length - a.length);
    // Written even if it is the same, so that its stamp tells whether anyone has built here since.
    await this.#list([...wanted, ...stale], staging, staged.size > 0);
    for (const address of blocking) await this.#change(address, undefined, staging);
    for (const [address, path] of inOrder) await this.#change(address, path, staging);
    for (const address of stale) if (!blocking.has(address)) await this.#change(address, undefined, staging);
    await this.#list(wanted, staging, false);
  }

  /** Puts this file at an address, or none. */
  async #change(address: string, path: string | undefined, staging: string): Promise<void> {
    const earlier = this.stampAt(address) && join(staging, `earlier-${this.#done.length}`);
    try {
      if (earlier) duplicate(this.#path(address), earlier);
      await this.#put(address, path);
    } catch (error) {
      throw Object.assign(error as Error, { path: this.#path(address) });
    }
    this.#done.push({ address, earlier });
  }

  async #undo(): Promise<void> {
    for (const { address, earlier } of this.#done.toReversed()) await this.#put(address, earlier);
  }

  #put(address: string, path: string | undefined): Promise<void> {
    return path ? this.#moveIn(path, address) : this.#remove(address);
  }

  #path(address: string): string {
    return this.folder + sep + address.replaceAll("/", sep);
  }

  #isFolder(address: string): boolean {
    if (!this.#realFolders.has(address) && entryAt(this.#path(address))?.isDirectory()) this.#realFolders.add(address);
    return this.#realFolders.has(address);
  }

  #isReachable(address: string): boolean {
    return foldersOf(address).every((folder) => this.#isFolder(folder));
  }

  /** Refuses, before anything is touched, what could only be cleared by destroying someone's file. */
  #checkWay(addresses: readonly string[], stale: ReadonlySet<string>): void {
    const isClearable = (address: string): boolean =>
      this.#isFolder(address)
        ? readdirSync(this.#path(address)).every((name) => isClearable(`${address}/${name}`))
        : stale.has(address) || !this.stampAt(address);
    for (const address of addresses) {
      const obstacle = foldersOf(address).find((folder) => !this.#isFolder(folder));
      const suspect = obstacle ?? (this.#isFolder(address) ? address : undefined);
      if (suspect && !isClearable(suspect)) throw new Refusal(says.inTheWay(), this.#path(suspect));
    }
  }

  async #list(addresses: readonly string[], staging: string, isAnew: boolean): Promise<void> {
    const text = Buffer.from(`${[LIST_HEADING, ...addresses.toSorted()].join("\n")}\n`);
    if (!isAnew && this.holds(LIST, text)) return;
    writeFileSync(join(staging, LIST), text);
    await this.#change(LIST, join(staging, LIST), staging);
  }

  async #moveIn(path: string, address: string): Promise<void> {
    for (const folder of foldersOf(address)) if (!this.#isFolder(folder)) ownFolder(this.#path(folder));
    if (this.#realFolders.delete(address)) await remove(this.#path(address));
    try {
      renameTo(path, this.#path(address));
    } catch (error) {
      // The output is on another disk, and only a rename within one disk is all or nothing.
      if (errorCodeOf(error) !== "EXDEV") throw error;
      await remove(this.#path(PART_FILE));
      copyFileSync(path, this.#path(PART_FILE));
      renameTo(this.#path(PART_FILE), this.#path(address));
    }
  }

  async #remove(address: string): Promise<void> {
    if (!this.#isReachable(address)) return;
    if (this.stampAt(address)) await remove(this.#path(address));
    for (const folder of foldersOf(address).reverse()) {
      // One that is not empty stays, and so may one that a window is showing.
      await rmdir(this.#path(folder)).catch(() => {});
      this.#realFolders.delete(folder);
    }
  }
}
