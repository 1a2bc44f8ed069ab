import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deskOn } from "../../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../../testing/desk-browser.ts";
import { localHost, publishAtDesk } from "../../testing/desk-publish.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const open = deskBrowser();
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a site is published through the guide, and then with one button", async () => {
  const [desk, host] = [await deskOn(SMALL_SITE), localHost()];
  const page = await open(`${desk.url}#publish?campaign=realms`);
  await press(page, "Make the links");
  await page.getByText("ready once you publish").first().waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await publishAtDesk(page, host);
  expect(host.read("realms/turns/1/index.html")).toContain("It rained.");
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Copy the announcement");
  await eventually(() => copied(page)).toContain("https://example.org/club/realms/turns/2/");
  await press(page, "Copy");
  await eventually(() => copied(page)).toMatch(/^Orcs, here is your personal link.*\n.*\/dispatch\/#[\w-]{43}$/);

  writeFileSync(join(desk.root, "content/realms/turns/3.md"), "It froze.\n");
  await page.getByText("The story of turn 3").waitFor();
  await publishAtDesk(page, host);
  expect(host.read("realms/turns/3/index.html")).toContain("It froze.");

  rmSync(join(desk.root, "content/realms/turns/3.md"));
  await page.getByText("Will vanish").waitFor();
  await press(page, "Publish");
  await page.getByRole("dialog").getByText("Turn 3 of realms").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Erase it and publish");
  await eventually(host.files).not.toContain("realms/turns/3/index.html");
});

test("a site goes out as a zip, is archived, and its backup is restored in an empty folder", async () => {
  const [desk, empty] = [await deskOn(SMALL_SITE), await deskOn()];
  const page = await open(`${desk.url}#publish?campaign=realms&host=github`);
  const downloadBy = async (name) => (await Promise.all([page.waitForEvent("download"), press(page, name)]))[0];
  await page.getByLabel("The repository’s address").fill("github.com/thursday/chronicle");
  expect(await page.getByLabel("The site’s address").inputValue()).toBe("https://thursday.github.io/chronicle/");
  expect(await violationsOn(page)).toEqual([]);
  await page.getByText("Choose another way").click();
  await page.getByText("A zip to upload").click();
  expect((await downloadBy("Download the site")).suggestedFilename()).toMatch(/^site-[\d-]+\.zip$/);
  await page.getByText("The zip is up to date").waitFor();

  await press(page, "Archive the campaign…");
  await page.getByText("It would end at turn 2").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Archive");
  await page.getByText("The archive, with its zip to keep").waitFor();
  const backup = await (await downloadBy("Download a backup")).path();

  await page.goto(empty.url);
  await page.locator(".game-cover svg").first().waitFor();
  await press(page, "Restore a backup…");
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(backup);
  await page.getByText("with 2 turns, will be added").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Restore");
  await page.getByText("This campaign is archived.").waitFor();
  expect(empty.read("content/realms/turns/1.md")).toBe(desk.read("content/realms/turns/1.md"));
});
