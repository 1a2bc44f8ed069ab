import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Card, Theme } from "../../core/chronicle/theme.ts";
import { LIB } from "../installed.ts";
import { CardThread } from "./cards/thread.ts";
import { codeFingerprint } from "./memory/fingerprint.ts";
import type { SiteFile } from "./site-file.ts";

/** What `npm run compile` left in lib/, with which a build makes its pages. */
export interface Renderer {
  readonly theme: Theme;
  /** Styles, scripts and fonts. */
  readonly assets: readonly SiteFile[];
  /** Changes with any code that could change a byte of the site. */
  readonly fingerprint: string;
  drawCard(card: Card): Promise<Uint8Array>;
}

function filesIn(folder: string): SiteFile[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return paths
    .filter((path) => statSync(path).isFile())
    .sort()
    .map((path) => ({
      address: relative(folder, path).replaceAll(sep, "/"),
      recipe: null,
      make: async () => readFileSync(path),
    }));
}

let thread: CardThread | undefined;

export async function loadRenderer(): Promise<Renderer> {
  thread ??= new CardThread(new URL("cards.js", LIB));
  const drawCard = thread.draw.bind(thread);
  const assets = filesIn(fileURLToPath(new URL("theme/public", LIB)));
  const theme: Theme = await import(/* @vite-ignore */ new URL("theme/entry.mjs", LIB).href);
  return { theme, assets, drawCard, fingerprint: codeFingerprint() };
}
