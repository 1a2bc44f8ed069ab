import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { tap } from "../../testing/composing.ts";
import { deskOn } from "../../testing/desk.ts";
import { deskBrowser, eventually, violationsOn } from "../../testing/desk-browser.ts";
import { paste, slipFrom, stepOn } from "../../testing/desk-week.ts";

const open = deskBrowser();

const CAMPAIGN = `title: Realms
rules: mighty-empires
house-rules: { seasons: false, sea: false }
players:
  orcs: { name: Orcs, capital: A1 }
  elves: { name: Elves, capital: D2, hexes: [D1] }
`;
const MAP = "grid: |\n  plains plains plains plains\n  plains mountain plains plains\n";
const FOUGHT = `events: pass
challenges: { orcs: elves }
battles:
  - { attacker: orcs, defender: elves, winner: orcs, result: massacre }
`;
const conquest = (orders: string) => `${FOUGHT}conquest:\n  elves: pass\n  orcs: [${orders}]\n`;

async function weekWith(turns: string[], campaign = CAMPAIGN, device = {}) {
  const files = Object.fromEntries(turns.map((text, index) => [`content/realms/turns/${index + 1}.yaml`, text]));
  const desk = await deskOn({ "content/realms/campaign.yaml": campaign, "content/realms/map.yaml": MAP, ...files });
  const page = await open(`${desk.url}#week?campaign=realms`, device);
  await stepOn(page);
  return { desk, page, text: (turn = 1) => desk.read(`content/realms/turns/${turn}.yaml`) };
}

const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

