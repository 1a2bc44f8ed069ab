import { basename, dirname, join } from "node:path";
import { caseless, entryAt, realPathOf } from "./paths.ts";

/** Whether a file lies in one of the named folders of any site, by whatever link it is reached. */
export function liesIn(names: readonly string[], path: string): boolean {
  return foldersAbove(path).some(
    (folder) => names.includes(caseless(basename(folder))) && entryAt(join(dirname(folder), "content")) !== undefined,
  );
}

/** As the path is written, and where it really leads. */
export function foldersAbove(path: string): string[] {
  const up = (folder: string): string[] => [folder, ...(dirname(folder) === folder ? [] : up(dirname(folder)))];
  return [...up(dirname(path)), ...up(realPathOf(dirname(path)))];
}
