import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type LaunchOptions } from "playwright-core";

function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need chromium on the PATH");
  return found;
}

export const launchBrowser = (options?: LaunchOptions): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath(), ...options });
