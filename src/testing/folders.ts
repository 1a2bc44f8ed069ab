import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [file, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), data);
  }
}

/** A folder of these files, removed when the test ends. */
export function folderOf(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "chronicle-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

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