async function expectAccessible(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  expect(await violationsOn(page)).toEqual([]);
  expect(await page.locator("main").innerText()).not.toMatch(/`|\.ya?ml|chronicle \w/);
}

test("a pasted slip is shown in words, and its markup stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const { desk, page, text } = await weekWith(["status: open\n"]);
  await expectAccessible(page, ".week-step > .primary:has-text('Publish, so they can order')");
  await click(page, "Copy a reminder");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("• Orcs: orders for the event.");

  const slip = await slipFrom(join(desk.root, "content/realms"), "orcs", (composer) =>
    tap(tap(composer, /^Spy/), /^Recruit/, [markup]),
  );
  await paste(page, `${markup}\n${slip}`);
  await expectAccessible(page, ".week-slips article");
  expect(await page.locator(".week-slips").innerText()).toContain(markup);
  expect(text()).toBe("status: open\n");
  await click(page, "Accept");
  await page.getByText("The slips are in the turn.").waitFor();
  await click(page, "Go on without them");
  await expectAccessible(page, "dialog .tick");
  await click(page, "Go on");
  await eventually(text).toContain("elves: pass");
  await eventually(() => page.locator(".week-phases").textContent()).toContain(markup);
  expect(await page.locator("main img[src=x]").count()).toBe(0);
});

test("the GM gives a player's orders on the map, then types the dice from the table", async () => {
  const { page, text } = await weekWith([`status: open\n${FOUGHT}`]);
  await page.getByRole("link", { name: "Orders: Orcs" }).click();
  await expectAccessible(page, ".light[data-at=A2]");
  await page.locator(".light[data-at=A2]").click({ force: true });
  await click(page, /^Raid/);
  await page.reload();
  await page.getByRole("button", { name: "Write these orders" }).first().click();
  await eventually(text).toContain("{ claim: A2 }");

  await click(page, "Type those rolled at the table");
  await expectAccessible(page, ".week-die");
  await page.keyboard.type("7 1\n");
  await expectAccessible(page, "[role=alert]:has-text('No die shows a 7')");
  await page.getByRole("textbox").fill("6 1");
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(text()).toContain("raid: [6, 1]");
  expect(text()).not.toContain("machine-rolled");
});

test("a GM who plays is led to their own orders", async () => {
  const { desk, page } = await weekWith(["status: open\n"]);
  await desk.call("shell.chooseRole", { role: { plays: "elves" } });
  await page.reload();
  await page.getByRole("link", { name: "Give my orders" }).click();
  expect(await page.getByRole("heading", { name: /^Orders for/ }).textContent()).toContain("Elves");
});

test("a broken rule opens on its order, which is allowed with a reason", async () => {
  const { desk, page, text } = await weekWith([`status: open\n${conquest("{ claim: C1 }")}`]);
  await page.goto(desk.url);
  await click(page, "Show me");
  await expectAccessible(page, ".trouble:focus");
  expect(await page.locator(".week-items > li:has(.trouble)").innerText()).toMatch(
    /Claim: C1\s+C1 touches no hex of Orcs/,
  );
  expect(await page.locator(".light").getAttribute("data-at")).toBe("C1");
  await click(page, "Allow, with a reason");
  await page.getByRole("textbox").fill("They had a ferry");
  await page.keyboard.press("Enter");
  await page.locator("[data-step=close]").waitFor();
  expect(text()).toContain("allow: They had a ferry");
});

test("an old turn is mended on the map, once the GM has seen what that changes", async () => {
  const { page, text } = await weekWith([conquest("{ claim: A2 }"), "status: open\n"]);
  await page.getByRole("link", { name: "Turn 1" }).click();
  await page.locator("[data-step=past] ~ * .week-phase[open] .week-written > summary").click();
  await expectAccessible(page, ".week-items:visible");
  await page.getByRole("link", { name: /^Mend on the map.*Claim/ }).click();
  await expectAccessible(page, ".light[data-at=B1]");
  await page.locator(".light[data-at=B1]").click({ force: true });
  await click(page, "Write these orders");
  await expectAccessible(page, "dialog ins:has-text('B1')");
  expect(text()).toContain("A2");
  await click(page, "Make the change");
  await page.locator("[data-step=past]").waitFor();
  expect(text()).toBe(conquest("{ claim: B1 }"));
});

test("in French and in a narrow window, the GM's own hand writes a turn's title, ruling, rumour and players", async () => {
  const narrow = { viewport: { width: 380, height: 760 } };
  const { page, text } = await weekWith(["statut: en cours\n"], `${CAMPAIGN}language: fr\n`, narrow);
  async function write(name: string, fill: () => Promise<unknown>) {
    await click(page, name);
    await page.locator("dialog").waitFor();
    await fill();
    await expectAccessible(page, "dialog");
    await click(page, "Enregistrer");
    await stepOn(page);
  }
  const field = (label: string) => page.locator("dialog").getByLabel(label, { exact: true });
  await write("Titre et dates", async () => {
    await field("Titre").fill("Tour 2 : la revanche");
    await field("Échéance").fill("2027-03-04");
  });
  await write("Un arbitrage", async () => {
    await field("Le motif").fill("Armée peinte");
    await field("Il porte sur").selectOption("player");
    await field("Lequel").selectOption("orcs");
    await field("Ce qui change").selectOption("gold");
    await field("Quantité").fill("50");
  });
  await write("Une rumeur", async () => {
    await field("Texte").fill("Les nains, dit-on, creusent");
    await page.reload();
    await click(page, "Une rumeur");
    expect(await field("Texte").inputValue()).toBe("Les nains, dit-on, creusent");
  });
  await write("Un joueur arrive", async () => {
    await field("Nom").fill("Les Nains");
    await field("Capitale").selectOption("C1");
  });
  await write("Absences", () => page.getByRole("checkbox", { name: "Orcs" }).check());
  await write("Un joueur part", () => field("Joueur").selectOption("elves"));
  await write("Mes notes", () => page.getByRole("textbox").fill("Une ligne.\nUne autre."));
  await expectAccessible(page, "h2:has-text('la revanche')");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  expect(text()).toMatch(
    /échéance: 2027-03-04.*ajouter: \{ or: 50 \}.*creusent.*nains:.*absents: \[orcs\].*départs:.*mj:/s,
  );
});
