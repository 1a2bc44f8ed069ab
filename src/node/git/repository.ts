import { mkdtempSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { git } from "./git.ts";

/** Objects are compressed once, as they are sent. */
const SETTINGS = ["--git-dir=.", "-c", "core.looseCompression=0", "-c", "maintenance.auto=false"];
/** A host hands over a repository's outline without its files; a folder does so only when told that it may. */
const WITHOUT_FILES = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack";

/** A throw-away copy of a remote's commits and trees. Its files are fetched only when read. */
export class Repository {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** Under a new name each time, so that nothing of the GM's or of an earlier run can be pushed, deleted or not. */
  static async of(remote: string, parent: string): Promise<Repository> {
    const repository = new Repository(mkdtempSync(join(parent, "git-")));
    await git(repository.#folder, ["init", "--quiet", "--bare", "--template="]);
    await repository.run(["config", "--", "remote.site.url", remote]);
    if (isAbsolute(remote) || remote.startsWith("file:")) {
      await repository.run(["config", "remote.site.uploadpack", WITHOUT_FILES]);
    }
    await repository.run(["fetch", "--quiet", "--update-head-ok", "--filter=blob:none", "site", "+refs/*:refs/*"]);
    return repository;
  }

  async run(words: readonly string[], input?: string): Promise<string> {
    return (await git(this.#folder, [...SETTINGS, ...words], input)).output;
  }

  /** The blob at each address of a tree. */
  async blobsOf(tree: string): Promise<Map<string, string>> {
    const entries = tree ? (await this.run(["ls-tree", "-r", "-z", tree])).matchAll(/ (\w+)\t([^\0]+)/g) : [];
    return new Map(Array.from(entries, ([, blob = "", address = ""]) => [address, blob]));
  }

  async read(blobs: readonly string[]): Promise<Buffer[]> {
    if (blobs.length === 0) return [];
    const names = `${blobs.join("\n")}\n`;
    // Packing fetches them all at once, where reading would ask the host for each in turn.
    await this.run(["pack-objects", "--quiet", "--window=0", "wanted"], names);
    const { bytes } = await git(this.#folder, [...SETTINGS, "cat-file", "--batch=%(objectsize)"], names);
    let end = -1;
    return blobs.map(() => {
      const start = bytes.indexOf("\n", end + 1) + 1;
      end = start + Number(bytes.toString("latin1", end + 1, start));
      return bytes.subarray(start, end);
    });
  }

  /** Puts a commit with no parent in place of another, unless someone else has pushed since, and sends only what differs. */
  async replace(ref: string, old: string, commit: string): Promise<void> {
    // Git looks only in a commit's parents for what the host has, unless the repository is shallow.
    if (old) writeFileSync(join(this.#folder, "shallow"), `${old}\n`);
    // Deltas would be made against the old files, which it would have to fetch first.
    const push = ["-c", "pack.window=0", "push", "--quiet", "--thin"];
    await this.run([...push, `--force-with-lease=${ref}:${old}`, "site", `${commit}:${ref}`]);
  }
}
