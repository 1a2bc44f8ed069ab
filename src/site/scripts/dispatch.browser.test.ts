import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { boxOf } from "../../core/chronicle/seal.ts";
import { shows } from "../../testing/browser.ts";
import { launchBrowser } from "../../testing/chromium.ts";
import { KEYS, runningChronicle, sampleSite } from "../../testing/sample-site.ts";

const site = sampleSite([runningChronicle()]);
const textOf = (page: Page, selector = "main") => page.locator(selector).innerText();
const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `chronicle:marches:${name}`);

describe("sealed dispatches", () => {
  test("a link opens its player's dispatch and nobody else's, and leaves the address bar", async () => {
    const page = await site.visit(`marches/dispatch/#${KEYS.orcs}`);
    await shows(page, "Secret of orcs in turn 3.");
    expect(await textOf(page)).toContain("Whispered to orcs.");
    expect(await page.content()).not.toMatch(/(Secret of|Whispered to) elves/);
    expect([page.url(), await stored(page, "realm")]).toEqual([`${site.url}marches/dispatch/`, "orcs"]);
    await page.locator(".letter .is-alive").waitFor();

    await page.reload();
    await page.getByRole("combobox", { name: "Turn" }).selectOption("0");
    await shows(page, "Secret of orcs in turn 0.");
    await page.locator(".letter").getByRole("link", { name: "The setup" }).first().click();
    expect(page.url()).toBe(`${site.url}marches/turns/0/`);
  });

  test("a key does not open another player's file", async () => {
    const page = await site.visit("marches/dispatch/");
    const theirs = `${site.url}marches/dispatch/${await boxOf(KEYS.elves)}/3.bin`;
    await page.route("**/*.bin", (route) => route.continue({ url: theirs }));
    await page.goto(`${page.url()}#${KEYS.orcs}`);
    await shows(page, "This link opens no dispatch");
    expect(await page.content()).not.toContain("Secret of");
  });

  test("a late joiner is told why an earlier turn has no dispatch", async () => {
    const page = await site.visit(`marches/dispatch/#${KEYS.orcs}`);
    await shows(page, "Keep your link");
    await page.route("**/1.bin", (route) => route.fulfill({ status: 404 }));
    await page.getByRole("combobox", { name: "Turn" }).selectOption("1");
    await shows(page, "You had not joined the campaign yet");
  });

  test("a link opens where the browser refuses storage", async () => {
    const page = await site.visit("marches/");
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
    await page.goto(`${site.url}marches/dispatch/#${KEYS.orcs}`);
    await page.getByRole("combobox", { name: "Turn" }).selectOption("1");
    await shows(page, "Secret of orcs in turn 1.");
  });

  test("skipping to the content is no broken link, even after a reload", async () => {
    const page = await site.visit(`marches/dispatch/#${KEYS.orcs}`);
    await shows(page, "Secret of orcs");
    await page.locator('a[href^="#"]').first().press("Enter");
    await page.reload();
    await shows(page, "Secret of orcs");
  });
});

describe("on a shared device", () => {
  const opened = async () => {
    const page = await site.visit(`marches/dispatch/#${KEYS.elves}`);
    await shows(page, "Secret of elves");
    return page;
  };
  const isForgotten = async (page: Page) => {
    await shows(page, "Open the personal link");
    expect(await page.content()).not.toContain("Secret of");
    expect([await stored(page, "key"), await stored(page, "realm")]).toEqual([null, null]);
  };
  const forget = (page: Page) => page.getByRole("button", { name: "Forget my key" }).click();

  test.each([KEYS.orcs.slice(0, 30), "", `${"x".repeat(42)}A`])(
    "after the bad link #%s, a reload does not show the player before",
    async (bad) => {
      const page = await opened();
      await page.goto(`${page.url()}#${bad}`);
      await shows(page, "This link opens no dispatch");
      await page.reload();
      await page
        .getByText(/This link opens no dispatch|Open the personal link/)
        .filter({ visible: true })
        .waitFor();
      expect(await page.content()).not.toContain("Secret of");
    },
  );

  test("a link that met no network opens its own dispatch on a reload", async () => {
    const page = await opened();
    await page.route("**/*.bin", (route) => route.abort(), { times: 1 });
    await page.goto(`${page.url()}#${KEYS.orcs}`);
    await shows(page, "could not be fetched");
    await page.reload();
    await shows(page, "Secret of orcs");
  });

  test("a key forgotten in one tab is forgotten in the other", async () => {
    const first = await opened();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await shows(second, "Secret of elves");
    await forget(second);
    await isForgotten(second);
    await isForgotten(first);
  });

  test("Back does not bring a forgotten dispatch out of the browser's cache", async () => {
    // Playwright switches off the cache that players' phones have.
    const browser = await launchBrowser({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${site.url}marches/dispatch/#${KEYS.elves}`);
    await shows(page, "Secret of elves");
    await page.evaluate(() => {
      addEventListener("pageshow", ({ persisted }) => {
        document.title = `cached ${persisted}, ${document.body.textContent.includes("Secret of")}`;
      });
    });
    await page.goto(`${site.url}marches/dispatch/?again`);
    await forget(page);
    await page.evaluate(() => history.back());
    await expect.poll(() => page.title().catch(String)).toBe("cached true, false");
    await expect
      .poll(() => page.evaluate(() => document.querySelector(".envelope > :not([hidden], noscript)").textContent))
      .toContain("Open the personal link");
    expect(await stored(page, "key")).toBeNull();
  });
});
