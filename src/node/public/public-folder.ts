import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { unescape as unescapePath } from "node:querystring";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Memory } from "../../core/chronicle/memory.ts";
import { linksOf } from "../../core/chronicle/references.ts";
import type { Settings } from "../../core/chronicle/site.ts";
import { isLitter } from "../../core/input/files/names.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { says } from "../build/messages/addresses.ts";
import type { SiteFile } from "../build/site-file.ts";
import { entryAt, isSiteAddress, stampedFileIn } from "../files/paths.ts";
import { isLeftover } from "./leftovers.ts";
import { says as secrets } from "./messages.ts";
import { keysOf, secretIn } from "./secrets.ts";

/** The most that git hosts take. */
const MOST_MEGABYTES = 100;

/** The files of `public/`, and the files and folders that were passed over for their names. */
function contentsOf(root: string): { files: string[]; leftOut: string[] } {
  const folder = join(root, "public");
  const [files, leftOut]: [string[], string[]] = [[], []];
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (isLeftover(entry.name)) leftOut.push(prefix + entry.name);
      else if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else files.push(prefix + entry.name);
    }
  };
  if (entryAt(folder)?.isDirectory() === false) throw new Refusal(disk.notAFolder(), folder);
  if (entryAt(folder)) visit("");
  return { files, leftOut };
}

function copyOf(root: string, address: string): SiteFile & { copyOf: string } {
  const given = join(root, "public", address);
  if (!isSiteAddress(address)) throw new Refusal(says.oddName(), given);
  const source = stampedFileIn(join(root, "public"), address, MOST_MEGABYTES);
  return { address, recipe: source, copyOf: given, make: () => readFile(source.path) };
}

/** What the GM can see in `public/` and will not find on the site. */
export const leftOutOfPublic = (root: string): string[] =>
  contentsOf(root).leftOut.filter((address) => !isLitter(posix.basename(address)));

/** What the GM wants on the site. Making one refuses a secret, and takes the metadata out of a picture. */
export function publicFiles(root: string): SiteFile[] {
  const { files } = contentsOf(root);
  const keys = files.length > 0 ? keysOf(root) : [];
  const copies = files.map((address) => {
    const copy = copyOf(root, address);
    if (/(?:^|\/)keys\.ya?ml$/i.test(address)) throw new Refusal(secrets.keys(), copy.copyOf);
    if (/(?:^|\/)campaign\.ya?ml$/i.test(address)) throw new Refusal(secrets.sources(), copy.copyOf);
    const make = async (): Promise<Uint8Array> => {
      const bytes = Buffer.from(await copy.make());
      const secret = secretIn(bytes, keys);
      if (secret) throw new Refusal(secrets[secret](), copy.copyOf);
      return (await import("./metadata.ts")).withoutMetadata({ bytes, file: copy.copyOf });
    };
    return { ...copy, recipe: [copy.recipe, keys], make };
  });
  // HEIC is published as JPEG, which a browser opens by itself only under a JPEG's name.
  const taken = new Set(files.map((address) => address.toLowerCase()));
  const renamed = copies.map((copy) => ({ ...copy, address: copy.address.replace(/\.hei[cf]$/i, ".jpg") }));
  return [...copies, ...renamed.filter(({ address }) => !taken.has(address.toLowerCase()))];
}

const addressOf = (href: string): string => unescapePath(href.replace(/[?#].*/, "")).slice(1);

/** A Mac stores `è` as two characters and a keyboard types it as one. To a host they are two addresses, so both answer. */
export function otherSpellingsOf(
  copies: readonly SiteFile[],
  chronicles: readonly Chronicle[],
  memory: Memory,
): SiteFile[] {
  const accented = copies.filter(({ address }) => address.normalize("NFC") !== address.normalize("NFD"));
  const linked =
    accented.length > 0 ? chronicles.flatMap((chronicle) => linksOf(chronicle, memory)).map(addressOf) : [];
  return accented.flatMap((copy) => {
    const typed = copy.address.normalize();
    const spellings = new Set([typed, ...linked.filter((address) => address.normalize() === typed)]);
    return [...spellings].filter((address) => address !== copy.address).map((address) => ({ ...copy, address }));
  });
}

/** Those that one campaign's pages need: the logo, the stylesheet and what it draws on, and what its stories link to. */
export async function copiesUsedBy(
  chronicle: Chronicle,
  { logo, stylesheet = "" }: Settings,
  copies: readonly SiteFile[],
  memory: Memory,
): Promise<SiteFile[]> {
  const css = new TextDecoder().decode(await copies.find(({ address }) => address === stylesheet)?.make());
  const styled = Array.from(css.matchAll(/url\(\s*["']?([^"')]+)/g), ([, url = ""]) =>
    posix.join("/", stylesheet, "..", url),
  );
  const used = new Set([logo, stylesheet, ...[...styled, ...linksOf(chronicle, memory)].map(addressOf)]);
  return copies.filter(({ address }) => used.has(address));
}
