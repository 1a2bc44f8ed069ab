import { expect, test } from "vitest";
import { PHONE, servedSite } from "../../testing/browser.ts";
import { run, writeFiles } from "../../testing/campaigns.ts";
import { drawn, magentaIn, pictureLines, scan } from "../../testing/pictures.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const site = servedSite(async (root) => {
  writeFiles(root, {
    ...SMALL_SITE,
    "content/realms/campaign.yaml": SMALL_SITE["content/realms/campaign.yaml"].replace("A1", "A1, emblem: arms.png"),
    "content/realms/map.yaml": SMALL_SITE["content/realms/map.yaml"] + pictureLines("C2"),
    "content/realms/scan.png": await scan({ C1: "#f0f" }),
    "content/realms/arms.png": await drawn(50, 60, '<rect width="50" height="60" fill="#f0f"/>'),
  });
  expect((await run(root, "build")).code).toBe(0);
});

test("the picture and the arms stay when the map is played back, under a sub-path", async () => {
  const page = await site.visit("realms/turns/2/", { viewport: PHONE });
  const shownIn = async (part: string) => (await magentaIn(await page.locator(part).first().screenshot())).count;
  for (const turn of ["2", "0"]) {
    await page.locator(".map-timeline input").fill(turn);
    await expect.poll(() => page.locator(".map-turn").textContent()).toBe(turn === "2" ? "Turn 2" : "The setup");
    await expect.poll(() => shownIn("svg.map")).toBeGreaterThan(3000);
    await expect.poll(() => shownIn(".map-realms")).toBeGreaterThan(50);
  }
});
