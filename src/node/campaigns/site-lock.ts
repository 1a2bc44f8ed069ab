import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../core/input/problem.ts";
import type { Value } from "../../core/language/phrase.ts";
import { withLock } from "../files/lock.ts";
import { says } from "../files/messages.ts";
import { codeOf } from "../files/paths.ts";
import { ignoreInGit, KEY_RULES } from "../git/git-ignore.ts";
import { campaignsIn, contentOf } from "./locate.ts";

/** Keys may have been copied in by hand, or made when fewer of their copies were ignored. */
function ignoreKeysInGit(root: string): void {
  for (const path of attempt([], () => campaignsIn(contentOf(root))) ?? []) {
    try {
      if (["keys.yaml", "keys.yml"].some((file) => existsSync(join(path, file)))) ignoreInGit(path, KEY_RULES);
    } catch (error) {
      // Sources that cannot be written to can still be built.
      if (codeOf(error) === undefined) throw error;
    }
  }
}

/** Does the work with a site to itself. */
export function withSiteLock<T>(root: string, work: () => Promise<T>, onWait: (notice: Value) => void): Promise<T> {
  const safely = (): Promise<T> => {
    ignoreKeysInGit(root);
    return work();
  };
  return withLock(root, safely, () => onWait(says.waiting()));
}
