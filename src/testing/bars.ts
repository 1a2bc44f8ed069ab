import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Of WCAG 2.2 AA, or of these rules alone. */
export async function violationsOn(page: Page, rules?: string[]): Promise<string[]> {
  // axe gives up on the contrast of text over a gradient, and would find nothing.
  await page.addStyleTag({ content: "body::before { content: none } .quire { content-visibility: visible }" });
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(WCAG)).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${page.url()} ${id}: ${node.html} ${node.failureSummary}`),
  );
}

export const overflows = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** The gzipped size of the page and of each style and script that it loaded, by address. */
export async function weightsOf(page: Page): Promise<Record<string, number>> {
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const urls = [page.url(), ...loaded.filter((url) => !/\.(woff2|webp|jpg|png)$/.test(url))];
  const weigh = async (url: string) => [url, gzipSync(await (await fetch(url)).arrayBuffer()).length];
  return Object.fromEntries(await Promise.all(urls.map(weigh)));
}
