import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { disk } from "../language/messages/disk.ts";
import { LIMITS } from "./limits.ts";
import { says } from "./messages/files.ts";
import { error, type Source, topOf, Unreadable } from "./problem.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What Windows, macOS and editors leave beside a GM's files. */
const LITTER =
  /^(?:[.#~].*|thumbs\.db|desktop\.ini|icon\r|.*(?:~|\.(?:bak|backup|save|autosave|orig|old|sw[op]|crswap|tmp)))$/i;

export const isYaml = (file: string): boolean => /\.ya?ml$/i.test(file);
export const isStory = (file: string): boolean => /\.(?:mdx?|markdown)$/i.test(file);
export const isPicture = (file: string): boolean => /\.(?:jpe?g|png|webp|gif|avif|tiff?|hei[cf]|bmp|svg)$/i.test(file);

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Turns a failure of the file system into a problem that names the file. */
function touching<T>(path: string, act: () => T): T {
  try {
    return act();
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    if (!code) throw thrown;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new Unreadable(error(topOf(path), says.notUtf8()));
    throw new Unreadable(error(topOf(path), code === "ENOENT" ? disk.missing() : disk.refused({ code })));
  }
}

export function readBytes(path: string, mostBytes: number): Uint8Array {
  return touching(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Unreadable(error(topOf(path), disk.notAFile()));
    if (stats.size > mostBytes) throw new Unreadable(error(topOf(path), disk.tooLarge({ megabytes: mostBytes / 1e6 })));
    return readFileSync(path);
  });
}

export function sourceOf(path: string, bytes: Uint8Array): Source {
  const text = touching(path, () => utf8.decode(bytes));
  if (text.includes("\0")) throw new Unreadable(error(topOf(path), says.notUtf8()));
  if (text.includes("\r") && !text.includes("\n")) throw new Unreadable(error(topOf(path), says.oldLineEndings()));
  return { path, text };
}

export const readSource = (path: string, mostBytes: number = LIMITS.fileBytes): Source =>
  sourceOf(path, readBytes(path, mostBytes));

const READ = "read ";
const FIND = "find ";

/** A folder whose files may be read. No name or link leads out of it. */
export class Folder {
  readonly path: string;
  readonly #realPath: string;
  readonly #listings = new Map<string, readonly string[]>();
  /** The paths of those that a listing showed to be no links, and so need no second look. */
  readonly #plainFiles = new Map<string, string>();
  readonly #results = new Map<string, string>();

  constructor(path: string) {
    this.path = path;
    this.#realPath = touching(path, () => realpathSync.native(path));
  }

  /** The names in a subfolder, litter aside, in an order that is the same on every system. */
  list(subfolder = ""): readonly string[] {
    let names = this.#listings.get(subfolder);
    if (!names) {
      const path = join(this.path, subfolder);
      const listed = this.isFolder(subfolder)
        ? touching(path, () => readdirSync(this.#confined(subfolder), { withFileTypes: true }))
        : [];
      for (const entry of listed)
        if (entry.isFile()) this.#plainFiles.set(`${subfolder}/${entry.name}`, path + sep + entry.name);
      names = listed
        .map(({ name }) => name)
        .filter((name) => !LITTER.test(name))
        .sort();
      this.#listings.set(subfolder, names);
    }
    return names;
  }

  isFolder(file: string): boolean {
    const path = join(this.path, file);
    return touching(path, () => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
  }

  /** A file as it is spelt on disk, whatever the case and the form of its accents: Windows and macOS allow both. */
  find(file: string): string | undefined {
    const found = this.#find(file);
    this.#results.set(FIND + file, found ?? "");
    return found;
  }

  #find(file: string): string | undefined {
    const plain = (name: string): string => name.normalize("NFC").toLowerCase();
    const found: string[] = [];
    for (const part of file.split("/")) {
      const names = this.list(found.join("/"));
      const name = names.includes(part) ? part : names.find((other) => plain(other) === plain(part));
      if (name === undefined) return undefined;
      found.push(name);
    }
    return found.join("/");
  }

  /** `stem.yaml`, or `stem.yml`. */
  findYaml(stem: string): string | undefined {
    const [file, twin] = [this.find(`${stem}.yaml`), this.find(`${stem}.yml`)];
    if (file && twin) throw new Unreadable(error(topOf(join(this.path, twin)), says.twins({ file })));
    return file ?? twin;
  }

  inside(subfolder: string): Folder {
    return new Folder(this.#confined(subfolder));
  }

  read(file: string): Source {
    const source = readSource(this.#plainFiles.get(file) ?? this.#confined(file));
    this.#results.set(READ + file, source.text);
    return source;
  }

  /** All that has been read or looked for so far, save the reading of some files. */
  lookupsExcept(files: readonly string[]): string[] {
    const skipped = new Set(files.map((file) => READ + file));
    return [...this.#results.keys()].filter((lookup) => !skipped.has(lookup));
  }

  resultOf(lookup: string): string {
    const file = lookup.slice(READ.length);
    return this.#results.get(lookup) ?? (lookup.startsWith(READ) ? this.read(file).text : (this.find(file) ?? ""));
  }

  #confined(file: string): string {
    const path = join(this.path, file);
    const realPath = touching(path, () => realpathSync.native(path));
    if (!isInside(this.#realPath, realPath))
      throw new Unreadable(error(topOf(path), disk.leadsOutside({ folder: basename(this.path) })));
    return path;
  }
}
