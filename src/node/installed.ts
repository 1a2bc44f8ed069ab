import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** Two folders up from this file in src/, and from its bundle in lib/command/. */
export const LIB = new URL("../../lib/", import.meta.url);

/** The manifest of a library that is installed beside us, and so can be upgraded without us. */
export function manifestOf(library: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(library) ?? [];
  const paths = folders.map((folder) => join(folder, library, "package.json"));
  const found = paths.find((path) => statSync(path, { throwIfNoEntry: false }));
  return found ? readFileSync(found, "utf8") : "";
}
