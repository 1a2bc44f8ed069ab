import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { compileCommand } from "../../scripts/compile-command.ts";
import { compileDesk } from "../../scripts/compile-desk.ts";

const THEME_FOLDERS = ["src/site", "src/drawing", "src/core", "src/systems", "src/orders", "scripts"];
const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isThemeStale(): boolean {
  const compiled = changedAt("lib/theme/entry.mjs");
  const sources = THEME_FOLDERS.filter(changedAt)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((path) => !path.endsWith(".test.ts"));
  return [...sources, "astro.config.mjs", "package-lock.json"].some((path) => changedAt(path) >= compiled);
}

/** Runs once before the tests, so that none of them meets a stale lib/. */
export async function setup(): Promise<void> {
  if (!isThemeStale()) return compileDesk().then(compileCommand);
  // Vite would take the tests' own settings for those of a build in development.
  const isVitests = /^(NODE_ENV|VITEST.*|MODE|DEV|PROD|SSR|BASE_URL)$/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isVitests.test(name)));
  execFileSync(process.execPath, ["--import", "tsx", "scripts/compile.ts"], { env, stdio: "inherit" });
}
