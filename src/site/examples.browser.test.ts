import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { overflows, violationsOn, weightsOf } from "../testing/bars.ts";
import { pagesIn, servedSite } from "../testing/browser.ts";

const campaigns = readdirSync("content", { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

const site = servedSite(async (root) => {
  for (const folder of ["content", "public"].filter(existsSync))
    cpSync(folder, join(root, folder), { recursive: true });
  execFileSync(process.execPath, ["lib/chronicle.js", "build", root], { stdio: "pipe" });
});

describe.each(campaigns)("the example %s", (campaign) => {
  const addresses = () => pagesIn(site).filter((address) => address.startsWith(`${campaign}/`));

  test("has no turn that overflows a narrow phone or weighs over 80 KB", async () => {
    const page = await site.visit(`${campaign}/`);
    for (const address of addresses().filter((each) => /turns\/\d+\/$/.test(each))) {
      await page.goto(site.url + address);
      expect(await overflows(page), address).toBe(false);

      expect(
        Object.values(await weightsOf(page)).reduce((sum, size) => sum + size),
        address,
      ).toBeLessThanOrEqual(80_000);
    }
  });

  test("has no violation of WCAG 2.2 AA where its own words fill the page", async () => {
    const page = await site.visit(`${campaign}/`);
    const kinds = [
      /^[^/]+\/$/,
      /turns\/3\/$/,
      /battles\/1\/$/,
      /standings\/$/,
      /players\/[^/]+\/$/,
      /rules\/$/,
      /pages\//,
    ];
    const found = [];
    for (const address of kinds.flatMap((kind) => addresses().find((each) => kind.test(each)) ?? [])) {
      await page.goto(site.url + address);
      expect(await overflows(page), address).toBe(false);
      found.push(...(await violationsOn(page)));
    }
    expect(found).toEqual([]);
  });
});
