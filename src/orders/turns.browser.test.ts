/** For each system, a turn goes from the players' phones to the published site, and the GM types no order. */
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { servedSite } from "../testing/browser.ts";
import { loadDice } from "../testing/desk-week.ts";
import { GameMaster, Phone } from "../testing/phones.ts";

const site = servedSite(async () => {});

beforeEach(() => loadDice(1));

afterEach(() => {
  for (const folder of ["content", "dist"]) rmSync(join(dirname(site.folder), folder), { recursive: true });
});

async function campaign(...flags: string[]): Promise<GameMaster> {
  const gm = new GameMaster(dirname(site.folder), "war");
  await gm.starts("--players", "Orcs, Elves", ...flags);
  return gm;
}

async function withLinks(gm: GameMaster): Promise<Phone[]> {
  const { orcs, elves } = await gm.makesKeys();
  await gm.types("build");
  return [await Phone.following(site, orcs), await Phone.following(site, elves)];
}

async function withoutLinks(gm: GameMaster): Promise<Phone[]> {
  await gm.types("build");
  return [await Phone.of(site, "war", "orcs"), await Phone.of(site, "war", "elves")];
}

/** Ends the turn, and reads on its page what happened. */
async function published(gm: GameMaster, { page }: Phone): Promise<string> {
  await gm.closes("1.md");
  await page.goto(`${site.url}war/turns/1/`);
  expect(await page.locator("#awaited").count()).toBe(0);
  return page.locator("#log").innerText();
}

test("Mighty Empires, in two sittings", async () => {
  const gm = await campaign("--rules", "mighty-empires");
  const [orcs, elves] = await withLinks(gm);
  for (const phone of [orcs, elves]) {
    await phone.opens("Events");
    await phone.taps(/^Scouts The enemy sets up first/);
    await phone.taps("Add a second choice");
    await phone.taps(/^Elite Army/);
    await phone.opens("Challenges");
    await phone.taps(/^Challenge a rival/);
  }
  await gm.receives([await orcs.sends(), await elves.sends()]);

  await elves.reloads();
  await elves.opens("Conquest");
  await elves.taps("If I lose");
  await elves.taps(/^Raid/);
  await orcs.reloads();
  await orcs.opens("Battles");
  await orcs.ticks(/Orcs/);
  await orcs.ticks("Massacre");
  await orcs.opens("Conquest");
  const claimed = await orcs.touches();
  await gm.receives([await elves.passesAndSends(), await orcs.passesAndSends()]);

  const story = await published(gm, orcs);
  expect(story).toMatch(/Orcs chose Scouts.*challenged.*Orcs beat Elves: massacre.*Elves went raiding/s);
  expect(story).toContain(`Orcs claimed ${claimed}`);
});

test("Planetary Empires", async () => {
  const gm = await campaign("--rules", "planetary-empires");
  const [orcs, elves] = await withoutLinks(gm);
  const attacked = await orcs.touches();
  await gm.receives([await orcs.sends(), await elves.passesAndSends()]);

  await orcs.reloads();
  await orcs.opens("attacks");
  await orcs.ticks(/Orcs/);
  await gm.receives([await orcs.passesAndSends()]);
  expect(await published(gm, orcs)).toMatch(new RegExp(`Orcs attacked Elves at ${attacked}.*Orcs beat Elves`, "s"));
});

test("Supply Lines, in French, with sealed slips", async () => {
  const gm = await campaign("--rules", "supply-lines", "--language", "fr");
  const [orcs, elves] = await withLinks(gm);
  await orcs.opens("Déplacements");
  await orcs.touches("piece");
  await orcs.taps("Donner un ordre");
  const reached = await orcs.touches();
  await orcs.taps("Donner cet ordre");
  expect(await orcs.orders()).toEqual([expect.stringContaining(reached)]);
  const slip = await orcs.passesAndSends();
  expect(slip.split("\n")[1]).toMatch(/^CCSLIP/);
  await gm.receives([slip, await elves.passesAndSends()]);
  expect(await published(gm, orcs)).toContain(`explore ${reached}`);
});

test("The Wizards of Grob", async () => {
  const gm = await campaign("--rules", "wizards-of-grob");
  const [orcs, elves] = await withoutLinks(gm);
  const moved = [];
  for (const phone of [orcs, elves]) {
    await phone.touches("piece");
    moved.push(await phone.touches());
    await phone.taps(/^Snatchling$/);
    await phone.page.locator("summary", { hasText: "Snatchling" }).tap();
    await phone.taps(/^Snatchling on/);
    await phone.taps("Give this order");
  }
  await gm.receives([await orcs.passesAndSends(), await elves.passesAndSends()]);
  const story = await published(gm, orcs);
  for (const at of moved) expect(story).toMatch(new RegExp(`to ${at}\\b`));
  expect(story.match(/the snatchling/g)).toHaveLength(2);
});

test("a club's own rules, on a map of places", async () => {
  const gm = await campaign("--rules", "club", "--like", "sector");
  const [orcs, elves] = await withLinks(gm);
  await orcs.opens("Battles");
  await orcs.touches();
  await orcs.taps("Give this order");
  const [order] = await orcs.orders();
  await gm.receives([await orcs.passesAndSends(), await elves.passesAndSends()]);

  await elves.reloads();
  await elves.opens("Battles");
  await elves.ticks(/Elves/);
  await gm.receives([await elves.passesAndSends()]);
  const story = await published(gm, orcs);
  expect(story).toContain("Elves beat Orcs");
  expect(story).toContain(/^Attack at (\w+)/.exec(order)[1]);
});

test("a club's league, with no map, whose battle the GM reports", async () => {
  const gm = await campaign("--rules", "club", "--like", "league");
  const [orcs, elves] = await withoutLinks(gm);
  await orcs.opens("Actions");
  await orcs.taps("A unit painted");
  const atTheClub = await Phone.at(site, "war/orders/");
  await atTheClub.page.getByRole("link", { name: "Game master" }).tap();
  await atTheClub.ticks(/Elves/);
  await gm.receives([await orcs.passesAndSends(), await elves.passesAndSends(), await atTheClub.sends()]);
  const story = await published(gm, orcs);
  expect(story).toContain("Elves beat Orcs");
  expect(story).toContain("A unit painted, for Orcs");
});

test("no rules", async () => {
  const gm = await campaign("--rules", "none");
  const [orcs] = await withoutLinks(gm);
  await orcs.page.getByLabel("Report a battle").selectOption({ index: 1 });
  await orcs.ticks(/Orcs/);
  await gm.receives([await orcs.sends()]);
  expect(await published(gm, orcs)).toContain("Orcs beat Elves");
});
