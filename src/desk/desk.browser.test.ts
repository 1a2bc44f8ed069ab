import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PHONE } from "../testing/browser.ts";
import { writeFiles } from "../testing/campaigns.ts";
import { deskAt, deskOn } from "../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../testing/desk-browser.ts";
import { SMALL_SITE } from "../testing/small-site.ts";

const open = deskBrowser();
const [FIRST, SECOND, SETUP] = ["turns/1.md", "turns/2.md", "campaign.yaml"].map((file) => `content/realms/${file}`);
const at = (desk, file) => `${desk.url}#files?campaign=realms&file=${file}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const typed = (page) => page.locator(".cm-content").innerText();

async function append(page, words) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(words);
}

test("a campaign with an error opens at its line, and mending it keeps every other byte", async () => {
  const broken = "\ufeff---\r\n# Mine\r\ntitel: Thaw\r\n---\r\nIt cleared.";
  const desk = await deskOn({ ...SMALL_SITE, [SECOND]: broken });
  const page = await open(desk.url);
  await page.locator(".cm-activeLine .cm-lintRange-error", { hasText: "titel" }).waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("title: Thaw");
  await page.locator(".faults").waitFor({ state: "detached" });
  await page.keyboard.press("Control+s");
  await eventually(() => desk.read(SECOND)).toBe(broken.replace("titel", "title"));

  await page.getByRole("link", { name: "History" }).click();
  await press(page, "Undo: Edited turns/2.md");
  await page.getByText("An error keeps the campaign from going on.").waitFor();
  expect(desk.read(SECOND)).toBe(broken);
  expect(await violationsOn(page)).toEqual([]);
  await page.goBack();
  await page.reload();
  await eventually(() => typed(page)).toContain("titel");
});

test("unsaved text survives a closed tab, and a desk that comes back on another port", async () => {
  const first = await deskOn(SMALL_SITE);
  const page = await open(at(first, SECOND));
  await append(page, "Then snow.");
  await eventually(() => first.call("unsaved.all")).toHaveLength(1);
  await first.close();
  await page.getByRole("dialog", { name: "The desk has stopped" }).waitFor();
  await page.close();

  const second = await deskAt(first.root);
  const again = await open(at(second, SECOND));
  await eventually(() => typed(again)).toContain("Then snow.");
  await press(again, "Save");
  await eventually(() => second.read(SECOND)).toBe("It cleared.\nThen snow.");
  await eventually(() => second.call("unsaved.all")).toEqual([]);
});

test("what a stopping desk did not take is kept by the browser", async () => {
  const desk = await deskOn(SMALL_SITE);
  const page = await open(at(desk, SECOND));
  await page.route("**/unsaved.keep*", (route) => route.abort());
  await append(page, "Then snow.");
  await page.reload();
  await eventually(() => typed(page)).toContain("Then snow.");
});

test("a tab that was already open goes on with another's unsaved text", async () => {
  const desk = await deskOn(SMALL_SITE);
  const [early, late] = [await open(at(desk, SECOND)), await open(at(desk, SECOND))];
  await eventually(() => typed(early)).toContain("It cleared.");
  await append(late, "Then snow.");
  await eventually(() => desk.call("unsaved.all")).toHaveLength(1);
  await late.close();
  await early.evaluate(() => dispatchEvent(new Event("focus")));
  await eventually(() => typed(early)).toContain("Then snow.");
});

test("a tab follows the disk, and never saves over an editor's change", async () => {
  const desk = await deskOn(SMALL_SITE);
  const page = await open(at(desk, SECOND));
  await eventually(() => typed(page)).toContain("It cleared.");
  writeFiles(desk.root, { [SECOND]: "Dawn.\n\nNoon.\n" });
  await eventually(() => typed(page)).toContain("Dawn.");
  await append(page, "Dusk.");
  writeFiles(desk.root, { [SECOND]: "Red dawn.\n\nNoon.\n" });
  await page.getByText("changed somewhere else").waitFor();
  expect(await page.getByRole("button", { name: "Save", exact: true }).isDisabled()).toBe(true);
  await press(page, "Keep both changes");
  await press(page, "Save");
  await eventually(() => desk.read(SECOND)).toBe("Red dawn.\n\nNoon.\nDusk.");
});

test("an old turn's change is shown first, in the dark and on a small screen too", async () => {
  const desk = await deskOn(SMALL_SITE);
  const page = await open(at(desk, FIRST), { viewport: PHONE, colorScheme: "dark" });
  await page.locator(".cm-content").fill(SMALL_SITE[FIRST].replace("owner: orcs", "owner: elves"));
  await press(page, "Save");
  await page.getByRole("dialog").getByText("B1 → Elves").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Leave it as it was");
  expect(desk.read(FIRST)).toBe(SMALL_SITE[FIRST]);
  await press(page, "Save");
  await press(page, "Make the change");
  await eventually(() => desk.read(FIRST)).toContain("owner: elves");
  await page.getByRole("link", { name: "The table" }).click();
  await page.locator(".map").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await violationsOn(page)).toEqual([]);
});

test("a GM who plays sees a secret on asking, until they leave the screen", async () => {
  const desk = await deskOn({ ...SMALL_SITE, "content/realms/private.txt": "AMBUSH" });
  const page = await open(at(desk, "content/realms/private.txt"));
  await page.getByText("Secrets shown").click();
  await page.getByLabel("I play Orcs").click();
  await page.getByText("may hold other players").waitFor();
  expect(await page.content()).not.toContain("AMBUSH");
  await page.keyboard.press("Escape");
  await press(page, "Show it to me");
  await eventually(() => typed(page)).toBe("AMBUSH");
  await page.getByRole("link", { name: "The table" }).click();
  await page.locator(".map").waitFor();
  await page.goBack();
  await page.getByText("may hold other players").waitFor();
});

test("each campaign has its language, and an empty folder the machine's", async () => {
  const desk = await deskOn(
    {
      ...SMALL_SITE,
      "content/val/campaign.yaml": "titre: Le Val\nlangue: fr\nrègles: aucune\njoueurs: { nains: {} }\n",
    },
    { language: "fr" },
  );
  const page = await open(desk.url);
  await page.getByText("Campaigns").click();
  await page.getByRole("link", { name: "Le Val" }).click();
  await eventually(() => page.title()).toBe("La table · Le Val");
  rmSync(join(desk.root, "content"), { recursive: true });
  await eventually(() => page.title()).toBe("Nouvelle campagne · Le bureau du MJ");
  expect(await page.getAttribute("html", "lang")).toBe("fr");
});

test("markup in a name stays text, and a script in the preview cannot reach the desk", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const setup = SMALL_SITE[SETUP].replace("Realms", `"${name}"`).replace("orcs: {", `orcs: { name: "${name}",`);
  const desk = await deskOn({
    ...SMALL_SITE,
    [SETUP]: setup,
    "public/guest.html": "<body><script>document.title = document.referrer + 'Ran'</script>",
  });
  const page = await open(desk.url);
  await page.getByRole("rowheader", { name }).waitFor();
  expect(await page.locator("img").count()).toBe(0);

  const [preview] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Preview" }).click(),
  ]);
  await preview.getByText("It cleared.").first().waitFor();
  expect(await preview.evaluate(() => [document.referrer, window.opener])).toEqual(["", null]);
  await preview.goto(new URL("../guest.html", preview.url()).href);
  expect(await preview.title()).toBe("Ran");
  // Even one that had learnt the secret.
  const body = JSON.stringify({ file: SECOND });
  await preview.evaluate(
    ([url, body]) => fetch(url, { method: "POST", mode: "no-cors", body }).catch(() => {}),
    [`${desk.url}calls/files.remove?campaign=realms`, body],
  );
  expect(desk.read(SECOND)).toBe("It cleared.\n");
});
