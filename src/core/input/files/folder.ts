import { caseless } from "../../language/fold.ts";
import { says } from "../messages/files.ts";
import { error, type Position, type Source, topOf, Unreadable } from "../problem.ts";
import { Lookups } from "./lookups.ts";
import { isIgnored } from "./names.ts";
import type { Snapshot } from "./snapshot.ts";

/** Finds and reads a GM's files in a snapshot, and remembers what it was asked. */
export class Folder {
  readonly name: string;
  readonly path: string;
  readonly lookups = new Lookups();
  readonly #snapshot: Snapshot;
  readonly #listings = new Map<string, readonly string[]>();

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
    return walk(subfolder);
  }

  isFolder(file: string): boolean {
    return this.#snapshot.isFolder(file);
  }

  /** A file as it is really spelt, whatever the case and the form of its accents: Windows and macOS allow both. */
  readonly find = this.lookups.noting("find", (file: string): string | undefined => {
    const found: string[] = [];
    for (const part of file.split("/")) {
      const names = this.list(found.join("/"));
      const name = names.includes(part) ? part : names.find((other) => caseless(other) === caseless(part));
      if (name === undefined) return undefined;
      found.push(name);
    }
    return found.join("/");
  });

  /** `stem.yaml`, or `stem.yml`. */
  findYaml(stem: string): string | undefined {
    const [file, twin] = [this.find(`${stem}.yaml`), this.find(`${stem}.yml`)];
    if (file && twin) throw new Unreadable(error(this.topOf(twin), says.twins({ file })));
    return file ?? twin;
  }

  readonly #textOf = this.lookups.noting("read", (file: string): string => this.#snapshot.textOf(file));

  read(file: string): Source {
    return { path: this.pathOf(file), text: this.#textOf(file) };
  }
}
