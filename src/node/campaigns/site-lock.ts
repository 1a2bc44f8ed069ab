import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../core/input/problem.ts";
import type { Value } from "../../core/language/phrase.ts";
import { withLock } from "../files/lock.ts";
import { says } from "../files/messages.ts";
import { errorCodeOf } from "../files/paths.ts";
import { ignoreInGit, KEY_RULES } from "../git/git-ignore.ts";
import { ignoreStrayKeys } from "../git/stray-keys.ts";
import { keysOf } from "../public/secrets.ts";
import { campaignsIn, contentOf } from "./locate.ts";

/** Sources that cannot be written to can still be built. */
function ifAllowed(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (errorCodeOf(error) === undefined) throw error;
  }
}

/** Keys may have been copied in by hand, saved under another name, or made when fewer of their copies were ignored. */
function ignoreKeysInGit(root: string): void {
  const keyed = (attempt([], () => campaignsIn(contentOf(root))) ?? []).filter((path) =>
    ["keys.yaml", "keys.yml"].some((file) => existsSync(join(path, file))),
  );
  if (keyed.length === 0) return;
  for (const path of keyed) ifAllowed(() => ignoreInGit(path, KEY_RULES));
  ifAllowed(() => {
    const keys = keysOf(root);
    for (const folder of [root, contentOf(root).path, ...keyed]) ignoreStrayKeys(folder, keys);
  });
}

/** Does the work with a site to itself. */
export function withSiteLock<T>(root: string, work: () => Promise<T>, onWait: (notice: Value) => void): Promise<T> {
  const safely = (): Promise<T> => {
    ignoreKeysInGit(root);
    return work();
  };
  return withLock(root, safely, () => onWait(says.waiting()));
}
