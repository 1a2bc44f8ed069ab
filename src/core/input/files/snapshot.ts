import { disk } from "../../language/messages/disk.ts";
import { error, topOf, Unreadable } from "../problem.ts";

/** The files of one folder, by their paths from it, with `/` on every system. Its methods throw `Unreadable`. */
export interface Snapshot {
  /** The folder's own. */
  readonly name: string;
  /** What stands between the parts of a path, as problems give it. */
  readonly separator: string;
  pathOf(file: string): string;
  /** Nothing if there is no such subfolder. */
  namesIn(subfolder: string): readonly string[];
  isFolder(file: string): boolean;
  isLink?(file: string): boolean;
  textOf(file: string): string;
}

/** A file's new text, with the text that it replaces if the file exists. */
export interface FileChange {
  readonly file: string;
  readonly before: string | undefined;
  readonly after: string;
}

export function inMemory(name: string, texts: ReadonlyMap<string, string>): Snapshot {
  const pathOf = (file: string): string => (file ? `${name}/${file}` : name);
  function namesIn(subfolder: string): string[] {
    const prefix = subfolder && `${subfolder}/`;
    const within = [...texts.keys()].filter((file) => file.startsWith(prefix));
    return [...new Set(within.map((file) => file.slice(prefix.length).replace(/\/.*/s, "")))];
  }
  function textOf(file: string): string {
    const text = texts.get(file);
    if (text === undefined) throw new Unreadable(error(topOf(pathOf(file)), disk.missing()));
    return text;
  }
  return { name, separator: "/", pathOf, namesIn, isFolder: (file) => namesIn(file).length > 0, textOf };
}
