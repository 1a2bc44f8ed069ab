import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A hash of each file under a folder, by its path. Links and empty folders are shown as such. */
export function snapshot(folder: string, prefix = ""): Record<string, string> {
  const found: Record<string, string> = {};
  const entries = readdirSync(join(folder, prefix), { withFileTypes: true });
  if (prefix && entries.length === 0) found[prefix] = "empty folder";
  for (const entry of entries) {
    const file = prefix + entry.name;
    if (entry.isDirectory()) Object.assign(found, snapshot(folder, `${file}/`));
    else if (entry.isSymbolicLink()) found[file] = "link";
    else
      found[file] = createHash("md5")
        .update(readFileSync(join(folder, file)))
        .digest("hex");
  }
  return found;
}
