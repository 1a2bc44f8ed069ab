import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchBrowser } from "../../src/testing/chromium.ts";
import { longWar, siteOf } from "./sites.ts";
import { figure, row } from "./table.ts";
import { CHRONICLE, compare, type Sample, type Trial, timed } from "./timing.ts";

const SLOWDOWN = 4;

export const stopwatch =
  (action: () => Promise<unknown>): Trial =>
  async () => {
    const start = performance.now();
    await action();
    return { ms: performance.now() - start };
  };

/** Does something in a small window, with a slowed processor. */
export async function onSlowPhone<T>(action: (page: Page) => Promise<T>): Promise<T> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, hasTouch: true });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return await action(page);
  } finally {
    await browser.close();
  }
}

export const painted = (page: Page): Promise<unknown> =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

/** A built campaign, read from disk. */
function timePhone(campaign: string, last: number, rounds: number): Promise<Record<string, Sample>> {
  return onSlowPhone((page) => {
    const url = (address: string): string => pathToFileURL(join(campaign, address, "index.html")).href;
    const slideTo = async (turn: number): Promise<void> => {
      await page.evaluate(`{
        const slider = document.querySelector(".map-timeline input");
        slider.value = ${turn};
        slider.dispatchEvent(new Event("input"));
      }`);
      await page.waitForFunction(`document.querySelector(".map-turn").textContent.endsWith(" ${turn}")`);
      await painted(page);
    };
    return compare(rounds, {
      "opening a turn": stopwatch(() => page.goto(url(`turns/${last}`)).then(() => painted(page))),
      "the first move of the slider, which loads the history": stopwatch(() => slideTo(last - 1)),
      "a later move": stopwatch(() => slideTo(last - 2)),
      "the first search": stopwatch(async () => {
        await page.goto(`${url("search")}?q=quarry`);
        await page.waitForFunction(`document.querySelector("#found li")`);
      }),
    });
  });
}

export async function phone(rounds: number): Promise<void> {
  const root = siteOf("phone", longWar(100));
  timed(root, [CHRONICLE, "build"]);
  for (const [name, sample] of Object.entries(await timePhone(join(root, "dist/war"), 100, rounds))) {
    row(`On a slow phone, ${name}`, figure(sample), "", "");
  }
}
