import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { describe, expect, test } from "vitest";
import { servedSite } from "../testing/browser.ts";
import { run, writeFiles } from "../testing/campaigns.ts";
import { drivenBrowser, ENGINES } from "../testing/engines.ts";
import { KEYS, runningChronicle, sampleSite } from "../testing/sample-site.ts";

const site = sampleSite([runningChronicle()]);
const war = servedSite(async (root) => {
  const units =
    "{ Chief: { type: hero, points: 100 }, Spears: { type: core, points: 200 }, Bows: { type: core, points: 200 } }";
  writeFiles(join(root, "content/war"), {
    "campaign.yaml": `rules: supply-lines
players:
  empire: { capital: A1, hexes: [B1], armies: { first: { reserve: 3, units: ${units} } } }
  orcs: { capital: H3, hexes: [G3], armies: { horde: { units: ${units} } } }
`,
    "map.yaml": `legend: { v: valley }\ngrid: |\n${"  v v v v v v v v\n".repeat(3)}`,
  });
  expect(await run(root, "build")).toMatchObject({ code: 0 });
});
const poll = (read) => expect.poll(read, { timeout: 15_000 });

describe.each(ENGINES)("in %s", (engine) => {
  const browser = drivenBrowser(engine);
  const visit = (address) => browser().get(`${site.url}marches/${address}`);
  const find = (css) => browser().findElement({ css });
  const press = (name) =>
    browser()
      .findElement({ xpath: `//button[contains(., "${name}")]` })
      .click();
  const textOf = (css) => find(css).getText();

  /** With the pointer, where the hex's address is drawn. */
  async function tap(at) {
    const spot = await browser().executeAsyncScript(async (at, done) => {
      document.querySelector(".map-window").scrollIntoView({ block: "center" });
      await Promise.all(document.getAnimations().map(({ finished }) => finished));
      const address = [...document.querySelectorAll(".map-address text")].find((text) => text.textContent === at);
      const { x, width, bottom } = address.getBoundingClientRect();
      done({ x: Math.round(x + width / 2), y: Math.round(bottom) });
    }, at);
    await browser()
      .actions()
      .move({ ...spot, duration: 0 })
      .click()
      .perform();
  }

  test("a tap on the map opens the hex under it, however close the map is", async () => {
    await visit("turns/3/");
    await tap("B1");
    await poll(() => textOf(".map-hex")).toMatch(/^Château-Gué/);
    for (const at of ["D3", "E4"]) {
      await find('[data-zoom="+"]').click();
      await tap(at);
      await poll(() => textOf(".map-hex-name")).toMatch(new RegExp(`${at}$`));
    }
    expect(await find(".map-living").getAttribute("class")).toContain("is-zoomed");
  });

  test("an older turn's map goes on to the last", async () => {
    await visit("turns/1/");
    await poll(() => find(".map-timeline input").getAttribute("max")).toBe("3");
    await find(".map-timeline input").sendKeys(Key.END);
    await poll(() => textOf(".map-turn")).toBe("Turn 3");
  });

  test("search finds a place without its accents", async () => {
    await visit("search/");
    await find("#query").sendKeys("chateau");
    await poll(() => textOf("#found")).toContain("Château-Gué");
  });

  test("a personal link opens a dispatch, whose map lives", async () => {
    await visit(`dispatch/#${KEYS.orcs}`);
    expect(await find("#letter [data-addressee]").getAttribute("data-addressee")).toBe("orcs");
    await find("#letter .is-alive");
    await tap("B1");
    await poll(() => textOf(".map-hex")).toMatch(/^Château-Gué/);
  });

  test("an army is ordered to a hex on the map, and the slip is ready to send", async () => {
    await browser().get(`${war.url}war/orders/`);
    await find(".realms .offer").click();
    await press("Marches");
    await find('.light.is-target[data-at="B1"]');
    await tap("B1");
    await press("Give this order");
    await poll(() => textOf(".lines li")).toContain("B1");
    await poll(() => find(".slip textarea").getAttribute("value")).toMatch(/B1.*[A-Z\d]{20}/is);
  });
});
