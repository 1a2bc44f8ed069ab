import { isIgnored } from "./file-names.ts";
import { says } from "./messages/files.ts";
import { error, type Position, type Source, topOf, Unreadable } from "./problem.ts";
import type { Snapshot } from "./snapshot.ts";

const READ = "read ";
const FIND = "find ";
const WALK = "walk ";
const SEEN = "seen ";

/** Finds and reads a GM's files in a snapshot, and remembers what it was asked. */
export class Folder {
  readonly name: string;
  readonly path: string;
  readonly #snapshot: Snapshot;
  readonly #listings = new Map<string, readonly string[]>();
  readonly #results = new Map<string, string>();

  constructor(snapshot: Snapshot) {
    this.name = snapshot.name;
    this.path = snapshot.pathOf("");
    this.#snapshot = snapshot;
  }

  pathOf(file: string): string {
    return this.#snapshot.pathOf(file);
  }

  topOf(file: string): Position {
    return topOf(this.pathOf(file));
  }

  /** Which of its files a source was read from. */
  fileOf({ path }: Source): string {
    return path.slice(this.path.length + 1).replaceAll(this.#snapshot.separator, "/");
  }

  /** The names that count in a subfolder, in an order that is the same on every system. */
  list(subfolder = ""): readonly string[] {
    let names = this.#listings.get(subfolder);
    if (!names) {
      names = this.#snapshot
        .namesIn(subfolder)
        .filter((name) => !isIgnored(name))
        .sort();
      this.#listings.set(subfolder, names);
    }
    return names;
  }

  /** The files of a subfolder, however deep. A link to a folder is not followed: it could lead to drafts, or in a circle. */
  filesUnder(subfolder: string): string[] {
    const walk = (within: string): string[] =>
      this.list(within).flatMap((name) => {
        const file = `${within}/${name}`;
        if (!this.isFolder(file)) return [file];
        return this.#snapshot.isLink?.(file) ? [] : walk(file);
      });
    const files = walk(subfolder);
    this.#results.set(WALK + subfolder, files.join("\n"));
    return files;
  }

  isFolder(file: string): boolean {
    return this.#snapshot.isFolder(file);
  }

  /** A file as it is really spelt, whatever the case and the form of its accents: Windows and macOS allow both. */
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
    if (file && twin) throw new Unreadable(error(this.topOf(twin), says.twins({ file })));
    return file ?? twin;
  }

  read(file: string): Source {
    const text = this.#snapshot.textOf(file);
    this.#results.set(READ + file, text);
    return { path: this.pathOf(file), text };
  }

  /** Notes that a file which is not text has been read. */
  stampOf(file: string): string {
    const stamp = this.#snapshot.stampOf?.(file) ?? "";
    this.#results.set(SEEN + file, stamp);
    return stamp;
  }

  /** All that has been read or looked for so far, save the reading of some files. */
  lookupsExcept(files: readonly string[]): string[] {
    const skipped = new Set(files.map((file) => READ + file));
    return [...this.#results.keys()].filter((lookup) => !skipped.has(lookup));
  }

  resultOf(lookup: string): string {
    const file = lookup.slice(READ.length);
    if (lookup.startsWith(SEEN)) return this.stampOf(file);
    if (lookup.startsWith(WALK)) return this.filesUnder(file).join("\n");
    return this.#results.get(lookup) ?? (lookup.startsWith(READ) ? this.read(file).text : (this.find(file) ?? ""));
  }
}
