import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { unescape as unescapePath } from "node:querystring";
import type { Chronicle } from "../chronicle/chronicle.ts";
import type { Settings } from "../chronicle/site.ts";
import { disk } from "../language/messages/disk.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages.ts";
import { entryAt, isLitter, isSiteAddress, sourceIn } from "./paths.ts";
import { linksOf } from "./references.ts";
import type { SiteFile } from "./site-file.ts";

/** The most that git hosts take. */
const MOST_MEGABYTES = 100;

function copyOf(folder: string, address: string): SiteFile {
  const given = join(folder, address);
  if (!isSiteAddress(address)) throw new Refusal(says.oddName(), given);
  if (/(?:^|\/)keys\.ya?ml$/i.test(address)) throw new Refusal(says.keysInPublic(), given);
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
  if (entry && !entry.isDirectory()) throw new Refusal(disk.notAFolder(), folder);
  return entry ? filesUnder(folder, "") : [];
}

/** Those that one campaign's pages need: the logo, the stylesheet and what it draws on, and what its stories link to. */
export async function copiesUsedBy(
  chronicle: Chronicle,
  { logo, stylesheet = "" }: Settings,
  copies: readonly SiteFile[],
): Promise<SiteFile[]> {
  const css = new TextDecoder().decode(await copies.find(({ address }) => address === stylesheet)?.make());
  const styled = Array.from(css.matchAll(/url\(\s*["']?([^"')]+)/g), ([, url = ""]) =>
    posix.join("/", stylesheet, "..", url),
  );
  const linked = [...styled, ...linksOf(chronicle)].map((href) => unescapePath(href.replace(/[?#].*/, "")).slice(1));
  const used = new Set([logo, stylesheet, ...linked]);
  return copies.filter(({ address }) => used.has(address));
}
