import { createWriteStream, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { caseless } from "../../core/language/fold.ts";
import { withLock } from "../files/lock.ts";
import { ownFolder } from "../files/paths.ts";
import { remove } from "../files/replace.ts";
import { Cache } from "./memory/cache.ts";
import { digest } from "./memory/digest.ts";
import { Output, outputFolder } from "./output.ts";
import { noteLastBuilder, refuseToErase } from "./overwriting.ts";
import { filesOf, type Site } from "./plan.ts";
import type { Renderer } from "./renderer.ts";
import { makeAll, type SiteFile } from "./site-file.ts";

/** What a build left in the output. */
export interface Built {
  readonly folder: string;
  readonly site: Site;
  readonly files: readonly SiteFile[];
  readonly written: number;
  readonly removed: number;
  readonly cache: Cache;
  /** A folder to work in, which goes when the build ends. */
  readonly staging: string;
}

export interface BuildOptions {
  /** Even what other sources put in the output. */
  readonly mayErase?: boolean | undefined;
  /** Runs before any other build can touch the output. */
  readonly next?: ((built: Built) => Promise<void>) | undefined;
}

/** A file as the last build left it: its address, the key of its recipe, and its stamp. */
type Receipt = readonly [address: string, key: string, stamp: string | undefined];

/** Makes what is out of date, away from the output. Returns where each file that really differs was put. */
async function stage(
  files: readonly SiteFile[],
  outputFor: (address: string) => Output | undefined,
  { staging, folder }: Pick<Built, "staging" | "folder">,
): Promise<Map<string, string>> {
  const staged = new Map<string, string>();
  // The GM knows a file by the name that it was to have.
  const blame = (error: unknown, address: string): never => {
    throw Object.assign(error as Error, { path: join(folder, address) });
  };
  const small = files.filter(({ stream }) => !stream);
  await makeAll(small, (address, bytes) => {
    if (outputFor(address)?.holds(address, bytes)) return;
    const path = join(staging, String(staged.size));
    try {
      writeFileSync(path, bytes);
    } catch (error) {
      blame(error, address);
    }
    staged.set(address, path);
  });
  for (const { address, stream } of files) {
    if (!stream) continue;
    const path = join(staging, digest(address));
    await pipeline(stream(), createWriteStream(path)).catch((error: unknown) => blame(error, address));
    if (!(await outputFor(address)?.holdsCopyOf(address, path))) staged.set(address, path);
  }
  return staged;
}

async function update(plan: Omit<Built, "written" | "removed">, mayErase: boolean): Promise<Built> {
  const { site, files, folder, cache, staging } = plan;
  const output = new Output(folder);
  const note = `output-${digest(folder)}`;
  const receipts: Receipt[] = JSON.parse(cache.note(note) ?? "[]");
  const untouched = receipts.filter(([address, , stamp]) => stamp && stamp === output.stampAt(address));
  const current = new Map(untouched.map(([address, key]) => [address, key]));
  const keys = new Map(files.map(({ address, recipe }) => [address, cache.keyOf(recipe)]));
  const there = output.ours([...current.keys()]);
  const stale = there.filter((address) => !keys.has(address));

  // On Windows and macOS, removing a stale Logo.png removes logo.png with it.
  const doomed = new Set(stale.map(caseless));
  const stays = (address: string): boolean => !doomed.has(caseless(address));
  const outdated = files.filter(({ address }) => !stays(address) || current.get(address) !== keys.get(address));
  const staged = await stage(outdated, (address) => (stays(address) ? output : undefined), plan);
  const isRecognised = there.every((address) => current.has(address));
  if (!mayErase) await refuseToErase(site, { output, there, isRecognised, files, staged });
  await output.commit(staged, [...keys.keys()], stale, staging);
  noteLastBuilder(site.root, output);

  const issued = [...keys].map(([address, key]): Receipt => [address, key, output.stampAt(address)]);
  cache.writeNote(note, JSON.stringify(issued));
  await cache.prune();
  return { ...plan, written: staged.size, removed: stale.length };
}

/** Two sites can be aimed at one output, so it has a lock of its own. */
const withLocks = <T>(root: string, folder: string, work: () => Promise<T>): Promise<T> =>
  withLock(root, () => withLock(folder, work));

/** Brings the output up to date, or throws and leaves it as it was. No other build touches it until `next` is done. */
export async function buildSite(
  site: Site,
  out: string,
  renderer: Renderer,
  { mayErase = false, next }: BuildOptions = {},
): Promise<Built> {
  const folder = outputFolder(site.root, out);
  const cache = new Cache(site.root, renderer.fingerprint);
  return withLocks(site.root, folder, async () => {
    const scratch = ownFolder(join(cache.folder, "staging"));
    const staging = mkdtempSync(join(scratch, "build-"));
    try {
      const files = await filesOf(site, renderer, cache);
      const built = await update({ site, files, folder, cache, staging }, mayErase);
      await next?.(built);
      return built;
    } finally {
      // Whatever a killed build left goes too, and what is held open can wait for the next.
      await Promise.allSettled(readdirSync(scratch).map((name) => remove(join(scratch, name))));
    }
  });
}
