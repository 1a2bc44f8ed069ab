import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { slugOf } from "../../../core/engine/campaign.ts";
import { foldersAbove } from "../../files/enclosing-folders.ts";
import { ignoreInGit, rulesFor } from "../../git/git-ignore.ts";
import { CONTENT, rootAround } from "../locate.ts";

/** A new file in `backups/`, beside `content/`. That folder keeps itself out of git, as the keys do. */
export function backupFileFor(path: string): string {
  const folder = join(rootAround(dirname(path)) ?? dirname(path), "backups");
  mkdirSync(folder, { recursive: true });
  ignoreInGit(folder, ["*"]);
  const fileOf = (number: number): string => join(folder, `${slugOf(basename(path))}-${number}.zip`);
  let number = 1;
  while (existsSync(fileOf(number))) number++;
  return fileOf(number);
}

/** Wherever git could take this file: in a repository, or in a site, which may become one. */
export function hideFromGit(path: string): void {
  const isExposed = foldersAbove(path).some((folder) =>
    [".git", CONTENT].some((name) => existsSync(join(folder, name))),
  );
  if (isExposed) ignoreInGit(dirname(path), rulesFor(basename(path)));
}
