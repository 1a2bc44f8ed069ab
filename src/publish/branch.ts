import { rmSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { Refusal } from "../language/refusal.ts";
import type { Built } from "./build.ts";
import { git, tryGit, withoutPasswords } from "./git.ts";
import { says } from "./messages.ts";
import { LIST } from "./output.ts";
import { entryAt, ownFolder } from "./paths.ts";

/** How we know a branch for ours: its one commit has this message. */
const MESSAGE = "Publish the chronicle\n\nMade by `chronicle publish`, which replaces this commit each time.";
const AUTHOR = ["-c", "user.name=Campaign Chronicle", "-c", "user.email=chronicle@localhost"];
const SOURCES = ["**/campaign.yaml", "**/campaign.yml", "**/keys.yaml", "**/content/*/turns/*"];

export interface Destination {
  /** An address that git can push to. */
  readonly remote: string;
  readonly branch: string;
}

type Git = (words: readonly string[], input?: string) => Promise<string>;

/** From what the GM typed: an address, a folder, or the name of a remote of the site's own repository. */
export async function destinationOf({ remote, branch }: Destination, root: string, cwd: string): Promise<Destination> {
  const isBranch = (await tryGit(root, ["check-ref-format", `refs/heads/${branch}`])).succeeded;
  if (!isBranch) throw new Refusal(says.notABranch({ branch }));
  const named = await tryGit(root, ["remote", "get-url", "--push", "--", remote]);
  const address = named.succeeded ? named.output : remote;
  const path = resolve(named.succeeded ? root : cwd, address);
  return { remote: entryAt(path) ? path : address, branch };
}

/** Looks through all the history of every branch and tag: a file that was deleted can still be read. */
async function refuseSources(run: Git, { remote }: Destination): Promise<void> {
  const patterns = SOURCES.map((pattern) => `:(glob,icase)${pattern}`);
  const search = ["log", "--all", "--full-history", "--root", "-m", "--no-renames", "--name-only", "--format=", "-1"];
  const [file] = (await run([...search, "--", ...patterns])).split("\n");
  if (file) throw new Refusal(says.holdsSources({ remote: withoutPasswords(remote), file }));
}

/** The commit that the branch is at and its tree, or nothing if there is no such branch yet. */
async function ownTip(run: Git, { remote, branch }: Destination): Promise<{ commit: string; tree: string }> {
  const fields = "--format=%(refname)%00%(objectname)%00%(tree)%00%(parent)%00%(contents)";
  const ref = `refs/heads/${branch}`;
  const [name, commit = "", tree = "", parent, message] = (await run(["for-each-ref", fields, ref])).split("\0");
  if (name && (name !== ref || parent || message !== MESSAGE)) {
    throw new Refusal(says.foreignBranch({ remote: withoutPasswords(remote), branch }));
  }
  return { commit, tree };
}

/** Only the files that the build made, byte for byte, whatever the GM's git would ignore or convert. */
async function writeTree(run: Git, { folder, addresses }: Built): Promise<string> {
  const all = [LIST, ...addresses];
  const paths = all.map((address) => `${join(folder, address).replaceAll(sep, "/")}\n`).join("");
  const blobs = (await run(["hash-object", "-w", "--no-filters", "--stdin-paths"], paths)).split("\n");
  const entries = all.map((address, index) => `100644 ${blobs[index]}\t${address}\0`).join("");
  await run(["update-index", "--add", "-z", "--index-info"], entries);
  return run(["write-tree"]);
}

/** Makes the built site the one commit of a branch. Returns false if it already was. */
export async function pushSite(built: Built, destination: Destination): Promise<boolean> {
  const { remote, branch } = destination;
  // A repository of its own, so that nothing of the GM's can be pushed or changed.
  const scratch = join(built.cache.folder, "publish.git");
  const run: Git = (words, input) => git(scratch, ["--git-dir=.", ...words], input);
  rmSync(scratch, { recursive: true, force: true });
  try {
    await git(ownFolder(scratch), ["init", "--quiet", "--bare", "--template="]);
    await run(["config", "--", "remote.site.url", remote]);
    await run(["fetch", "--quiet", "--update-head-ok", "--filter=blob:none", "site", "+refs/*:refs/*"]);
    await refuseSources(run, destination);
    const tip = await ownTip(run, destination);
    const tree = await writeTree(run, built);
    if (tree === tip.tree) return false;
    const commit = await run([...AUTHOR, "commit-tree", "--no-gpg-sign", tree], `${MESSAGE}\n`);
    const ref = `refs/heads/${branch}`;
    // The lease fails if someone else has pushed since we looked.
    await run(["push", "--quiet", "--no-thin", `--force-with-lease=${ref}:${tip.commit}`, "site", `${commit}:${ref}`]);
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
