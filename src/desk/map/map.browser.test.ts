import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { deskOn } from "../../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../../testing/desk-browser.ts";

const open = deskBrowser();
const PICTURE = "content/the-lantern-isle/isle.jpg";

async function on(files: Record<string, string>) {
  const desk = await deskOn(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`content/a/${file}`, text])),
  );
  const page = await open(`${desk.url}#map?campaign=a`);
  return { desk, page, map: () => desk.read("content/a/map.yaml") };
}

async function useTool(page: Page, name: string) {
  const tool = page.getByRole("link", { name, exact: true }).first();
  await tool.click();
  await eventually(() => tool.getAttribute("aria-current")).toBe("true");
  expect(await violationsOn(page)).toEqual([]);
}

async function type(page: Page, ...keys: string[]) {
  await page.getByRole("application").focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** A point of the map, by shares of its width and height. */
async function at(page: Page, across: number, down: number): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(".easel-marks").boundingBox()) ?? {};
  return [x + across * width, y + down * height];
}

test("hexes are painted by dragging, and everything else is done from the keyboard", async () => {
  const { desk, page, map } = await on({
    "campaign.yaml": "rules: none\nplayers:\n  red: { capital: A1 }\n",
    "map.yaml": "legend: { p: plains, f: forest }\ngrid: |\n  p p p\n  p p p\n  p p p\n",
  });
  await page.getByRole("radio", { name: "Forest" }).check();
  expect(await violationsOn(page)).toEqual([]);
  await page.mouse.move(...(await at(page, 0.24, 0.2)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 0.24, 0.6)));
  await page.mouse.up();
  await eventually(map).toContain("  f p p\n  f p p\n  f p p\n");
  await type(page, "ArrowRight", "Shift+ArrowRight");
  await eventually(map).toContain("  f p p\n  f f f\n");

  await useTool(page, "Rivers");
  await type(page, "Enter", "ArrowDown", "ArrowDown", "Enter");
  await page.getByRole("textbox").fill("Reik");
  await page.keyboard.press("Enter");
  await eventually(map).toContain("Reik: [A1, A2, A3]");

  await useTool(page, "Names");
  await type(page, "ArrowRight", "Enter");
  await page.locator("input:focus").fill("Nuln");
  await page.keyboard.press("Enter");
  await eventually(map).toContain("B1: { name: Nuln }");

  await useTool(page, "Starting positions");
  await type(page, "ArrowDown", "Enter");
  await eventually(() => desk.read("content/a/campaign.yaml")).toContain("red: { capital: A2 }");

  await useTool(page, "Your picture");
  await page.locator("[type=file]").setInputFiles(PICTURE);
  await page.getByText("click the middle of A1").waitFor();
  await page.mouse.click(...(await at(page, 0.2, 0.2)));
  await page.mouse.click(...(await at(page, 0.6, 0.8)));
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("button", { name: "Keep this picture" }).click();
  await eventually(map).toMatch(/file: map\.jpg.*A1: \[\d+, \d+\].*C3: \[\d+, \d+\]/s);
});

test("a campaign with no map gets one of places on its own picture, with an outline and a link", async () => {
  const { desk, page, map } = await on({ "campaign.yaml": "rules: club\nplayers: { red: {}, blue: {} }\n" });
  await page.getByRole("button", { name: "Begin a map of places" }).click();
  await useTool(page, "Your picture");
  await page.locator("[type=file]").setInputFiles(PICTURE);
  await page.locator(".easel-marks image").waitFor();

  await useTool(page, "Places");
  await page.mouse.click(...(await at(page, 0.15, 0.15)));
  await page.locator("input:focus").fill("The Mill");
  await page.keyboard.press("Enter");
  await page.locator("[data-at=mill].is-place").waitFor();

  await useTool(page, "Links");
  await type(page, "PageDown", "Enter", "PageDown", "Enter");
  await eventually(map).toContain("touches: [mill]");

  await useTool(page, "Outlines");
  await page.getByRole("combobox", { name: "Place" }).selectOption("The Mill");
  for (const [across, down] of [
    [0.05, 0.05],
    [0.3, 0.05],
    [0.15, 0.35],
  ] as const)
    await page.mouse.click(...(await at(page, across, down)));
  await page.getByRole("button", { name: "Keep this outline" }).click();
  await eventually(async () => (await desk.call("map.draught")).places[1]?.outline).toHaveLength(3);
  expect((await desk.call("shell.campaign")).faults).toEqual([]);
  await useTool(page, "Another map");
});
