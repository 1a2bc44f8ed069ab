import { AsyncLocalStorage } from "node:async_hooks";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { type LockOptions, lock } from "proper-lockfile";
import { Refusal } from "../language/refusal.ts";
import { digest } from "./digest.ts";
import { says } from "./keeping-messages.ts";
import { caseless, codeOf, ownFolder, realPathOf } from "./paths.ts";

const PATIENCE_MINUTES = 10;
const RETRY_MS = 100;
const PATIENTLY = { retries: (PATIENCE_MINUTES * 60_000) / RETRY_MS, factor: 1, minTimeout: RETRY_MS };

const OPTIONS: LockOptions = {
  realpath: false,
  // A killed command's lock falls silent. So does a living one's during a replay, which must fit in this time.
  stale: 10_000,
  update: 1000,
  // Stopping halfway would be worse than finishing.
  onCompromised() {},
};

const held = new AsyncLocalStorage<readonly string[]>();

/** Away from the folder itself, where it would be published, or carried to another machine by a sync tool. */
export const lockOf = (folder: string): string =>
  join(ownFolder(join(tmpdir(), `chronicle-${digest(homedir())}`)), `${digest(caseless(realPathOf(folder)))}.lock`);

async function acquire(path: string, onWait?: () => void): Promise<() => Promise<void>> {
  const options = { ...OPTIONS, lockfilePath: path };
  try {
    return await lock(path, options);
  } catch (error) {
    if (codeOf(error) === "ELOCKED") onWait?.();
  }
  return lock(path, { ...options, retries: PATIENTLY }).catch((error: unknown) => {
    throw codeOf(error) === "ELOCKED" ? new Refusal(says.busy({ minutes: PATIENCE_MINUTES })) : error;
  });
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
