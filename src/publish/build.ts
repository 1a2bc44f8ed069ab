import { createWriteStream, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Cache } from "./cache.ts";
import { digest } from "./digest.ts";
import { withLock } from "./lock.ts";
import { Output, outputFolder } from "./output.ts";
import { caseless, ownFolder } from "./paths.ts";
import { filesOf, type Site } from "./plan.ts";
import type { Press } from "./press.ts";
import { makeAll, type SiteFile } from "./site-file.ts";

/** What a build left in the output. */
export interface Built {
  readonly folder: string;
  readonly addresses: readonly string[];
  readonly written: number;
  readonly removed: number;
  readonly cache: Cache;
}

/** A file as the last build left it: its address, the key of its recipe, and its stamp. */
type Receipt = readonly [address: string, key: string, stamp: string | undefined];

/** Makes what is out of date, away from the output. Returns where each file that really differs was put. */
async function stage(
  files: readonly SiteFile[],
  isThere: (address: string, bytes: Uint8Array) => boolean,
  staging: string,
): Promise<Map<string, string>> {
  const staged = new Map<string, string>();
  const small = files.filter(({ stream }) => !stream);
  await makeAll(small, (address, bytes) => {
    if (isThere(address, bytes)) return;
    const path = join(staging, String(staged.size));
    writeFileSync(path, bytes);
    staged.set(address, path);
  });
  for (const { address, stream } of files) {
    if (!stream) continue;
    const path = join(staging, digest(address));
    await pipeline(stream(), createWriteStream(path));
    staged.set(address, path);
  }
  return staged;
}

async function update(files: readonly SiteFile[], folder: string, cache: Cache, staging: string): Promise<Built> {
  const output = new Output(folder);
  const note = `output-${digest(folder)}`;
  const receipts: Receipt[] = JSON.parse(cache.note(note) ?? "[]");
  const untouched = receipts.filter(([address, , stamp]) => stamp && stamp === output.stampAt(address));
  const current = new Map(untouched.map(([address, key]) => [address, key]));
  const keys = new Map(files.map(({ address, recipe }) => [address, cache.keyOf(recipe)]));
  const stale = output.ours([...current.keys()]).filter((address) => !keys.has(address));

  // On Windows and macOS, removing a stale Logo.png removes logo.png with it.
  const doomed = new Set(stale.map(caseless));
  const stays = (address: string): boolean => !doomed.has(caseless(address));
  const outdated = files.filter(({ address }) => !stays(address) || current.get(address) !== keys.get(address));
  const staged = await stage(outdated, (address, bytes) => stays(address) && output.holds(address, bytes), staging);
  const addresses = [...keys.keys()];
  output.commit(staged, addresses, stale, staging);

  const issued = [...keys].map(([address, key]): Receipt => [address, key, output.stampAt(address)]);
  cache.writeNote(note, JSON.stringify(issued));
  cache.prune();
  return { folder, addresses, written: staged.size, removed: stale.length, cache };
}

/** Two sites can be aimed at one output, so it has a lock of its own. */
const withLocks = <T>(root: string, folder: string, work: () => Promise<T>): Promise<T> =>
  withLock(root, () => withLock(folder, work));

/** Brings the output up to date, or throws and leaves it as it was. No other build touches it until `next` is done. */
export async function buildSite(
  site: Site,
  out: string,
  press: Press,
  next?: (built: Built) => Promise<void>,
): Promise<Built> {
  const folder = outputFolder(site.root, out);
  const cache = new Cache(site.root, press.fingerprint);
  return withLocks(site.root, folder, async () => {
    const bench = ownFolder(join(cache.folder, "staging"));
    const staging = mkdtempSync(join(bench, "build-"));
    try {
      const built = await update(await filesOf(site, press, cache), folder, cache, staging);
      await next?.(built);
      return built;
    } finally {
      // Whatever a killed build left goes too.
      for (const name of readdirSync(bench)) rmSync(join(bench, name), { recursive: true, force: true });
    }
  });
}
