import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../../core/language/refusal.ts";
import { entryAt, realPathOf } from "../files/paths.ts";
import { tryGit, withoutPasswords } from "./git.ts";
import { says } from "./messages.ts";

export interface Destination {
  /** An address that git can push to. */
  readonly remote: string;
  readonly branch: string;
}

/** A repository's only remote is where a bare `git push` goes, unless its name says what it is for. */
const FOR_A_SITE = /page|site|www|web|publi|deploy|live|prod/i;

async function linesOf(folder: string, ...words: string[]): Promise<string[]> {
  const { succeeded, output } = await tryGit(folder, words);
  return succeeded && output ? output.split("\n") : [];
}

/** The same for every way to write one repository's address: https or ssh, a path or a link, with or without `.git`. */
function identityOf(address: string, folder: string): string {
  const path = /^file:\/\/(?:localhost)?\//.test(address) ? fileURLToPath(address) : resolve(folder, address);
  const onDisk = [path, `${path}.git`].find(entryAt);
  const online = address.replace(/^(?:[a-z+]+:\/\/)?(?:[^/]*@)?(?:www\.|ssh\.)?([^:/]+)(?::\d+(?=\/))?[:/]+/i, "$1/");
  return onDisk ? realPathOf(onDisk).replace(/[/\\]\.git$/, "") : online.toLowerCase().replace(/(?:\.git)?\/*$/, "");
}

/** The repository that a folder lies in, and those that its commits go to. */
async function homesOf(folder: string, branch: string): Promise<string[]> {
  const [top] = await linesOf(folder, "rev-parse", "--show-toplevel");
  if (!top) return [];
  const all = await linesOf(top, "remote");
  const settings = await linesOf(top, "config", "--get-regexp", "^(remote\\.pushdefault|branch\\..*\\.(push)?remote)$");
  const followed = settings
    .filter((line) => !line.startsWith(`branch.${branch}.`))
    .map((line) => line.replace(/^\S+ /, ""));
  const isHome = (name: string): boolean => name === "origin" || (all.length === 1 && !FOR_A_SITE.test(name));
  const addresses = [top, ...followed.filter((name) => !all.includes(name))];
  for (const name of all.filter((name) => isHome(name) || followed.includes(name))) {
    addresses.push(...(await linesOf(top, "remote", "get-url", "--all", "--", name)));
    addresses.push(...(await linesOf(top, "remote", "get-url", "--all", "--push", "--", name)));
  }
  return addresses.map((address) => identityOf(address, top));
}

/** From what the GM typed: an address, a folder, or the name of a remote of the site's own repository. */
export async function destinationOf({ remote, branch }: Destination, root: string, cwd: string): Promise<Destination> {
  const isBranch = (await tryGit(root, ["check-ref-format", `refs/heads/${branch}`])).succeeded;
  if (!isBranch) throw new Refusal(says.notABranch({ branch }));
  const [named] = await linesOf(root, "remote", "get-url", "--push", "--", remote);
  const path = resolve(named ? root : cwd, named ?? remote);
  const address = entryAt(path) ? path : (named ?? remote);
  // Empty today, it will hold the sources after the next `git push`, and will have been made public for the site.
  const folders = [root, join(root, "content")].filter(entryAt);
  const homes = await Promise.all(folders.map((folder) => homesOf(folder, branch)));
  if (homes.flat().includes(identityOf(address, cwd))) {
    throw new Refusal(says.ofTheSources({ remote: withoutPasswords(address) }));
  }
  return { remote: address, branch };
}
