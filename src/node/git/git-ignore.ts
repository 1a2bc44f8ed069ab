import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "../files/paths.ts";
import { replaceFile } from "../files/replace.ts";

export const GITIGNORE = ".gitignore";

/** The players' keys are secret, and a zip may be a backup of them under any name; the rest can be made again. */
export const SITE_RULES = ["keys.yaml", "/*.zip", "dist/", ".chronicle/", "node_modules/"];

/** In a campaign's folder: the keys, and every copy that a sync tool, an editor or the GM makes beside them. */
export const KEY_RULES = ["/*[Kk][Ee][Yy][Ss]*.[Yy]*", "/keys.bak", "/keys.txt", "!/keys-made.yaml", "!/keys-made.yml"];

/** For this one file, and for what a killed command may leave of it. */
export function rulesFor(name: string): string[] {
  const literal = name.replace(/[\\*?[\] ]/g, "\\$&").replace(/[\r\n]/g, "?");
  return [`/${literal}`, `/.${literal}.*.tmp`];
}

function bytesIn(folder: string): Buffer {
  const path = join(folder, GITIGNORE);
  // Git does not read it through a link.
  return entryAt(path)?.isFile() ? readFileSync(path) : Buffer.alloc(0);
}

/** A folder's .gitignore with the rules that it lacks, and every byte that it has. */
export function ignoring(folder: string, rules: readonly string[]): Buffer {
  const bytes = bytesIn(folder);
  const text = bytes.toString();
  const lines = text.split("\n").map((line) => line.trimEnd());
  const missing = rules.filter((rule) => !lines.includes(rule) && !lines.includes(rule.replace(/\/$/, "")));
  if (missing.length === 0) return bytes;
  const added = [...(/(?:^|\n)$/.test(text) ? [] : [""]), ...missing, ""];
  return Buffer.concat([bytes, Buffer.from(added.join(text.includes("\r\n") ? "\r\n" : "\n"))]);
}

export function ignoreInGit(folder: string, rules: readonly string[] = SITE_RULES): void {
  const bytes = ignoring(folder, rules);
  if (!bytes.equals(bytesIn(folder))) replaceFile(join(folder, GITIGNORE), bytes);
}
