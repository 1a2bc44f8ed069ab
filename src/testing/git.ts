import { execFileSync } from "node:child_process";

export const git = (cwd: string, ...words: string[]): string =>
  execFileSync("git", words, { cwd, encoding: "utf8", stdio: "pipe" });

/** The files that `git add -A` would take from a new repository here. */
export function seenByGit(root: string): string[] {
  git(root, "init");
  return git(root, "ls-files", "-z", "--others", "--exclude-standard").split("\0");
}
