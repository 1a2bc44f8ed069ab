/** What every picture needs: a desk, a phone, a published site, and a place in the manual. */
import { spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import sharp from "sharp";

export const COMMAND = resolve("lib/chronicle.js");
/** The browser is handed this site's files, and asks no host for them. */
export const SITE = "https://club.example/";

export const LAPTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true };

export async function pageOn(browser: Browser, device: BrowserContextOptions): Promise<Page> {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ reducedMotion: "reduce", permissions, ...device });
  context.setDefaultTimeout(45_000);
  return context.newPage();
}

/** A device on which `SITE` is a built folder. */
export async function readerOf(dist: string, browser: Browser, device: BrowserContextOptions): Promise<Page> {
  const page = await pageOn(browser, device);
  await page.route(`${SITE}**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(dist, pathname.replace(/\/$/, "/index.html")) });
  });
  return page;
}

export async function atDesk(root: string, work: (url: string) => Promise<void>): Promise<void> {
  const desk = spawn(process.execPath, [COMMAND, "desk", root, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of createInterface(desk.stdout)) {
      const url = /http:\S+\//.exec(line)?.[0];
      if (url) return await work(url);
    }
    throw new Error("The desk did not open.");
  } finally {
    desk.kill();
  }
}

export const copiedOn = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

/** The window, once all is drawn, with no pointer on it and no passing word. */
export async function shotOf(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.evaluate(async () => {
    await document.fonts.ready;
    const shown = Array.from(document.images).filter(({ loading }) => loading !== "lazy");
    await Promise.all(shown.map((image) => image.decode()));
  });
  return page.screenshot({ animations: "disabled", style: ".message .news { visibility: hidden }" });
}

const GAP = 10;

export function sideBySide(shots: Buffer[]): Promise<Buffer> {
  return sharp(shots, { join: { across: shots.length, shim: GAP, background: "gray" } })
    .png()
    .toBuffer();
}

/** Writes a picture of the manual, at the best quality that its weight allows. */
export async function keep(name: string, shot: Buffer, mostBytes: number): Promise<void> {
  for (let quality = 80; quality >= 30; quality -= 5) {
    const picture = await sharp(shot).webp({ quality, effort: 6, smartSubsample: true }).toBuffer();
    if (picture.length > mostBytes) continue;
    console.log(`${name}.webp: ${picture.length} bytes, at quality ${quality}`);
    return writeFile(`docs/pictures/${name}.webp`, picture);
  }
  throw new Error(`${name} does not fit in ${mostBytes} bytes.`);
}
