import { readFileSync } from "node:fs";
import { LIB, manifestOf } from "../../installed.ts";
import { digest } from "./digest.ts";

let fingerprint: string | undefined;

/** Changes with any code that could change a byte of what the cache or the site holds. */
export function codeFingerprint(): string {
  const libraries = ["satteri", "sharp"];
  fingerprint ??= digest([
    readFileSync(new URL("fingerprint", LIB), "utf8"),
    process.version,
    libraries.map(manifestOf),
  ]);
  return fingerprint;
}
