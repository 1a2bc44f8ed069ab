import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, posix, sep } from "node:path";
import { Folder } from "../../core/input/files/folder.ts";
import { inMemory, type Snapshot } from "../../core/input/files/snapshot.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { says } from "../../core/input/messages/files.ts";
import { error, type Source, topOf, Unreadable } from "../../core/input/problem.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { withoutInlinePictures } from "../documents/inline-pictures.ts";
import { isInside } from "./paths.ts";

/** Texts to read in place of a folder's files, by their paths from it. */
export type Unwritten = ReadonlyMap<string, string | undefined>;

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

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

/** Its pictures do not count towards its size. A turn is not read so, since commands write it back. */
function readIllustrated(path: string): Source {
  const bytes = withoutInlinePictures(Buffer.from(readBytes(path, LIMITS.illustratedBytes)));
  if (bytes.length <= LIMITS.fileBytes) return sourceOf(path, bytes);
  throw new Unreadable(error(topOf(path), disk.tooLarge({ megabytes: LIMITS.fileBytes / 1e6 })));
}

const realPathAt = (path: string): string => touching(path, () => realpathSync.native(path));

/** The path of a file of a folder, unless a name or a link leads out of it. */
function confined(folder: string, file: string, realFolder = realPathAt(folder)): string {
  const path = join(folder, file);
  if (isInside(realFolder, realPathAt(path))) return path;
  throw new Unreadable(error(topOf(path), disk.leadsOutside({ folder: basename(folder) })));
}

/** Reads each file only when asked. */
function onDisk(folder: string): Snapshot {
  const realFolder = realPathAt(folder);
  /** The paths of those that a listing showed to be no links, and so need no second look. */
  const plainFiles = new Map<string, string>();
  const pathOf = (file: string): string => plainFiles.get(file) ?? join(folder, file);
  const isFolder = (file: string): boolean =>
    !plainFiles.has(file) &&
    touching(pathOf(file), () => statSync(pathOf(file), { throwIfNoEntry: false })?.isDirectory() ?? false);
  function namesIn(subfolder: string): string[] {
    if (!isFolder(subfolder)) return [];
    const path = confined(folder, subfolder, realFolder);
    const listed = touching(path, () => readdirSync(path, { withFileTypes: true }));
    for (const entry of listed)
      if (entry.isFile()) plainFiles.set(`${subfolder}/${entry.name}`, path + sep + entry.name);
    return listed.map(({ name }) => name);
  }
  function textOf(file: string): string {
    const read = /^(?:pages|reports)\/.*\.(?:mdx?|markdown)$/i.test(file) ? readIllustrated : readSource;
    return read(plainFiles.get(file) ?? confined(folder, file, realFolder)).text;
  }
  const isLink = (file: string): boolean => touching(pathOf(file), () => lstatSync(pathOf(file)).isSymbolicLink());
  return { name: basename(folder), separator: sep, pathOf, namesIn, isFolder, isLink, textOf };
}

/** The same files, were these written, or removed where they have no text. */
function withTexts(saved: Snapshot, texts: Unwritten): Snapshot {
  const written = inMemory(
    saved.name,
    new Map([...texts].flatMap(([file, text]) => (text === undefined ? [] : [[file, text]]))),
  );
  const isRemoved = (file: string): boolean => texts.has(file) && texts.get(file) === undefined;
  const namesIn = (subfolder: string): string[] =>
    [...new Set([...saved.namesIn(subfolder), ...written.namesIn(subfolder)])].filter(
      (name) => !isRemoved(posix.join(subfolder, name)),
    );
  return {
    ...saved,
    namesIn,
    isFolder: (file) => written.isFolder(file) || saved.isFolder(file),
    isLink: (file) => !written.isFolder(file) && (saved.isLink?.(file) ?? false),
    textOf: (file) => (texts.has(file) ? written : saved).textOf(file),
  };
}

export const folderAt = (path: string): Folder => new Folder(onDisk(path));

/** Unlike `folderAt`, this refuses a subfolder that is a link to somewhere else. */
export function subfolderAt(path: string, name: string, unwritten?: Unwritten): Folder {
  const saved = onDisk(confined(path, name));
  return new Folder(unwritten ? withTexts(saved, unwritten) : saved);
}
