import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import type { Built } from "../build/build.ts";
import { type ChangedFile, type ExistingSite, listOf, lossesOf } from "../build/losses.ts";
import { says as erasing } from "../build/messages/losses.ts";
import type { Destination } from "./destination.ts";
import { withoutPasswords } from "./git.ts";
import { says } from "./messages.ts";
import { Repository } from "./repository.ts";
import { writeTree } from "./tree.ts";

/** How we know a branch for ours: its one commit has this message. */
const MESSAGE = "Publish the chronicle\n\nMade by `chronicle publish`, which replaces this commit each time.";
const AUTHOR = ["-c", "user.name=Campaign Chronicle", "-c", "user.email=chronicle@localhost"];
const SOURCES = ["**/campaign.yaml", "**/campaign.yml", "**/keys.yaml", "**/content/*/turns/*"];

interface Options {
  /** The tree that these sources last sent. */
  readonly edition?: string | undefined;
  readonly mayErase?: boolean | undefined;
}

/** The branch holds what these sources may never have heard of. */
export class WouldErase extends Refusal {
  readonly losses: readonly Value[];

  constructor({ remote, branch }: Destination, losses: readonly Value[]) {
    super(erasing.fromBranch({ remote: withoutPasswords(remote), branch, losses: listOf(losses) }));
    this.losses = losses;
  }
}

/** Looks through all the history of every branch and tag: a file that was deleted can still be read. */
async function refuseSources(repository: Repository, { remote }: Destination): Promise<void> {
  const patterns = SOURCES.map((pattern) => `:(glob,icase)${pattern}`);
  const search = ["log", "--all", "--full-history", "--root", "-m", "--no-renames", "--name-only", "--format=", "-1"];
  const [file] = (await repository.run([...search, "--", ...patterns])).split("\n");
  if (file) throw new Refusal(says.holdsSources({ remote: withoutPasswords(remote), file }));
}

/** The commit that the branch is at and its tree, or nothing if there is no such branch yet. */
async function ownTip(
  repository: Repository,
  { remote, branch }: Destination,
): Promise<{ commit: string; tree: string }> {
  const fields = "--format=%(refname)%00%(objectname)%00%(tree)%00%(parent)%00%(contents)";
  const ref = `refs/heads/${branch}`;
  const [name, commit = "", tree = "", parent, message] = (await repository.run(["for-each-ref", fields, ref])).split(
    "\0",
  );
  if (name && (name !== ref || parent || message !== MESSAGE)) {
    throw new Refusal(says.foreignBranch({ remote: withoutPasswords(remote), branch }));
  }
  return { commit, tree };
}

function standingAt(
  repository: Repository,
  was: ReadonlyMap<string, string>,
  next: string,
  folder: string,
): Omit<ExistingSite, "isOwn"> {
  const changesTo = async (addresses: readonly string[]): Promise<ChangedFile[]> => {
    const now = await repository.blobsOf(next);
    const changed = addresses.filter((address) => was.get(address) !== now.get(address));
    const old = await repository.read(changed.flatMap((address) => was.get(address) ?? []));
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
  const repository = await Repository.of(remote, built.staging);
  const [tip] = await Promise.all([ownTip(repository, destination), refuseSources(repository, destination)]);
  const live = await repository.blobsOf(tip.tree);
  const tree = await writeTree(repository, built, live);
  if (tree === tip.tree) return { edition: tree, isNew: false };
  if (tip.tree && !mayErase) {
    const standing = { ...standingAt(repository, live, tree, built.folder), isOwn: tip.tree === edition };
    const losses = await lossesOf(standing, built.site, built.files);
    if (losses.length > 0) throw new WouldErase(destination, losses);
  }
  const commit = await repository.run([...AUTHOR, "commit-tree", "--no-gpg-sign", tree], `${MESSAGE}\n`);
  await repository.replace(`refs/heads/${branch}`, tip.commit, commit);
  return { edition: tree, isNew: true };
}
