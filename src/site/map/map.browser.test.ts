import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { LOOKS } from "../../core/chronicle/vocabulary.ts";
import { DESKTOP } from "../../testing/browser.ts";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { sampleSite } from "../../testing/sample-site.ts";

/** In turn 2 of the sample, the first chapter ends with a wizard on the board. */
function stepped(look) {
  const chronicle = sampleChronicle({ look, slug: look, language: look === "night" ? "fr" : "en" });
  const { board, chapters } = chronicle.turns[2];
  chapters[0].board = { ...board, markers: [{ at: "F3", icon: "wizard", label: "Grob", player: "orcs" }] };
  return chronicle;
}

const site = sampleSite(LOOKS.map(stepped));
const TOUCH = { hasTouch: true, isMobile: true };
const poll = (read) => expect.poll(read, { timeout: 10_000 });

const turn = (number, device = {}) => site.visit(`parchment/turns/${number}/`, { reducedMotion: "reduce", ...device });
const button = (page, name) => page.locator(".map-living").getByRole("button", { name, exact: true });
const panel = (page) => page.locator(".map-hex").innerText();
const sheet = (page) => page.locator(".map-sheet").boundingBox();
const heldBy = (page, id) => page.locator(`.map-realms [data-key="@${id}"]`).getAttribute("data-hexes");

async function placeOf(page, at) {
  await page.locator(".map-window").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page
    .locator(".map-living .map-address")
    .getByText(at, { exact: true })
    .boundingBox();
  return { x: x + width / 2, y: y + height };
}

async function tap(page, at) {
  const { x, y } = await placeOf(page, at);
  await page.mouse.click(x, y);
}

/** The addresses that lie inside the highlight. */
const litHexes = (page) =>
  page.evaluate(() => {
    const outline = document.querySelector(".map-lit .map-edge");
    return [...document.querySelectorAll(".map-living .map-address text")]
      .filter((text) => outline?.isPointInFill(new DOMPoint(text.x.baseVal[0].value, text.y.baseVal[0].value)))
      .map((text) => text.textContent);
  });

