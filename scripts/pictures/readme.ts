/** The README's pictures, of the examples in content/. */
import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { atDesk, COMMAND, keep, PHONE, pageOn, readerOf, SITE, shotOf, sideBySide } from "./studio.ts";

const MOST_BYTES = 190_000;

async function front(browser: Browser, dist: string): Promise<void> {
  const page = await readerOf(dist, browser, { viewport: { width: 1440, height: 1160 } });
  await page.goto(`${SITE}the-salt-marches/`);
  await keep("front", await shotOf(page), MOST_BYTES);
}

async function phones(browser: Browser, dist: string): Promise<void> {
  const page = await readerOf(dist, browser, PHONE);
  const shots: Buffer[] = [];
  for (const address of ["le-val-des-brumes/turns/6/", "the-cinder-quadrant/turns/4/", "the-grob-open/turns/4/"]) {
    await page.goto(SITE + address);
    shots.push(await shotOf(page));
  }
  await page.goto(`${SITE}the-salt-marches/orders/`);
  await page.getByRole("button", { name: "The Heron Fleet" }).click();
  await page.locator(".step > h2 button", { hasText: "Conquest" }).first().click();
  await page.locator(".light.is-target").first().waitFor();
  await keep("phones", await sideBySide([...shots, await shotOf(page)]), MOST_BYTES);
}

async function desk(browser: Browser, url: string): Promise<void> {
  const page = await pageOn(browser, { viewport: { width: 1440, height: 1000 } });
  await page.goto(`${url}#week?campaign=the-salt-marches`);
  await page.locator(".week .map-window svg").first().waitFor();
  await keep("desk", await shotOf(page), MOST_BYTES);
}

export async function readmePictures(browser: Browser, root: string): Promise<void> {
  await cp("content", join(root, "content"), { recursive: true });
  await atDesk(root, (url) => desk(browser, url));
  execFileSync(process.execPath, [COMMAND, "build"], { cwd: root, stdio: "inherit" });
  await front(browser, join(root, "dist"));
  await phones(browser, join(root, "dist"));
}
