import { execFileSync } from "node:child_process";

/** The files that `git add -A` would take from a new repository here. */
export function seenByGit(root: string): string[] {
  const git = (...words: string[]): string =>
    execFileSync("git", words, { cwd: root, encoding: "utf8", stdio: "pipe" });
  git("init");
  return git("ls-files", "-z", "--others", "--exclude-standard").split("\0");
}
