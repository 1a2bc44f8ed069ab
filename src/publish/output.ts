import { copyFileSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { disk } from "../language/messages/disk.ts";
import { Refusal } from "../language/refusal.ts";
import { CACHE_FOLDER } from "./cache.ts";
import { says } from "./messages.ts";
import {
  caseless,
  codeOf,
  entryAt,
  foldersOf,
  isLitter,
  isSiteAddress,
  isWithin,
  ownFolder,
  realPathOf,
  stampOf,
} from "./paths.ts";

/** The list of the files that are ours. It lives in the output, since the cache can be deleted. */
export const LIST = ".chronicle-files";
const LIST_HEADING = "# chronicle made these files, and will replace or remove them. It leaves any others alone.";
const CROSSING = ".chronicle-part";

/** Where the site will really be written, once it is known to be clear of the sources. */
export function outputFolder(root: string, given: string): string {
  if (entryAt(given)?.isDirectory() === false) throw new Refusal(disk.notAFolder(), given);
  const folder = realPathOf(given);
  for (const name of ["content", "public", CACHE_FOLDER, ".git"]) {
    const sources = join(realPathOf(root), name);
    const places =
      entryAt(sources)?.isSymbolicLink() && name === "content" ? [sources, realPathOf(sources)] : [sources];
    if (places.some((place) => isWithin(place, folder) || isWithin(folder, place))) {
      throw new Refusal(says.outputAmongSources({ folder: `${name}/` }), given);
    }
  }
  return folder;
}

/** The folder of the built site. No link in it is ever followed. */
export class Output {
  readonly #folder: string;
  readonly #realFolders = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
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

  /** The files that we made here: those listed, and those the cache still recognises. A stranger's folder is refused. */
  ours(recognised: readonly string[]): string[] {
    const lines = this.stampAt(LIST) ? readFileSync(this.#path(LIST), "utf8").split(/\r?\n/) : undefined;
    if (!lines && recognised.length === 0 && entryAt(this.#folder)) {
      const example = readdirSync(this.#folder).find((name) => !isLitter(name) && name !== CROSSING);
      if (example) throw new Refusal(says.foreignOutput({ example }), this.#folder);
    }
    const listed = lines?.filter((line) => line !== LIST_HEADING && line !== LIST) ?? [];
    return [...new Set([...listed, ...recognised])].filter(isSiteAddress);
  }

  /**
   * Moves the staged files in, by address. Stopped at any point, it leaves whole files that are all on the list:
   * first what pages need, then pages, and what is no longer wanted goes last.
   */
  commit(
    staged: ReadonlyMap<string, string>,
    wanted: readonly string[],
    stale: readonly string[],
    staging: string,
  ): void {
    this.#checkWay([...staged.keys(), LIST], new Set(stale));
    ownFolder(this.#folder);
    this.#list([...wanted, ...stale], staging);
    const files = new Set(wanted.map(caseless));
    const folders = new Set([...files].flatMap(foldersOf));
    const blocks = (address: string): boolean =>
      folders.has(address) || [address, ...foldersOf(address)].some((part) => files.has(part));
    const blocking = new Set(stale.filter((address) => blocks(caseless(address))));
    for (const address of blocking) this.#remove(address);
    const isPage = (address: string): number => Number(address.endsWith(".html"));
    const inOrder = [...staged].sort(([a], [b]) => isPage(a) - isPage(b) || b.length - a.length);
    for (const [address, path] of inOrder) this.#moveIn(path, address);
    for (const address of stale) if (!blocking.has(address)) this.#remove(address);
    this.#list(wanted, staging);
  }

  #path(address: string): string {
    return join(this.#folder, address);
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

  #list(addresses: readonly string[], staging: string): void {
    const text = Buffer.from(`${[LIST_HEADING, ...addresses.toSorted()].join("\n")}\n`);
    if (this.holds(LIST, text)) return;
    writeFileSync(join(staging, LIST), text);
    this.#moveIn(join(staging, LIST), LIST);
  }

  #moveIn(path: string, address: string): void {
    for (const folder of foldersOf(address)) if (!this.#isFolder(folder)) ownFolder(this.#path(folder));
    if (this.#realFolders.delete(address)) rmSync(this.#path(address), { recursive: true, force: true });
    try {
      renameSync(path, this.#path(address));
    } catch (error) {
      // The output is on another disk, and only a rename within one disk is all or nothing.
      if (codeOf(error) !== "EXDEV") throw error;
      rmSync(this.#path(CROSSING), { force: true });
      copyFileSync(path, this.#path(CROSSING));
      renameSync(this.#path(CROSSING), this.#path(address));
    }
  }

  #remove(address: string): void {
    if (!this.#isReachable(address)) return;
    if (this.stampAt(address)) rmSync(this.#path(address));
    for (const folder of foldersOf(address).reverse()) {
      if (readdirSync(this.#path(folder)).length > 0) return;
      rmdirSync(this.#path(folder));
      this.#realFolders.delete(folder);
    }
  }
}
