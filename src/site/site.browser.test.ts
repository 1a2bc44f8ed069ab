import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { overflows, weightsOf } from "../testing/bars.ts";
import { pagesIn } from "../testing/browser.ts";
import { scratch } from "../testing/campaigns.ts";
import { runningChronicle, sampleSite, sealedChronicle } from "../testing/sample-site.ts";

const site = sampleSite([runningChronicle({ follows: "old-war" }), sealedChronicle({ language: "fr", look: "night" })]);

const linksOn = (page: Page) =>
  page.evaluate(() => [
    ...[...document.querySelectorAll("a[href], link[href]:not([rel=canonical])")].map((link) => link.href),
    ...[...document.querySelectorAll("[src]")].map((element) => element.src),
    ...[...document.images].flatMap(({ srcset }) =>
      srcset ? srcset.split(", ").map((size) => new URL(size.split(" ")[0], location.href).href) : [],
    ),
  ]);

/** Follows every link under `root`, checking each page. Returns the pages, and the other files that they refer to. */
async function walk(page: Page, root: string, check: () => Promise<void>) {
  const [pages, files, anchors, ids] = [new Set([page.url()]), new Set<string>(), new Set<string>(), new Set<string>()];
  for (const url of pages) {
    expect((await page.goto(url))?.ok(), url).toBe(true);
    await check();
    for (const id of await page.$$eval("[id]", (all) => all.map((each) => each.id))) ids.add(`${url}#${id}`);
    for (const link of await linksOn(page)) {
      if (/^(data|https):/.test(link)) continue;
      expect(link.slice(0, root.length), `a link on ${url}`).toBe(root);
      const [address, anchor] = link.split("#");
      (/(\/|\.html)$/.test(address) ? pages : files).add(address);
      if (anchor) anchors.add(decodeURI(link));
    }
  }
  expect([...anchors].filter((anchor) => !ids.has(anchor))).toEqual([]);
  return { pages, files };
}

test("with scripts off, every page can be reached and read on a narrow phone, and no link is broken", async () => {
  const page = await site.visit("", { javaScriptEnabled: false });
  const { pages, files } = await walk(page, site.url, async () => {
    expect(await page.locator("h1").count(), page.url()).toBe(1);
    expect((await page.locator("main").innerText()).length, page.url()).toBeGreaterThan(30);
    expect(await overflows(page), page.url()).toBe(false);
  });
  for (const file of files) expect((await fetch(file)).status, file).toBe(200);

  // These are there for the links that players kept from before the campaign was sealed.
  const unlinked = ["old-war/dispatch/", "old-war/orders/"].map((address) => site.url + address);
  expect([...pages, ...unlinked].sort()).toEqual(pagesIn(site).map((address) => site.url + address));
});

test("an archive's zip opens from disk, with its fonts, photos and search", async () => {
  const entries = Object.entries(unzipSync(readFileSync(join(site.folder, "old-war/old-war.zip"))));
  const folder = scratch(Object.fromEntries(entries.filter(([name]) => !name.endsWith("/"))));
  const [home] = entries
    .map(([name]) => name)
    .filter((name) => name.endsWith("index.html"))
    .sort((a, b) => a.length - b.length);
  const root = new URL(".", pathToFileURL(join(folder, home))).href;
  const page = await site.visit(`${root}index.html`);
  const { pages, files } = await walk(page, root, async () => {});
  expect(pages.size).toBeGreaterThan(20);
  for (const file of files) expect(readFileSync(new URL(file)).length, file).toBeGreaterThan(0);

  await page.goto(`${root}old-war/search/index.html`);
  await page.getByRole("searchbox").fill("crossed");
  await page.getByRole("link", { name: "The battle of the ford, 1" }).click();
  await page.waitForFunction(() => document.querySelector(".cover img")?.naturalWidth > 0);
  expect(await page.evaluate(async () => (await document.fonts.load("600 1em Cinzel")).length)).toBeGreaterThan(0);
});

test("a turn of 96 hexes weighs at most 80 KB gzipped, fonts aside, and leaves its history for later", async () => {
  const page = await site.visit("marches/turns/2/");
  const weights = await weightsOf(page);
  const [urls, sizes] = [Object.keys(weights), Object.values(weights)];
  expect(urls.filter((url) => /\.(css|js)$/.test(url)).length).toBeGreaterThanOrEqual(3);
  // The slider needs only the history's contents, to know how many turns there are.
  expect(urls.filter((url) => /history|search/.test(url))).toEqual([expect.stringContaining("/map-history.js?")]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(80_000);
});

test("the book prints in ink on white, without the site's furniture", async () => {
  const page = await site.visit("old-war/book/");
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
    "rgb(255, 255, 255)",
  );
  expect(await page.locator(".masthead, .foot, [data-print]").filter({ visible: true }).count()).toBe(0);
  const text = await page.locator("main").innerText();
  for (const part of ["Snow lay late", "The ford ran red", "the crows went home"]) expect(text).toContain(part);
});

test("campaigns that follow one another link both ways", async () => {
  const page = await site.visit("marches/");
  await page.locator("main").getByRole("link", { name: "The Old War" }).click();
  await page.locator("main").getByRole("link", { name: "The Slate Marches" }).click();
  expect(page.url()).toBe(`${site.url}marches/`);
});
