import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lookup } from "mrmime";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "./chromium.ts";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1440, height: 900 };

const SUB_PATH = "/some/club/";

/** Serves a folder under a sub-path, as a static host would: `404.html` answers for whatever is missing. */
async function serve(folder: string): Promise<{ url: string; close: () => void }> {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
    const file = join(folder, path.slice(SUB_PATH.length).replace(/(^|\/)$/, "$1index.html"));
    const isThere = path.startsWith(SUB_PATH) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const served = isThere ? file : join(folder, "404.html");
    response.writeHead(isThere ? 200 : 404, { "content-type": lookup(served) ?? "application/octet-stream" });
    response.end(readFileSync(served));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  return { url, close: () => server.close().closeAllConnections() };
}

export interface ServedSite {
  folder: string;
  /** Ends in a slash. */
  url: string;
  /**
   * Opens an address of the site, on a device of its own. The test fails if a script throws, or if a request
   * would leave the site.
   */
  visit(address: string, device?: BrowserContextOptions): Promise<Page>;
}

/** For the tests of one file: builds a site once and serves it to Chromium. `build` fills `dist/` in a new root. */
export function servedSite(build: (root: string) => Promise<unknown>): ServedSite {
  let root: string;
  let browser: Promise<Browser> | undefined;
  let close: () => void;
  const site: ServedSite = {
    folder: "",
    url: "",
    async visit(address, device) {
      browser ??= launchBrowser();
      const context = await (await browser).newContext({ viewport: PHONE, ...device });
      const faults: string[] = [];
      context.setDefaultTimeout(15_000);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      await context.route(
        ({ href, protocol }) => protocol !== "file:" && !href.startsWith(site.url),
        (route) => {
          faults.push(`A request left the site: ${route.request().url()}`);
          return route.abort();
        },
      );
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(new URL(address, site.url).href);
      return page;
    },
  };
  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), "chronicle-site-"));
    site.folder = join(root, "dist");
    await build(root);
    ({ url: site.url, close } = await serve(site.folder));
  });
  afterAll(async () => {
    close?.();
    await (await browser)?.close();
    rmSync(root, { recursive: true, force: true });
  });
  return site;
}

/** The address of every page that was built, but the 404. */
export const pagesIn = ({ folder }: ServedSite): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html") && file !== "404.html")
    .map((file) => file.replaceAll("\\", "/").replace(/index\.html$/, ""))
    .sort();

/** Waits until the text can be seen, and fails if it never can. */
export const shows = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
