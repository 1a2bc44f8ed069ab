import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { LOOKS } from "../core/chronicle/vocabulary.ts";
import { overflows, violationsOn } from "../testing/bars.ts";
import { DESKTOP, PHONE } from "../testing/browser.ts";
import { withSuffix } from "../testing/sample-chronicle.ts";
import { KEYS, runningChronicle, sampleSite, sealedChronicle } from "../testing/sample-site.ts";

// biome-ignore format: a list of pages
const RUNNING = [
  "", "turns/", "turns/1/", "turns/3/", "turns/1/battles/1/", "standings/", "players/", "players/orcs/",
  "players/orcs/annals/1/", "heroes/", "heroes/grukk/", "graveyard/", "rumours/", "rules/", "pages/the-land/",
  "search/?q=ford", `dispatch/#${KEYS.orcs}`, "guide.html", "credits.html",
];
const SEALED = ["", "epilogue/", "book/", "dispatches/orcs/1/"];
const EVERY_KIND = [
  "",
  "hall-of-fame.html",
  ...RUNNING.map((each) => `marches/${each}`),
  ...SEALED.map((each) => `old-war/${each}`),
];

/** Each page in full as it opens, then its colours again in the other scheme. */
async function audit(page: Page, urls: string[]): Promise<string[]> {
  const found = [];
  for (const url of urls) {
    await page.goto(url);
    if (url.includes("#")) await page.locator(".letter").waitFor();
    if (url.includes("?")) await page.locator("#found li").first().waitFor();
    expect(await overflows(page), url).toBe(false);
    found.push(...(await violationsOn(page)));
    await page.locator(".scheme").click();
    found.push(...(await violationsOn(page, ["color-contrast", "link-in-text-block"])));
  }
  return found;
}

describe.each(LOOKS)("the %s look", (look) => {
  const language = look === "night" ? "fr" : "en";
  const site = sampleSite([runningChronicle({ look, language }), sealedChronicle({ look, language })], { language });

  test("no kind of page overflows or has a violation of WCAG 2.2 AA, light or dark", { timeout: 360_000 }, async () => {
    const page = await site.visit("", { viewport: look === "tactical" ? DESKTOP : PHONE });
    // The front page comes again once a dispatch has chosen the reader's realm.
    expect(
      await audit(
        page,
        [...EVERY_KIND, "marches/"].map((address) => site.url + address),
      ),
    ).toEqual([]);
  });
});

describe("words too long for a line", () => {
  const word = " Donaudampfschifffahrtsgesellschaftskapitänswitwe";
  const site = sampleSite(withSuffix([runningChronicle(), sealedChronicle()], word), { title: word });

  test("overflow no page of a narrow phone", async () => {
    const page = await site.visit("marches/");
    await page.locator(".picker a").last().click();
    const tooWide = [];
    for (const address of EVERY_KIND.filter((each) => !each.includes("#"))) {
      await page.goto(site.url + address);
      if (await overflows(page)) tooWide.push(address);
    }
    expect(tooWide).toEqual([]);
  });
});

describe("a GM's own style", () => {
  const colours = { paper: "#8a8f80", ink: "#999999", accent: "#ffee00" };
  const files = {
    "club.css": ".masthead nav { border-top-style: dotted }",
    "le logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>',
  };
  const site = sampleSite(
    [runningChronicle()],
    { colours, url: undefined, logo: "le logo.svg", stylesheet: "club.css" },
    files,
  );

  test("his stylesheet wins, and his logo shows", async () => {
    const page = await site.visit("marches/turns/1/");
    expect(await page.$eval(".masthead nav", (nav) => getComputedStyle(nav).borderTopStyle)).toBe("dotted");
    expect(await page.$eval(".club img", (logo) => logo.naturalWidth)).toBeGreaterThan(0);
  });

  test("colours that could not be read together are made legible", async () => {
    const page = await site.visit("");
    expect(await page.$eval("html", (html) => html.style.getPropertyValue("--accent-dark"))).toBe("#ffee00");
    expect(
      await audit(
        page,
        ["marches/turns/2/", "marches/rules/"].map((address) => site.url + address),
      ),
    ).toEqual([]);
  });

  test.each(["light", "dark"] as const)(
    "the 404 page finds the way home from any depth, in %s",
    async (colorScheme) => {
      const page = await site.visit("marches/turns/99/battles/", { colorScheme });
      expect(await violationsOn(page)).toEqual([]);
      await page.locator(`a[href="${site.url}"]`).click();
      expect(await page.locator("h1").textContent()).toBe("The Thursday Club");
    },
  );
});
