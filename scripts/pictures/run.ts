/** Retakes the pictures in docs/pictures: `npm run pictures -- [readme] [en] [fr]`. It needs Chromium. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../src/testing/chromium.ts";
import { readmePictures } from "./readme.ts";
import { tutorialPictures } from "./tutorial.ts";

const SETS: Record<string, (browser: Browser, folder: string) => Promise<void>> = {
  readme: readmePictures,
  en: (browser, folder) => tutorialPictures(browser, folder, "en"),
  fr: (browser, folder) => tutorialPictures(browser, folder, "fr"),
};

const asked = process.argv.slice(2);
const [browser, scratch] = await Promise.all([launchBrowser(), mkdtemp(join(tmpdir(), "pictures-"))]);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(SETS)) {
    const take = SETS[name];
    if (!take) throw new Error(`Choose among ${Object.keys(SETS).join(", ")}.`);
    await take(browser, join(scratch, name));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
