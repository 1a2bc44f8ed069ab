import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these that is on the PATH. No test downloads a browser. */
export function programPath(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error(`The browser tests need ${names[0]} on the PATH. See .ci/run.`);
  return found;
}
