import { expect, test } from "vitest";
import { runningChronicle, sampleSite, sealedChronicle } from "../testing/sample-site.ts";

const running = runningChronicle();
running.players = running.players.map((player, index) =>
  index === 0 ? { ...player, name: "Waaagh".repeat(12) } : player,
);
running.pages.push({
  slug: "gods",
  title: "Gods",
  story: Array.from({ length: 40 }, (_, index) => [
    { kind: "element", tag: "h2", children: [`Shrine ${index}`] },
    { kind: "element", tag: "p", children: ["Sacred to Ægir."] },
  ]).flat(),
});
running.rulebook.tables.push({ title: "Taxes", rows: [{ name: "taxes.fen", label: "Fenland", value: "1D6" }] });
const site = sampleSite([running, sealedChronicle()]);

async function follow(query: string) {
  const page = await site.visit(`marches/search/?q=${query}`);
  await page.locator("#found a").first().click();
  await page.waitForURL(/#/);
  return page;
}

test("search leads to a rule's own heading, to its table unfolded, and to a place", async () => {
  expect(await (await follow("claims")).locator(":target").textContent()).toBe("Claims");
  await (await follow("fenland")).getByText("Fenland").waitFor();
  expect((await follow("chateau gue")).url()).toBe(`${site.url}marches/#place=B1`);
});

test("search finds Ægir from aegir, and can show all that it counted", async () => {
  const page = await site.visit("marches/search/?q=aegir");
  await page.getByText("Found: 40").waitFor();
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await page.locator("#found li").count()).toBe(40);
  expect(await page.locator("#more").isVisible()).toBe(false);
});

test.each(["", "standings/", "turns/2/"])(
  "a very long name leaves the standings of /%s on the screen",
  async (address) => {
    const page = await site.visit(`marches/${address}`);
    const edges = await page.$$eval("html, .standings", (all) =>
      all.map((one) => one.getBoundingClientRect().left + one.scrollWidth),
    );
    expect(Math.max(...edges)).toBeLessThanOrEqual(page.viewportSize().width);
  },
);

test("Back closes a photo, and closing one leaves no step behind", async () => {
  const page = await site.visit("marches/");
  const battle = `${site.url}marches/turns/1/battles/1/`;
  await page.goto(battle);
  await page.locator(".gallery img").first().click();
  await page.goBack();
  await page.locator(".lightbox").waitFor({ state: "hidden" });
  expect(page.url()).toBe(battle);

  await page.locator(".gallery img").first().click();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect(page.url()).toBe(`${site.url}marches/`);
});

test("the book heads its contents, and prints only once every photo has come", async () => {
  const page = await site.visit("old-war/");
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\.(?:jpg|webp)$/, (route) => released.then(() => route.continue()));
  await page.goto(`${site.url}old-war/book/`, { waitUntil: "domcontentloaded" });
  await page.getByRole("heading", { name: "Contents" }).waitFor();
  const loaded = () => page.$$eval("main img", (all) => all.map((image) => image.naturalWidth > 0));
  await page.evaluate(() => {
    window.print = () => (document.title = `${[...document.images].every((image) => image.naturalWidth > 0)}`);
  });
  await page.getByRole("button", { name: "Print" }).click();
  expect(await loaded()).toContain(false);
  release();
  await expect.poll(() => page.title(), { timeout: 15_000 }).toBe("true");
});

test("a personal link to a sealed campaign drops its key, and leads to the dispatches", async () => {
  const page = await site.visit(`old-war/dispatch/#${"k".repeat(43)}`);
  expect(page.url()).toBe(`${site.url}old-war/dispatch/`);
  await page.getByRole("link", { name: "The dispatches, unsealed" }).click();
  await page.locator("#dispatches").waitFor();
});
