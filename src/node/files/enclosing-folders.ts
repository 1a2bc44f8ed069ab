import { basename, dirname, join } from "node:path";
import { caseless } from "../../core/language/fold.ts";
import { entryAt, realPathOf } from "./paths.ts";

/** Whether a file lies in one of the named folders of any site, by whatever link it is reached. */
export function liesIn(names: readonly string[], path: string): boolean {
  return foldersAbove(path).some(
    (folder) => names.includes(caseless(basename(folder))) && entryAt(join(dirname(folder), "content")) !== undefined,
  );
}

/** A path, then each folder that it lies in. */
export const upFrom = (path: string): string[] => [path, ...(dirname(path) === path ? [] : upFrom(dirname(path)))];

/** As the path is written, and where it really leads. */
export function foldersAbove(path: string): string[] {
  return [...upFrom(dirname(path)), ...upFrom(realPathOf(dirname(path)))];
}
