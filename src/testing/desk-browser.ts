import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { DESKTOP } from "./browser.ts";
import { launchBrowser } from "./chromium.ts";

/** One browser for a file of tests. It gives the way to open an address, on a device of its own; a script that throws fails the test. */
export function deskBrowser(): (url: string, device?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  return async (url, device) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: DESKTOP, permissions, ...device });
    const faults: string[] = [];
    context.setDefaultTimeout(30_000);
    context.on("weberror", (fault) => faults.push(fault.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** What axe finds against WCAG 2.2 AA. The site in a frame has tests of its own. */
export async function violationsOn(page: Page): Promise<string[]> {
  const axe = new AxeBuilder({ page }).options({ iframes: false });
  const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** `expect.poll`, with the patience that a slow machine needs. */
export const eventually = <T>(look: () => T) => expect.poll(look, { timeout: 30_000 });
