import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { playSetup, playTurn } from "../core/engine/replay/read-turn.ts";
import { plainText } from "../core/language/say.ts";
import { closed } from "../node/archives/closed.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { campaignOf, chronicleAt, logOf, messagesOf, run } from "../testing/campaigns.ts";
import { readCase } from "../testing/cases.ts";

const filesOf = (name: string) => readCase(fileURLToPath(new URL(`${name}.case`, import.meta.url))).files;
const { "turns/2.yaml": settling, ...waiting } = filesOf("mighty-empires/cases/postponed/not-averaged");
const turnsOf = async (files) => (await chronicleAt(campaignOf(files))).chronicle.turns;
const QUIET = "absent: [elves, dwarfs, men, orcs]\n";

test("a postponed battle is a fixture of each turn until the one that settles it, and earlier turns never change", async () => {
  const before = await turnsOf({ ...waiting, "turns/2.yaml": QUIET });
  const after = await turnsOf({ ...waiting, "turns/2.yaml": QUIET, "turns/3.yaml": settling });
  expect(after.slice(0, 3)).toEqual(before);
  expect(after[2].postponed).toMatchObject([{ turn: 1, battle: { number: 1, outcome: "postponed" } }]);
  expect(after[3].postponed).toBeUndefined();
  expect(plainText(after[3].battles[0].verdict)).toBe("Elves beat Orcs: massacre. This battle is from turn 1.");
  expect(after[3].battles[0].defenders).toEqual(after[1].battles[0].defenders);
});

test("an open turn that lists it as a fixture shows it once", async () => {
  const open = "status: open\nbattles: [{ from-turn: 1, attacker: elves, defender: orcs }]";
  const [, , turn] = await turnsOf({ ...waiting, "turns/2.yaml": open });
  expect([turn.battles[0].outcome, turn.postponed]).toEqual(["awaited", undefined]);
});

test("status lists it until it is settled", async () => {
  const statusOf = async (files) => (await run(campaignOf(files), "status")).stdout;
  expect(await statusOf(waiting)).toContain("still to be played:\n• Elves against Orcs (turn 1).");
  expect(await statusOf({ ...waiting, "turns/2.yaml": settling })).not.toContain("Postponed");
});

test.each(["end: { why: Summer is here }", "leave: [orcs]"])("`%s` calls it off", async (line) => {
  const [, , turn] = await turnsOf({ ...waiting, "turns/2.yaml": line });
  expect(logOf(turn)).toContain("A postponed battle is called off: Elves against Orcs (turn 1).");
  expect(turn.postponed).toBeUndefined();
});

test("a sealed campaign has no game left to play", async () => {
  const sealed = async (files) => closed((await chronicleAt(campaignOf(files))).chronicle).turns.at(-1);
  expect((await sealed(waiting)).battles[0].outcome).toBe("unplayed");
  expect((await sealed({ ...waiting, "turns/2.yaml": QUIET })).postponed).toBeUndefined();
});

test.each([
  ["from-turn: 2, attacker: elves, defender: orcs", "names the earlier turn"],
  ["from-turn: 1, attacker: elves, defender: men", "Still to be played: Elves against Orcs (turn 1)."],
])("{ %s } is told what is wrong", async (battle, message) => {
  const files = { ...waiting, "turns/2.yaml": `${QUIET}battles: [{ ${battle}, result: draw }]` };
  expect(await messagesOf(files)).toEqual([expect.stringContaining(message)]);
});

test("Supply Lines publishes no strength of a postponed battle's armies", async () => {
  const [, , turn] = await turnsOf(filesOf("supply-lines/cases/postponed/attacker-goes-back"));
  expect(turn.postponed[0].battle.attackers).toEqual([{ player: "empire", working: [], effects: [["First"]] }]);
});

test("the machine rolls a bare raid", async () => {
  const campaign = campaignOf(filesOf("mighty-empires/cases/club-life/bare-raid"));
  const file = join(campaign, "turns/1.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("status: open\n", ""));
  await run(campaign, "roll");
  expect(readFileSync(file, "utf8")).toMatch(/- (\{ )?raid: \[\d, \d\]/);
});

test.each([
  "mighty-empires/cases/postponed/heroes",
  "planetary-empires/cases/postponed/dice-stand",
  "supply-lines/cases/postponed/attacker-wins",
])("what %s keeps is plain data, which a bookmark can hold", async (name) => {
  const files = Object.entries(filesOf(name)).filter(([path]) => !/^turns\/[^1]/.test(path));
  const campaign = await campaignAt(campaignOf(Object.fromEntries(files)));
  const [path, text] = files.find(([path]) => path.startsWith("turns/"));
  const setup = playSetup(campaign);
  const { postponed } = playTurn(setup, { path, text }, setup.world).world;
  expect(postponed).toHaveLength(1);
  expect(structuredClone(postponed)).toStrictEqual(postponed);
});
