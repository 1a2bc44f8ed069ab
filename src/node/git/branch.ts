import { mkdtempSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Refusal } from "../../core/language/refusal.ts";
import type { Built } from "../build/build.ts";
import { type ChangedFile, type ExistingSite, listOf, lossesOf } from "../build/losses.ts";
import { says as erasing } from "../build/messages/losses.ts";
import { LIST } from "../build/output.ts";
import type { Destination } from "./destination.ts";
import { git, withoutPasswords } from "./git.ts";
import { says } from "./messages.ts";

/** How we know a branch for ours: its one commit has this message. */
const MESSAGE = "Publish the chronicle\n\nMade by `chronicle publish`, which replaces this commit each time.";
const AUTHOR = ["-c", "user.name=Campaign Chronicle", "-c", "user.email=chronicle@localhost"];
const SOURCES = ["**/campaign.yaml", "**/campaign.yml", "**/keys.yaml", "**/content/*/turns/*"];

interface Options {
  /** The tree that these sources last sent. */
  readonly edition?: string | undefined;
  readonly mayErase?: boolean | undefined;
}

type Git = (words: readonly string[], input?: string) => Promise<string>;

const gitIn =
  (repository: string): Git =>
  async (words, input) =>
    (await git(repository, ["--git-dir=.", ...words], input)).output;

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
async function writeTree(run: Git, { folder, files }: Built): Promise<string> {
  const all = [LIST, ...files.map(({ address }) => address)];
  const paths = all.map((address) => `${join(folder, address).replaceAll(sep, "/")}\n`).join("");
  const blobs = (await run(["hash-object", "-w", "--no-filters", "--stdin-paths"], paths)).split("\n");
  const entries = all.map((address, index) => `100644 ${blobs[index]}\t${address}\0`).join("");
  await run(["update-index", "--add", "-z", "--index-info"], entries);
  return run(["write-tree"]);
}

/** The blob at each address of a tree. */
async function blobsOf(run: Git, tree: string): Promise<Map<string, string>> {
  const entries = (await run(["ls-tree", "-r", "-z", tree])).matchAll(/ (\w+)\t([^\0]+)/g);
  return new Map(Array.from(entries, ([, blob = "", address = ""]) => [address, blob]));
}

async function readBlobs(repository: string, blobs: readonly string[]): Promise<Buffer[]> {
  if (blobs.length === 0) return [];
  const names = `${blobs.join("\n")}\n`;
  // Packing fetches them all at once, where reading would ask the host for each in turn.
  await gitIn(repository)(["pack-objects", "--quiet", "--window=0", "wanted"], names);
  const { bytes } = await git(repository, ["--git-dir=.", "cat-file", "--batch=%(objectsize)"], names);
  let end = -1;
  return blobs.map(() => {
    const start = bytes.indexOf("\n", end + 1) + 1;
    end = start + Number(bytes.toString("latin1", end + 1, start));
    return bytes.subarray(start, end);
  });
}

async function standingAt(
  repository: string,
  live: string,
  next: string,
  folder: string,
): Promise<Omit<ExistingSite, "isOwn">> {
  const [was, now] = await Promise.all([blobsOf(gitIn(repository), live), blobsOf(gitIn(repository), next)]);
  const changesTo = async (addresses: readonly string[]): Promise<ChangedFile[]> => {
    const changed = addresses.filter((address) => was.get(address) !== now.get(address));
    const old = await readBlobs(
      repository,
      changed.flatMap((address) => was.get(address) ?? []),
    );
    return changed.map((address, index) => ({
      address,
      was: old[index] as Buffer,
      now: readFileSync(join(folder, address)),
    }));
  };
  return { addresses: [...was.keys()], changesTo };
}

/** Makes the built site the one commit of a branch, and gives its tree. */
export async function pushSite(
  built: Built,
  destination: Destination,
  { edition, mayErase }: Options = {},
): Promise<{ edition: string; isNew: boolean }> {
  const { remote, branch } = destination;
  // Under a new name each time, so that nothing of the GM's or of an earlier run can be pushed, deleted or not.
  const repository = mkdtempSync(join(built.staging, "git-"));
  const run = gitIn(repository);
  await git(repository, ["init", "--quiet", "--bare", "--template="]);
  await run(["config", "--", "remote.site.url", remote]);
  await run(["fetch", "--quiet", "--update-head-ok", "--filter=blob:none", "site", "+refs/*:refs/*"]);
  await refuseSources(run, destination);
  const tip = await ownTip(run, destination);
  const tree = await writeTree(run, built);
  if (tree === tip.tree) return { edition: tree, isNew: false };
  if (tip.tree && !mayErase) {
    const standing = { ...(await standingAt(repository, tip.tree, tree, built.folder)), isOwn: tip.tree === edition };
    const losses = await lossesOf(standing, built.site, built.files);
    if (losses.length > 0) {
      throw new Refusal(erasing.fromBranch({ remote: withoutPasswords(remote), branch, losses: listOf(losses) }));
    }
  }
  const commit = await run([...AUTHOR, "commit-tree", "--no-gpg-sign", tree], `${MESSAGE}\n`);
  const ref = `refs/heads/${branch}`;
  // The lease fails if someone else has pushed since we looked.
  await run(["push", "--quiet", "--no-thin", `--force-with-lease=${ref}:${tip.commit}`, "site", `${commit}:${ref}`]);
  return { edition: tree, isNew: true };
}
