import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { ignoreInGit, rulesFor } from "./git-ignore.ts";

/** A list of keys or of links is shorter than this, and a zip has named its first files by then. */
const LOOKED_AT = 16_384;
const BACKUP = /^PK.*\/content\/[^/]+\//s;

function startOf(path: string): string {
  const [file, bytes] = [openSync(path, "r"), Buffer.alloc(LOOKED_AT)];
  try {
    return bytes.toString("latin1", 0, readSync(file, bytes)).replaceAll("\0", "");
  } finally {
    closeSync(file);
  }
}

/** Keeps out of git the files of one folder that hold a key or are a backup, whatever they have been named. */
export function ignoreStrayKeys(folder: string, keys: readonly string[]): void {
  const strays = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^keys\.ya?ml$/.test(entry.name))
    .filter(({ name }) => {
      const start = startOf(join(folder, name));
      return BACKUP.test(start) || keys.some((key) => start.includes(key));
    });
  if (strays.length > 0)
    ignoreInGit(
      folder,
      strays.flatMap(({ name }) => rulesFor(name)),
    );
}
