import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { shows } from "../../testing/browser.ts";
import { runningChronicle, sampleSite } from "../../testing/sample-site.ts";

const site = sampleSite([runningChronicle()]);
const textOf = (page: Page, selector = "main") => page.locator(selector).innerText();
const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `chronicle:marches:${name}`);

describe("my realm", () => {
  test("once picked, the front page opens on its opponent, deadline, army and bonuses", async () => {
    const page = await site.visit("marches/");
    expect(await textOf(page, ".my-realm")).not.toContain("1600");
    await page.evaluate(() => document.addEventListener("chronicle:realm", ({ detail }) => (document.title = detail)));
    await page.locator(".picker").getByText("The Deep Holds").click();
    expect([await page.title(), await stored(page, "realm")]).toEqual(["dwarfs", "dwarfs"]);

    await page.reload();
    const briefing = await textOf(page, ".my-realm");
    for (const fact of [
      "Da Red Fangz",
      "1 April 2026",
      "1600 points",
      "For the largest empire",
      "re-roll one charge",
    ]) {
      expect(briefing).toContain(fact);
    }
    expect(briefing).not.toMatch(/Who do you play|Orders for the winter/);
    expect(await textOf(page, "tr.mine")).toContain("The Deep Holds");

    await page.getByRole("link", { name: "Change" }).click();
    await page.locator(".picker").getByText("The Sylvan Court").click();
    expect(await textOf(page, ".my-realm")).toContain("Orders for the winter.");
  });

  test("a briefing opens without scripts too", async () => {
    const page = await site.visit("marches/", { javaScriptEnabled: false });
    await page.locator(".picker").getByText("The Sylvan Court").click();
    expect(await textOf(page, ".my-realm")).toContain("Orders for the winter.");
  });

  test("it can be chosen on its own page", async () => {
    const page = await site.visit("marches/players/orcs/");
    await page.getByRole("button", { name: "This is my realm" }).click();
    expect(await stored(page, "realm")).toBe("orcs");
  });
});

describe("search", () => {
  test.each([
    ["chateau gue", "Château-Gué"],
    ["ELOISE", "The Sylvan Court"],
    ["grûk", "Grukk"],
  ])("%s finds %s", async (query, title) => {
    const page = await site.visit("marches/search/");
    await page.getByRole("searchbox").fill(query);
    await expect.poll(() => page.locator("#found a").first().textContent()).toBe(title);
  });

  test("it marks what it found, leads there and back, and says when there is nothing", async () => {
    const page = await site.visit("marches/search/");
    await page.getByRole("searchbox").fill("pedlar");
    expect(await page.locator("#found mark").first().textContent()).toBe("pedlar");
    await page.getByRole("link", { name: "Turn 2" }).click();
    expect(page.url()).toBe(`${site.url}marches/turns/2/`);
    await page.goBack();
    await shows(page, "Found: 3");
    await page.getByRole("searchbox").fill("zeppelin");
    await shows(page, "Nothing found.");
  });
});

test("the scheme follows the device until the reader switches it", async () => {
  const page = await site.visit("marches/", { colorScheme: "dark" });
  const scheme = () => page.$eval("html", (html) => getComputedStyle(html).colorScheme);
  expect(await scheme()).toBe("dark");
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.goto(`${site.url}marches/rules/`);
  expect(await scheme()).toBe("light");
});

test("a figure of the standings opens into the entries that made it", async () => {
  const page = await site.visit("marches/turns/3/");
  const gold = page.locator('.standings [data-realm="elves"] a.traced').last();
  const figure = await gold.innerText();
  await gold.click();
  await page.locator(":target").waitFor();
  expect(await page.locator(":target tr:has(.die)").count()).toBe(3);
  expect(await page.locator(":target td").last().innerText()).toBe(figure);
});

test("a report's photos come in sizes, and open over the page one after another", async () => {
  const page = await site.visit("marches/turns/1/battles/1/");
  const first = page.locator(".gallery img").first();
  expect(await first.getAttribute("srcset")).toMatch(/\d+w, .* \d+w/);
  await first.click();
  const caption = () =>
    page.$$eval(".strip figure", (all) => all.find((each) => each.getBoundingClientRect().left === 0)?.textContent);
  await expect.poll(caption).toBe("Photo 1 of the ford");
  await page.keyboard.press("ArrowRight");
  await expect.poll(caption, { timeout: 10_000 }).toBe("Photo 2 of the ford");
  await page.getByRole("button", { name: "Previous" }).click();
  await expect.poll(caption).toBe("Photo 1 of the ford");
  await page.getByRole("button", { name: "Close" }).filter({ visible: true }).click();
  expect(await page.locator(".lightbox").isVisible()).toBe(false);
});
