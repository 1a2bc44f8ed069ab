import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { chronicle } from "../../core/chronicle/chronicle.ts";
import { DESKTOP, pagesIn } from "../../testing/browser.ts";
import { placesChronicle } from "../../testing/places.ts";
import { sampleSite } from "../../testing/sample-site.ts";

const ending = { winners: ["orcs"], text: ["It is over."], epilogue: [] };
const CHRONICLES = [
  placesChronicle("mixed", 20, { teams: true, ending, sealed: { dispatches: [] } }),
  placesChronicle("links", 60, { look: "night", language: "fr" }),
];
CHRONICLES[0].turns[3].rumours = [{ text: "Gold!", about: { hex: "p0", name: "The Old Mill" } }];
const site = sampleSite(CHRONICLES);
const poll = (read) => expect.poll(read, { timeout: 10_000 });
const visit = (slug, device = {}) => site.visit(`${slug}/turns/3/`, { reducedMotion: "reduce", ...device });

test("a map of places can be sealed, with its time-lapse, and no map speaks of hexes", () => {
  for (const each of CHRONICLES) expect(chronicle.parse(each)).toEqual(each);
  expect(readdirSync(join(site.folder, "mixed-20"))).toEqual(
    expect.arrayContaining(["time-lapse.webp", "card.jpg", "mixed-20.zip"]),
  );
  const maps = pagesIn(site)
    .filter((page) => page.endsWith("/"))
    .flatMap(
      (page) =>
        readFileSync(join(site.folder, page, "index.html"), "utf8").match(/<figure class="map-.*?<\/figure>/gs) ?? [],
    )
    .map((figure) => figure.replace(/(class|data-hexes)="[^"]*"/g, ""));
  expect(maps.length).toBeGreaterThan(10);
  expect(maps.filter((figure) => /hex/i.test(figure))).toEqual([]);
});

test("a tap tells of a place: who holds it, its shares, its tags, its neighbours and its past", async () => {
  const page = await visit("mixed-20", { viewport: DESKTOP });
  await page.locator(".map-living .map-name").getByText("Ford", { exact: true }).click({ force: true });
  await poll(() => page.locator(".map-hex-name").allInnerTexts()).toEqual(["Ford"]);
  expect(await page.locator(".map-hex dt").allInnerTexts()).toEqual(
    expect.arrayContaining(["Held by", "Control", "Features", "Borders on", "History"]),
  );
  await page.keyboard.press("ArrowLeft");
  await poll(() => page.locator(".map-hex-name").innerText()).toBe("The Old Mill");
  expect((await new AxeBuilder({ page }).include(".map-living").analyze()).violations).toEqual([]);
});

test("a line of the log lights a place whose id has a space", async () => {
  const page = await visit("mixed-20", { viewport: DESKTOP });
  await page.locator('li[data-hexes*="place%201"]').last().hover();
  await poll(() => page.locator(".map-lit .map-edge").count()).toBe(1);
});

test("a rumour about a place names it", async () => {
  const page = await visit("mixed-20");
  expect(await page.locator(".rumours .aside").innerText()).toBe("About the Old Mill");
});

test("a team stays lit as the turns are played back", async () => {
  const page = await visit("mixed-20");
  const team = page.locator(".map-realms").getByRole("button", { name: "The League" });
  const held = async () => (await team.getAttribute("data-hexes")).split(" ").length;
  const atLast = await held();
  await team.click();
  await page.getByRole("slider").fill("0");
  await poll(held).toBeLessThan(atLast);
  expect(await team.getAttribute("aria-pressed")).toBe("true");
  await poll(() => page.locator(".map-lit").count()).toBe(1);
});

test("on a phone a large map shows names that can be read, and all of them from close by", async () => {
  const page = await visit("links-60");
  const heights = (kind) =>
    page
      .locator(`.map-living .map-${kind} text`)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
  expect(Math.min(...(await heights("far")))).toBeGreaterThan(8);
  expect(Math.max(...(await heights("name")))).toBe(0);
  expect(await page.locator(".map-places li").count()).toBe(60);
  for (let press = 0; press < 4; press++) await page.getByRole("button", { name: "Zoom avant" }).click();
  await poll(async () => Math.min(...(await heights("name")))).toBeGreaterThan(8);
  expect(Math.max(...(await heights("far")))).toBe(0);
});
