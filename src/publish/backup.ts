import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { LIST } from "./output.ts";
import { caseless, entryAt, isLitter, realPathOf, sourceIn } from "./paths.ts";
import { publicFiles } from "./public-folder.ts";
import type { SiteFile } from "./site-file.ts";
import { zipOf } from "./zip.ts";

const MOST_MEGABYTES = 400;

function copyOf(content: string, file: string): SiteFile {
  const source = sourceIn(content, file, MOST_MEGABYTES);
  return { address: `content/${file}`, recipe: source, make: () => readFile(source.path) };
}

/** A `.gitignore` goes too: it is what keeps the keys out of the next GM's repository. */
function filesUnder(content: string, folder: string): SiteFile[] {
  return readdirSync(join(content, folder), { withFileTypes: true })
    .filter(({ name }) => !isLitter(name) || name === ".gitignore")
    .flatMap((entry) => {
      const file = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(content, file) : [copyOf(content, file)];
    });
}

/** These campaigns of one folder, keys and drafts included, with their site's settings and public/: a site that builds. */
export function backupOf(
  name: string,
  campaigns: readonly [string, ...string[]],
  root: string | undefined,
): Promise<Uint8Array> {
  const content = dirname(campaigns[0]);
  return zipOf(name, [
    ...campaigns.flatMap((path) => filesUnder(content, basename(path))),
    ...readdirSync(content).flatMap((file) => (/^site\.ya?ml$/i.test(file) ? [copyOf(content, file)] : [])),
    ...(root ? publicFiles(root) : []).map((file) => ({ ...file, address: `public/${file.address}` })),
  ]);
}

/** Whether a file lies in one of the named folders of any site, by whatever link it is reached. */
export function liesIn(names: readonly string[], path: string): boolean {
  return foldersAbove(path).some(
    (folder) => names.includes(caseless(basename(folder))) && entryAt(join(dirname(folder), "content")) !== undefined,
  );
}

/** Whether a file written here would go out with a site. */
export const wouldBePublished = (path: string): boolean =>
  liesIn(["dist", "public"], path) || foldersAbove(path).some((folder) => entryAt(join(folder, LIST)));

function foldersAbove(path: string): string[] {
  const up = (folder: string): string[] => [folder, ...(dirname(folder) === folder ? [] : up(dirname(folder)))];
  return [...up(dirname(path)), ...up(realPathOf(dirname(path)))];
}
