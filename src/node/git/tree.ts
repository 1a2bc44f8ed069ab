import { join, sep } from "node:path";
import type { Built } from "../build/build.ts";
import { LIST } from "../build/output.ts";
import { entryAt, stampOf } from "../files/paths.ts";
import type { Repository } from "./repository.ts";

/** The blob that each file of the output was found to be, by the file's stamp and address. */
const NOTE = "blobs";

/**
 * The tree of the files that the build made, byte for byte, whatever the GM's git would ignore or convert.
 * A file that has not changed since it was read, and that the host already has, is not read again.
 */
export async function writeTree(
  repository: Repository,
  { folder, files, cache }: Built,
  live: ReadonlyMap<string, string>,
): Promise<string> {
  const noted = new Map<string, string>(JSON.parse(cache.note(NOTE) ?? "[]"));
  const entries = [LIST, ...files.map(({ address }) => address)].map((address) => {
    const path = join(folder, address);
    const entry = entryAt(path);
    return { address, path, version: `${entry && stampOf(entry)} ${address}` };
  });
  const unsent = entries.filter(
    ({ address, version }) => !live.has(address) || noted.get(version) !== live.get(address),
  );
  const paths = unsent.map(({ path }) => `${path.replaceAll(sep, "/")}\n`).join("");
  const blobs = (await repository.run(["hash-object", "-w", "--no-filters", "--stdin-paths"], paths)).split("\n");
  for (const [index, { version }] of unsent.entries()) noted.set(version, blobs[index] as string);
  cache.writeNote(NOTE, JSON.stringify(entries.map(({ version }) => [version, noted.get(version)])));

  const index = entries.map(({ address, version }) => `100644 ${noted.get(version)}\t${address}\0`).join("");
  await repository.run(["update-index", "--add", "-z", "--index-info"], index);
  return repository.run(["write-tree", "--missing-ok"]);
}
