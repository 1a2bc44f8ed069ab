import { createReadStream, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isLitter } from "../../core/input/files/names.ts";
import { LIST } from "../build/output.ts";
import { foldersAbove, liesIn } from "../files/enclosing-folders.ts";
import { entryAt, stampedFileIn } from "../files/paths.ts";
import type { ZipEntry } from "../files/zip.ts";
import { GITIGNORE, ignoring, KEY_RULES, SITE_RULES } from "../git/git-ignore.ts";

/** An editor's note that it has a file open, and what a killed command of ours left half made. */
const TEMPORARY = /^(?:\.#.*|~\$.*|\.~lock\..*|\..*\.tmp|\.archive-part.*)$/;
const SETTINGS = /^(?:site|publish|published)\.ya?ml$/i;
const PIECE_BYTES = 1024 * 1024;

/** A file of `content/` or `public/`. A link may lead anywhere in that folder, but not out of it. */
function copyOf(top: string, name: string, file: string): ZipEntry {
  const { path } = stampedFileIn(top, file, Number.POSITIVE_INFINITY);
  return {
    address: `${name}/${file}`,
    size: statSync(path).size,
    make: () => readFile(path),
    stream: () => createReadStream(path, { highWaterMark: PIECE_BYTES }),
  };
}

/** A link that leads nowhere, or a socket, has nothing to keep. */
function filesUnder(top: string, prefix: string): string[] {
  return readdirSync(join(top, prefix), { withFileTypes: true })
    .filter(({ name }) => !isLitter(name) && !TEMPORARY.test(name))
    .flatMap((entry) => {
      const file = prefix + entry.name;
      if (entry.isDirectory()) return filesUnder(top, `${file}/`);
      const isLiveLink = entry.isSymbolicLink() && statSync(join(top, file), { throwIfNoEntry: false });
      return entry.isFile() || isLiveLink ? [file] : [];
    });
}

/** This is what keeps the keys out of the next GM's repository. */
function gitignore(prefix: string, folder: string, rules: readonly string[]): ZipEntry {
  return { address: prefix + GITIGNORE, make: async () => ignoring(folder, rules) };
}

/** These campaigns of one folder, keys and drafts included, with their site's settings and public/: a site that builds. */
export function backupOf(content: string, campaigns: readonly string[], root: string | undefined): ZipEntry[] {
  const sources = [
    ...campaigns.flatMap((name) => filesUnder(content, `${name}/`)),
    ...readdirSync(content).filter((file) => SETTINGS.test(file)),
  ];
  const shown = root && join(root, "public");
  return [
    gitignore("", root ?? content, SITE_RULES),
    ...campaigns.map((name) => gitignore(`content/${name}/`, join(content, name), KEY_RULES)),
    ...sources.map((file) => copyOf(content, "content", file)),
    ...(shown && entryAt(shown) ? filesUnder(shown, "").map((file) => copyOf(shown, "public", file)) : []),
  ];
}

/** Whether a file written here would go out with a site. */
export const wouldBePublished = (path: string): boolean =>
  liesIn(["dist", "public"], path) || foldersAbove(path).some((folder) => entryAt(join(folder, LIST)));
