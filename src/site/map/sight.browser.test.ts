import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "../../testing/browser.ts";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { sampleSite } from "../../testing/sample-site.ts";

const site = sampleSite([sampleChronicle()]);
const poll = (read) => expect.poll(read, { timeout: 10_000 });
const visit = (address, device) => site.visit(`marches/${address}`, { reducedMotion: "reduce", ...device });
const TOUCH = { hasTouch: true, isMobile: true };
const lineOf = (page) => page.locator('li[data-hexes="H1"]').last().getByText("H1");

/** Whether what is drawn at the middle of one element belongs to another, or to itself. */
const shows = (page, target, within = target) =>
  page.locator(target).evaluate((element, within) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(within));
  }, within);

test.each([0, 1])("the slider of turn %i has every turn before it is touched", async (turn) => {
  const page = await visit(`turns/${turn}/`);
  await poll(() => page.getByRole("slider").getAttribute("max")).toBe("3");
  expect(await page.getByRole("slider").inputValue()).toBe(String(turn));
});

test("the contents of the history are never asked for twice at one address", async () => {
  const page = await visit("turns/1/");
  const asked = () => page.locator('script[src*="map-history.js"]').getAttribute("src");
  const first = await asked();
  await page.reload();
  expect(await asked()).not.toBe(first);
});

test.each([PHONE, DESKTOP])(
  "at $width pixels, the panel shows and covers neither its hex nor a control",
  async (viewport) => {
    const page = await visit("turns/3/", { viewport });
    const map = page.locator(".map-window");
    await map.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: width / 2, y: 0.85 * height } });
    await poll(() => shows(page, ".map-hex-name")).toBe(true);
    expect(await shows(page, ".map-chosen", ".map-window")).toBe(true);
    for (const control of [".map-play", '[data-zoom="+"]']) {
      await page.locator(control).focus();
      expect(await shows(page, control)).toBe(true);
    }
  },
);

test("a tapped line brings the map back to its turn, and round to its hex", async () => {
  const page = await visit("turns/3/", { viewport: DESKTOP });
  await page.getByRole("slider").fill("0");
  await poll(() => page.locator(".map-turn").innerText()).toBe("The setup");
  for (let press = 0; press < 3; press++) await page.locator('[data-zoom="+"]').click();
  await lineOf(page).click();
  await poll(() => page.locator(".map-turn").innerText()).toBe("Turn 3");
  await poll(() => shows(page, ".map-lit .map-edge", ".map-window")).toBe(true);
});

test("the inset can be closed, stays behind when the reader moves on, and leads to the map", async () => {
  const page = await visit("turns/3/", TOUCH);
  const inset = page.locator(".map-peek");
  await lineOf(page).tap();
  await inset.getByRole("button", { name: "Close" }).tap();
  expect([await inset.isVisible(), await page.locator(".map-lit").count()]).toEqual([false, 0]);

  await lineOf(page).tap();
  await inset.getByRole("button", { name: "Map: Turn 3" }).tap();
  expect(await shows(page, ".map-lit .map-edge", ".map-window")).toBe(true);

  await page.keyboard.press("Escape");
  await lineOf(page).tap();
  await inset.waitFor();
  await page.evaluate(() => scrollBy(0, -250));
  await inset.waitFor({ state: "hidden" });
});

test("what changed is lit by a key that needs no unfolding", async () => {
  const page = await visit("turns/3/", TOUCH);
  await page.getByRole("button", { name: "Changed this turn" }).tap();
  await poll(() => page.locator(".map-lit .map-edge").count()).toBe(1);
});

test("a link to a place opens it on the map", async () => {
  const page = await visit("#place=B1");
  await poll(() => page.locator(".map-hex").innerText()).toMatch(/^Château-Gué/);
  expect([await shows(page, ".map-chosen", ".map-window"), await shows(page, ".map-hex-name")]).toEqual([true, true]);
  await page.goto(`${site.url}marches/#place=C2`);
  await poll(() => page.locator(".map-hex").innerText()).toMatch(/^C2/);
});
