import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { says } from "./messages.ts";
import { entryAt, isLitter, isSiteAddress, sourceIn } from "./paths.ts";
import { Refusal } from "./refusal.ts";
import type { SiteFile } from "./site-file.ts";

/** The most that git hosts take. */
const MOST_MEGABYTES = 100;

function copyOf(folder: string, address: string): SiteFile {
  const given = join(folder, address);
  if (!isSiteAddress(address)) throw new Refusal(says.oddName(), given);
  if (/(?:^|\/)keys\.yaml$/i.test(address)) throw new Refusal(says.keysInPublic(), given);
  const source = sourceIn(folder, address, MOST_MEGABYTES);
  return { address, recipe: source, copyOf: given, make: () => readFile(source.path) };
}

function filesUnder(folder: string, prefix: string): SiteFile[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter((entry) => !isLitter(entry.name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(folder, `${prefix}${entry.name}/`) : [copyOf(folder, prefix + entry.name)],
    );
}

/** What the GM wants on the site as it is. */
export function publicFiles(root: string): SiteFile[] {
  const folder = join(root, "public");
  const entry = entryAt(folder);
  if (entry && !entry.isDirectory()) throw new Refusal(says.notAFolder(), folder);
  return entry ? filesUnder(folder, "") : [];
}
