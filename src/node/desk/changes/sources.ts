import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmdirSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isIgnored } from "../../../core/input/files/names.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { CONTENT, campaignsIn, contentOf } from "../../campaigns/locate.ts";
import { entryAt, errorCodeOf, foldersOf, isInside, realPathOf, stampOf } from "../../files/paths.ts";
import { replaceFile } from "../../files/replace.ts";
import { says } from "../messages/changes.ts";

const FOLDERS = [CONTENT, "public"];

/** It holds a new campaign's empty folders open, which would outlast the undoing of its start. */
const KEEPER = ".gitkeep";

/** On Windows these lead to a device, to a hidden stream of a file, or to another file than the one named. */
const WINDOWS_TRAP = /[:*?"<>|]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

const isPlainName = (name: string): boolean =>
  /^[^\\\p{Cc}]+$/u.test(name) &&
  (name === KEEPER || !isIgnored(name)) &&
  !(process.platform === "win32" && WINDOWS_TRAP.test(name));

/** The GM's own files, by their paths from the site's folder. The desk reads and writes no others. */
export class Sources {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  /** Where a file really lies, unless its name or a link leads out of `content/` or `public/`. */
  pathOf(file: string): string {
    const [top = "", ...names] = file.split("/");
    const isNamedWell = FOLDERS.includes(top) && names.length > 0 && names.every(isPlainName);
    const path = isNamedWell && realPathOf(join(this.#root, file));
    if (path && isInside(join(this.#root, top), path)) return path;
    throw new Refusal(says.outside({ file }));
  }

  /** For work that writes for itself, and would follow a link in the place of `content/` or `public/`. */
  checkFolders(): void {
    const link = FOLDERS.find((folder) => entryAt(join(this.#root, folder))?.isSymbolicLink());
    if (link) throw new Refusal(says.outside({ file: link }));
  }

  fileAt(path: string): string {
    return relative(this.#root, path).replaceAll(sep, "/");
  }

  /** The names of the campaigns' folders. */
  campaigns(): string[] {
    return entryAt(join(this.#root, CONTENT)) ? campaignsIn(contentOf(this.#root)).map((path) => basename(path)) : [];
  }

  /** Each file, with something that changes whenever it does. No link is followed into a folder. */
  stamps(): Map<string, string> {
    const stamps = new Map<string, string>();
    const visit = (file: string): void => {
      const path = this.#root + sep + file;
      try {
        const entry = entryAt(path);
        if (entry?.isDirectory()) for (const name of readdirSync(path).filter(isPlainName)) visit(`${file}/${name}`);
        else if (entry) stamps.set(file, stampOf(entry));
      } catch (thrown) {
        // It is locked, or went as we looked. Whoever needs it will say so.
        if (!errorCodeOf(thrown)) throw thrown;
      }
    };
    for (const folder of FOLDERS) visit(folder);
    return stamps;
  }

  read(file: string): Buffer | undefined {
    const path = this.pathOf(file);
    return entryAt(path)?.isFile() ? readFileSync(path) : undefined;
  }

  /** Without bytes, the file goes, and so do the folders that it leaves empty. `check` can call it off by throwing. */
  write(file: string, bytes: Uint8Array | undefined, check: () => void, mode?: number): void {
    const path = this.pathOf(file);
    const isThere = entryAt(path) !== undefined;
    if (isThere) accessSync(path, constants.W_OK);
    if (bytes) {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, bytes, isThere ? statSync(path).mode : mode, check);
    } else if (isThere) {
      check();
      unlinkSync(join(this.#root, file));
      const folders = foldersOf(file).map((folder) => join(this.#root, folder));
      for (const folder of folders.slice(1).reverse()) if (readdirSync(folder).length === 0) rmdirSync(folder);
    }
  }

  /** Who may read it: the keys are their owner's alone, and must come back so. */
  modeOf(file: string): number | undefined {
    return statSync(this.pathOf(file), { throwIfNoEntry: false })?.mode;
  }
}
