import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deskOn } from "../../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../../testing/desk-browser.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";
import { wordFile, wordParagraph, wordRun } from "../../testing/word.ts";

const open = deskBrowser();
const TURN_1 = "content/realms/turns/1.md";
const PHOTO = { name: "IMG_1.HEIC", mimeType: "image/heic", buffer: readFileSync("src/testing/portrait.heic") };

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const proofIn = (page) => page.getByRole("region", { name: "As readers will see it" });
const editorIn = (page) => page.getByRole("textbox", { name: "The story" });

test("a story is written with the toolbar beside its proof, and outlives its tab until it is saved", async () => {
  const desk = await deskOn(SMALL_SITE);
  const address = `${desk.url}#stories?campaign=realms&turn=1`;
  const page = await open(address);
  await editorIn(page).fill("Thaw");
  await press(page, "Heading");
  await page.keyboard.type("\n\nIt snowed ");
  // A double click on Windows takes the space after a word too.
  for (const _ of "snowed ") await page.keyboard.press("Shift+ArrowLeft");
  await press(page, "Bold");
  await page.keyboard.press("Control+i");
  await page.keyboard.press("Control+i");
  await proofIn(page).locator("strong", { hasText: "snowed" }).waitFor();
  expect(await violationsOn(page)).toEqual([]);
  expect(desk.read(TURN_1)).toBe(SMALL_SITE[TURN_1]);
  await eventually(async () => JSON.stringify(await desk.call("unsaved.all"))).toContain("It **snowed** ");
  await page.close();

  const again = await open(`${desk.url}#publish?campaign=realms`);
  await again.getByRole("link", { name: "Go and save it" }).click();
  await proofIn(again).getByRole("heading", { name: "Thaw" }).waitFor();
  await press(again, "Save");
  await eventually(() => desk.read(TURN_1)).toBe(
    SMALL_SITE[TURN_1].replace("It rained.\n", "## Thaw\n\nIt **snowed** "),
  );
});

test("a battle takes chat text, a phone's photo and a Word file, and a new page is marked as a draft", async () => {
  const desk = await deskOn(SMALL_SITE);
  const page = await open(`${desk.url}#stories?campaign=realms&turn=1`);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.setData("text/plain", "We held the ford.");
    return data;
  });
  await page.getByRole("link", { name: /Orcs against Elves/ }).dispatchEvent("drop", { dataTransfer });
  await proofIn(page).getByText("We held the ford.").waitFor();
  await page.locator(".drop-zone input").setInputFiles(PHOTO);
  await page.getByLabel("Caption of photo 1").fill("The far bank");
  await page.keyboard.press("Tab");
  await eventually(() =>
    proofIn(page)
      .getByAltText("The far bank")
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  expect(await violationsOn(page)).toEqual([]);
  const buffer = Buffer.from(wordFile(wordParagraph(wordRun("They did not."))));
  await page.locator(".drop-zone input").setInputFiles({ name: "a.docx", mimeType: "application/zip", buffer });
  await proofIn(page).getByText("They did not.").waitFor();

  await press(page, "A new page…");
  await page.getByRole("dialog").getByLabel("Title").fill("The Mill");
  await press(page, "Start it");
  await proofIn(page).getByText("Draft: not published").waitFor();
  await page.getByLabel("Draft: readers do not see it").uncheck();
  await editorIn(page).fill("Empty.");
  await page.locator(".story-tools input").setInputFiles(PHOTO);
  await proofIn(page).getByRole("img").waitFor();
  await press(page, "Save");
  await eventually(() => desk.read("content/realms/pages/the-mill.md")).toMatch(
    /^---\ntitle: The Mill\n---\nEmpty\.\n\n!\[\]\(img-1-\w+\.heic\)\n$/,
  );
});
