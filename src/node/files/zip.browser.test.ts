import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../../testing/campaigns.ts";
import { sampleSite, sealedChronicle } from "../../testing/sample-site.ts";

const site = sampleSite(
  [sealedChronicle()],
  { stylesheet: "css/club.css" },
  {
    "css/club.css": 'body { --club: 1; background: url("../a b.svg") }',
    "a b.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
  },
);

test("every page of the zip opens from the disk, with its maps, photos and fonts", async () => {
  const files = unzipSync(readFileSync(join(site.folder, "old-war/old-war.zip")));
  const folder = scratch(files);
  const page = await site.visit(pathToFileURL(join(folder, "old-war/index.html")).href);
  const faults: string[] = [];
  page.on("requestfailed", (request) => faults.push(request.url()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const shown = { photos: 0, maps: 0 };

  for (const file of Object.keys(files).filter((name) => name.endsWith(".html"))) {
    await page.goto(pathToFileURL(join(folder, file)).href);
    const found = await page.evaluate(async () => {
      const images = [...document.images].filter((image) => image.src);
      await Promise.all(images.map((image) => Object.assign(image, { loading: "eager" }).decode()));
      const symbols = [...document.querySelectorAll("use")].map((use) => use.href.baseVal);
      return {
        photos: images.length,
        symbols: symbols.length,
        lostSymbols: symbols.filter((id) => !document.getElementById(id.slice(1))),
        hasFonts: [...(await document.fonts.ready)].some(({ status }) => status === "loaded"),
        club: getComputedStyle(document.body).getPropertyValue("--club"),
        links: [...document.querySelectorAll<HTMLAnchorElement>("a[href]")].map((link) => link.href),
      };
    });
    expect(found, file).toMatchObject({ hasFonts: true, club: "1", lostSymbols: [] });
    const targets = found.links.filter((link) => link.startsWith("file:")).map((link) => fileURLToPath(link));
    expect(
      targets.filter((path) => !existsSync(path) || !/\.\w+$/.test(path)),
      file,
    ).toEqual([]);
    shown.photos += found.photos;
    shown.maps += found.symbols;
  }
  expect(faults).toEqual([]);
  expect(Math.min(shown.photos, shown.maps)).toBeGreaterThan(0);
});
