import { expect, test } from "vitest";
import { deskOn } from "../../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../../testing/desk-browser.ts";
import { startAtDesk } from "../../testing/desk-start.ts";

const open = deskBrowser();

test("a campaign starts on the map that was last in sight, with the arms that were chosen", async () => {
  const desk = await deskOn();
  const page = await open(desk.url);
  await page.getByRole("link", { name: "Regions" }).locator("svg.map").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("link", { name: "Mighty Empires" }).click();
  const invented = () => page.getByLabel("Name of player 2").getAttribute("placeholder");
  await eventually(invented).toBeTruthy();
  const first = await invented();
  await page.getByRole("button", { name: "Roll another map" }).click();
  await eventually(invented).not.toBe(first);
  await page.getByRole("button", { name: "Back to the last one" }).click();
  await eventually(invented).toBe(first);
  await page.getByLabel(/^The campaign.s title/).fill("Ours");
  await page.getByRole("button", { name: `Colour and arms: ${first}` }).click();
  await page.getByRole("radio", { name: "Teal" }).check();
  await page.locator("[type=file]").setInputFiles("content/the-lantern-isle/bell.png");
  await page.locator(".drop-zone image").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("button", { name: "Done" }).click();
  await page.reload();
  await eventually(invented).toBe(first);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("button", { name: "Start the campaign" }).click();
  await page.waitForURL(/campaign=ours/);
  const { overview } = await desk.call("shell.campaign");
  expect(overview?.players[1]).toMatchObject({ name: first, colour: "#16898f", arms: expect.stringMatching(/webp$/) });
});

test("a club writes a rule of its own in French, sees what it comes to, and renames a player", async () => {
  const desk = await deskOn();
  const page = await open(desk.url);
  await startAtDesk(page, { game: "club/ladder", language: "fr", title: "Défis", players: ["Ana", "Bob", "Cyd"] });
  const saved = () => desk.read("content/defis/campaign.yaml");
  await page.getByRole("link", { name: "Règles maison" }).click();
  await page.getByRole("link", { name: "Ce que compte chaque joueur" }).click();
  await page.getByRole("textbox", { name: /^Nouveau/ }).fill("Ferveur");
  await page.keyboard.press("Enter");
  await page.getByText("Autres réglages").click();
  await page.getByRole("button", { name: "La formule qui le calcule" }).click();
  const formula = page.getByRole("textbox", { name: "La formule qui le calcule" });
  await formula.fill("10 * rnag");
  await page.getByText(/^rnag .*rang/).waitFor();
  expect(await page.getByRole("button", { name: "Enregistrer" }).isDisabled()).toBe(true);
  expect(await violationsOn(page)).toEqual([]);
  await formula.fill("10 * rang");
  await page.getByText(/10 pour Ana, 20 pour Bob, 30 pour Cyd/).waitFor();
  await page.getByRole("button", { name: "Enregistrer" }).click();
  await eventually(saved).toContain('ferveur: { nom: Ferveur, vaut: "10 * rang" }');

  await page.getByRole("link", { name: "Joueurs", exact: true }).click();
  await page.getByRole("link", { name: "Bob" }).click();
  await page.getByRole("heading", { name: "Bob" }).waitFor();
  await page.getByLabel("Nom", { exact: true }).fill("Robert");
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("button", { name: "Enregistrer" }).click();
  await eventually(saved).toContain("bob:\n    nom: Robert\n");
});
