import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { attempt } from "../../../core/input/problem.ts";
import { Slot } from "../../../core/input/slot.ts";
import { Spelling } from "../../../core/input/words/spelling.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import { fold } from "../../../core/language/fold.ts";
import { folderAt } from "../../files/disk.ts";
import { isCampaign } from "../locate.ts";

const MOST_TYPOS = 2;

/** UTF-8, or what Notepad saves instead. */
function roughTextOf(path: string): string {
  const bytes = readFileSync(path);
  if (bytes[0] === 0xff) return bytes.toString("utf16le");
  return bytes.toString(bytes.toString().includes("\ufffd") ? "latin1" : "utf8");
}

/** What comes after anything like `follows`, in a file that may be no YAML at all. */
function roughlyFollowed(path: string): string[] {
  const lines = roughTextOf(path).matchAll(/(?:^|[{,])[^\p{L}#\n]*(\p{L}+)["']?(?:[ \t]*[:=;]\s*|[ \t]+)([^#,\n]+)/gmu);
  return Array.from(lines).flatMap(([, key = "", name = ""]) =>
    distance(fold(key), "follows") <= MOST_TYPOS ? name.replace(/^[\s"'[-]+|[\s"'\]}]+$/g, "") : [],
  );
}

/** A campaign with errors needs a backup as much as any, so this reads what it can, and takes the nearest name. */
function predecessorsOf(path: string): string[] {
  const [folder, content] = [folderAt(path), folderAt(dirname(path))];
  const files = folder.list().filter((name) => /^campaign\.ya?ml$/i.test(name));
  const followed = files.flatMap((file) => {
    const written = attempt([], () => Slot.root(parseYaml(folder.read(file))).at("follows").text);
    return written ?? roughlyFollowed(join(path, file));
  });
  const others = content.list().filter((name) => join(content.path, name) !== path);
  const siblings = new Spelling(
    "",
    others.filter((name) => isCampaign(join(content.path, name))),
  );
  return followed.flatMap((name) => siblings.ranked(name)[0]?.word ?? []).map((name) => join(content.path, name));
}

/** A campaign, then those that it follows, without which it cannot be built. */
export function withPredecessors(path: string): string[] {
  const lineage = new Set([path]);
  for (const campaign of lineage) for (const earlier of predecessorsOf(campaign)) lineage.add(earlier);
  return [...lineage];
}
