// Every command loads this file, and importing `node:fs/promises` would load all of Node's streams with it.
import fs, { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import stubborn from "stubborn-fs";

/** Windows refuses to touch a file for as long as an antivirus or a sync tool is reading it. */
const PATIENCE_MS = 3000;

/** Hidden, so that what a killed command leaves is never taken for one of the GM's files. */
const asideOf = (path: string): string => join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);

/** The GM knows the file by the name that it was to have. */
function blamed(error: unknown, path: string): unknown {
  const { syscall, path: named = asideOf(path), dest } = error as NodeJS.ErrnoException & { dest?: string };
  return syscall && (named === asideOf(path) || dest === path) ? Object.assign(error as Error, { path }) : error;
}

/** Renames a file or a folder, waiting a while if it is held open. */
export function renameTo(from: string, to: string): void {
  try {
    stubborn.retry.renameSync({ timeout: PATIENCE_MS })(from, to);
  } catch (error) {
    throw blamed(error, to);
  }
}

/** Removes a file or a folder, as patiently. `rmSync` would not: on some versions it passes over a path with an accent. */
export const remove = (path: string): Promise<void> =>
  fs.promises.rm(path, { recursive: true, force: true, maxRetries: 7 });

/** Whole or not at all, and never through a link. `check` can still call it off, at the last moment, by throwing. */
export function replaceFile(path: string, data: string | Uint8Array, mode?: number, check?: () => void): void {
  const aside = asideOf(path);
  stubborn.attempt.unlinkSync(aside);
  try {
    writeFileSync(aside, data, { flag: "wx", mode, flush: true });
    check?.();
    renameTo(aside, path);
  } catch (error) {
    stubborn.attempt.unlinkSync(aside);
    throw blamed(error, path);
  }
}

/** The same, for what is too large to hold in memory. */
export async function streamToFile(path: string, data: AsyncIterable<Uint8Array>, mode?: number): Promise<void> {
  const aside = asideOf(path);
  stubborn.attempt.unlinkSync(aside);
  try {
    await fs.promises.writeFile(aside, data, { flag: "wx", mode, flush: true });
    renameTo(aside, path);
  } catch (error) {
    stubborn.attempt.unlinkSync(aside);
    throw blamed(error, path);
  }
}