/** Moves fingers in straight lines, each given as its start and its end. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / 10,
      y: from.y + ((to.y - from.y) * step) / 10,
    }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the history loads only when a hex is tapped, and tells of it", async () => {
  const page = await turn(3, TOUCH);
  const loaded = () =>
    page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => /map-history\/|atlas-/.test(name)).length,
    );
  expect(await loaded()).toBe(0);
  const { x, y } = await placeOf(page, "B1");
  await page.touchscreen.tap(x, y);
  await poll(() => panel(page)).toMatch(
    /Château-Gué B1.*Mountain.*Da Red Fangz.*1D6×10 gold.*Turn 1 Da Red Fangz claimed B1/s,
  );
  expect(await loaded()).toBe(3);
  await page.locator(".map-hex").getByRole("link", { name: "Turn 1" }).click();
  await page.waitForURL(`${site.url}parchment/turns/1/`);
});

test("a hex tells its cost once the reader has chosen a realm", async () => {
  const page = await turn(3);
  await tap(page, "B1");
  await poll(() => panel(page)).toContain("Château-Gué");
  expect(await panel(page)).not.toContain("3 to conquer");
  await page.evaluate(() => {
    localStorage.setItem("chronicle:parchment:realm", "elves");
    document.dispatchEvent(new Event("chronicle:realm"));
  });
  await poll(() => panel(page)).toMatch(/Cost to the Sylvan Court\s+3 to conquer/);
  await button(page, "Close").click();
  await poll(() => panel(page)).toBe("");
});

test("one finger scrolls the page, two zoom the map, and then one pans it", async () => {
  const page = await turn(3, TOUCH);
  const whole = await sheet(page);
  let { x, y } = await placeOf(page, "F4");
  await swipe(
    page,
    [
      { x: x - 20, y },
      { x: x - 90, y },
    ],
    [
      { x: x + 20, y },
      { x: x + 90, y },
    ],
  );
  await poll(async () => (await sheet(page)).width).toBeGreaterThan(1.4 * whole.width);

  const [zoomed, scrolled] = [await sheet(page), await page.evaluate(() => scrollY)];
  await swipe(page, [
    { x, y },
    { x: x - 40, y: y - 30 },
  ]);
  await poll(async () => (await sheet(page)).x).toBeLessThan(zoomed.x - 20);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  expect(await panel(page)).toBe("");

  await button(page, "Show the whole map").click();
  await poll(async () => (await sheet(page)).width).toBeCloseTo(whole.width);
  ({ x, y } = await placeOf(page, "F6"));
  const before = await page.evaluate(() => scrollY);
  await swipe(page, [
    { x, y },
    { x, y: y - 120 },
  ]);
  await poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
});

test("a pinch keeps the land that is between the fingers, where a tap then finds it, even on a turned phone", async () => {
  const page = await turn(3, TOUCH);
  const { x, y } = await placeOf(page, "C2");
  await swipe(
    page,
    ...[-1, 1].map((side) => [
      { x: x + side * 20, y },
      { x: x + side * 50, y },
    ]),
  );
  await poll(async () => (await sheet(page)).width).toBeCloseTo(2.5 * 360, -1);
  await page.touchscreen.tap(x, y);
  await poll(() => panel(page)).toMatch(/^C2/);

  await page.setViewportSize({ width: 540, height: 740 });
  await poll(async () => (await placeOf(page, "C2")).x).toBeCloseTo(1.5 * x, -1);
});

test("buttons zoom, a drag pans without choosing a hex, and a click still finds its hex", async () => {
  const page = await turn(3, { viewport: DESKTOP });
  const whole = await sheet(page);
  await button(page, "Zoom in").click();
  await poll(async () => (await sheet(page)).width).toBeGreaterThan(1.4 * whole.width);
  const { x, y } = await placeOf(page, "F4");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 80, y, { steps: 4 });
  await page.mouse.up();
  await poll(async () => (await placeOf(page, "F4")).x).toBeCloseTo(x + 80, -1);
  expect(await panel(page)).toBe("");
  await tap(page, "E5");
  await poll(() => panel(page)).toMatch(/^E5/);
  await button(page, "Zoom out").click();
  await poll(async () => (await sheet(page)).width).toBeCloseTo(whole.width);
});

test("the keyboard zooms, and walks from hex to hex with the view following", async () => {
  const page = await turn(3, { viewport: DESKTOP });
  const whole = await sheet(page);
  await tap(page, "F4");
  await poll(() => panel(page)).toMatch(/^F4/);
  await page.keyboard.press("+");
  await poll(async () => (await sheet(page)).width).toBeGreaterThan(1.4 * whole.width);
  const { x } = await sheet(page);
  for (const key of [...Array(5).fill("ArrowRight"), "ArrowDown"]) await page.keyboard.press(key);
  await poll(() => panel(page)).toMatch(/^K5/);
  await poll(async () => (await sheet(page)).x).toBeLessThan(x - 50);
  await page.keyboard.press("Escape");
  await poll(() => panel(page)).toBe("");
});

test("the slider reaches every turn, and a highlighted realm is followed through them", async () => {
  const page = await turn(1, TOUCH);
  await button(page, "Da Red Fangz").tap();
  expect(await litHexes(page)).toEqual(["A1", "B1"]);
  const slider = page.getByRole("slider", { name: "Turn shown" });
  await slider.focus();
  await poll(() => slider.getAttribute("max")).toBe("3");
  await page.keyboard.press("End");
  await poll(() => litHexes(page)).toEqual(["A1", "B1", "C1", "D1"]);
  expect(await slider.getAttribute("aria-valuetext")).toBe("Turn 3");
  expect(await page.getByRole("img", { name: "Map: Turn 3" }).locator('use[href*="capital"]').count()).toBe(3);
  expect(await button(page, "Da Red Fangz").getAttribute("aria-pressed")).toBe("true");
  await button(page, "Da Red Fangz").tap();
  expect(await litHexes(page)).toEqual([]);
});

test("play runs from the setup to the last turn, and can be paused", async () => {
  const page = await turn(3);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const play = button(page, "Play the turns");
  await play.click();
  await poll(() => heldBy(page, "orcs")).toBe("A1");
  await page.clock.runFor(1200);
  await play.click();
  await page.clock.runFor(5000);
  expect(await heldBy(page, "orcs")).toBe("A1 B1");
  await play.click();
  await page.clock.runFor(9000);
  expect(await page.locator(".map-turn").innerText()).toBe("Turn 3");
  expect(await play.getAttribute("aria-pressed")).toBe("false");
});

test("a turn can be followed step by step", async () => {
  const page = await turn(2);
  const legend = () => page.locator(".map-signs").textContent();
  await page.locator(".map-steps button").first().click();
  await poll(legend).toContain("Grob");
  expect(await page.locator('svg.map use[href*="wizard"]').count()).toBe(1);
  await button(page, "End of the turn").click();
  await poll(legend).not.toContain("Grob");
});

test("a line of the log lights its hexes, and shows them in a corner when the map is out of sight", async () => {
  const line = (page) => page.locator('li[data-hexes="H1"]').last();
  const desktop = await turn(3, { viewport: DESKTOP });
  await line(desktop).hover();
  expect(await litHexes(desktop)).toEqual(["H1"]);
  await desktop.mouse.move(1, 1);
  expect(await litHexes(desktop)).toEqual([]);
  await line(desktop).getByRole("link").first().focus();
  expect(await litHexes(desktop)).toEqual(["H1"]);

  const phone = await turn(3, TOUCH);
  await line(phone).getByText("H1").tap();
  expect(await litHexes(phone)).toEqual(["H1"]);
  expect(await phone.locator(".map-peek").isVisible()).toBe(true);
  await line(phone).getByText("H1").tap();
  expect(await phone.locator(".map-peek").isVisible()).toBe(false);
});

test("without scripts the map and its legend read, and no dead control shows", async () => {
  const page = await turn(3, { javaScriptEnabled: false });
  await page.getByText("Legend", { exact: true }).click();
  expect(await page.locator(".map-signs").innerText()).toMatch(/Forest.*Capital/s);
  expect(await page.getByRole("img", { name: "Map: Turn 3" }).isVisible()).toBe(true);
  expect(await page.locator(".map-controls").isVisible()).toBe(false);
});

test("the history loads from a folder on disk", async () => {
  const page = await site.visit(pathToFileURL(join(site.folder, "parchment/turns/3/index.html")).href);
  await tap(page, "B1");
  await poll(() => panel(page)).toContain("Château-Gué");
});

test("a history that fails to load says so, and is tried again", async () => {
  const page = await turn(3);
  await page.route(/map-history\//, (route) => route.abort(), { times: 1 });
  await tap(page, "B1");
  await poll(() => page.locator(".map-notice").innerText()).toContain("could not be loaded");
  await tap(page, "B1");
  await poll(() => panel(page)).toContain("Château-Gué");
  expect(await page.locator(".map-notice").innerText()).toBe("");
});

test("parchment darkens with the device, and obeys the reader's switch", async () => {
  const page = await turn(3, { colorScheme: "dark" });
  const paper = () =>
    page
      .locator("svg.map rect")
      .first()
      .evaluate((rect) => getComputedStyle(rect).fill);
  expect(await paper()).toBe("rgb(43, 36, 27)");
  await page.locator(".scheme").click();
  expect(await paper()).toBe("rgb(243, 231, 201)");
});

test.each(LOOKS)("in the %s look, an open panel and legend neither overflow nor break WCAG 2.2 AA", async (look) => {
  const page = await site.visit(`${look}/turns/2/`);
  await page.locator(".map-legend summary").click();
  await tap(page, "B1");
  await poll(() => panel(page)).toContain("Château-Gué");
  const axe = new AxeBuilder({ page }).setLegacyMode().include(".map-living");
  const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
