import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** These two are written last, so whatever lies there now is from another compiling. */
const LATER = ["fingerprint", "LICENCES.txt"];

/** A hash of all that was compiled, so that no build has to read it all to know whether its cache is still good. */
export function writeFingerprint(lib: string): void {
  const sum = createHash("sha256");
  for (const name of readdirSync(lib, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(lib, name);
    if (!LATER.includes(name) && statSync(path).isFile()) sum.update(name).update(readFileSync(path));
  }
  writeFileSync(join(lib, "fingerprint"), sum.digest("hex"));
}
