import { AsyncLocalStorage } from "node:async_hooks";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { caseless } from "../../core/language/fold.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { digest } from "../build/memory/digest.ts";
import { says } from "./messages.ts";
import { errorCodeOf, ownFolder, realPathOf } from "./paths.ts";
import { remove } from "./replace.ts";

const PATIENCE_MINUTES = 10;
const RETRY_MS = 100;
/** A long replay keeps a living command silent; but after a restart another program may have a dead one's number. */
const SILENCE_MS = { living: 60_000, dead: 2000 };

const held = new AsyncLocalStorage<readonly string[]>();

/** Away from the folder itself, where it would be published, or carried to another machine by a sync tool. */
export const lockOf = (folder: string): string =>
  join(ownFolder(join(tmpdir(), `chronicle-${digest(homedir())}`)), `${digest(caseless(realPathOf(folder)))}.lock`);

function isHolderAlive(note: string): boolean {
  try {
    return process.kill(Number(readFileSync(note, "utf8")), 0);
  } catch {
    return false;
  }
}

async function acquire(path: string, onWait?: () => void): Promise<() => Promise<void>> {
  const [note, deadline] = [`${path}.pid`, Date.now() + PATIENCE_MINUTES * 60_000];
  for (let tries = 0; Date.now() < deadline; tries++) {
    const stale = isHolderAlive(note) ? SILENCE_MS.living : SILENCE_MS.dead;
    try {
      // Should the lock be lost, stopping halfway would be worse than finishing.
      const release = await lock(path, {
        lockfilePath: path,
        realpath: false,
        stale,
        update: 1000,
        onCompromised() {},
      });
      writeFileSync(note, `${process.pid}`);
      return () => remove(note).finally(release);
    } catch (error) {
      if (errorCodeOf(error) !== "ELOCKED") throw error;
    }
    if (tries === 0) onWait?.();
    await sleep(RETRY_MS);
  }
  throw new Refusal(says.busy({ minutes: PATIENCE_MINUTES }));
}

/** Does the work once no other command is changing this folder. Work that already holds its lock goes straight on. */
export async function withLock<T>(folder: string, work: () => Promise<T>, onWait?: () => void): Promise<T> {
  const [path, own] = [lockOf(folder), held.getStore() ?? []];
  if (own.includes(path)) return work();
  const release = await acquire(path, onWait);
  try {
    return await held.run([...own, path], work);
  } finally {
    // A lock that cannot be given back soon lapses, and the work is done.
    await release().catch(() => {});
  }
}
