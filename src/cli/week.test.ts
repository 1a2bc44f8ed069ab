import crypto from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { load } from "js-yaml";
import { expect, onTestFinished, test, vi } from "vitest";
import { run, scratch } from "../testing/campaigns.ts";
import { Chance } from "../testing/chance.ts";
import { COMMANDS } from "./commands.ts";
import { PLACEHOLDERS } from "./messages/program.ts";

/** What the players send, batch by batch. `offer` finds one of their options, as `chronicle options` writes it. */
const WEEKS = {
  "mighty-empires": [
    async () => "events: { red: spy, blue: scouts }",
    async () => "battles: [{ attacker: red, defender: blue, winner: red, result: major }]",
    async (offer) => `conquest:\n  blue:\n    - raid:\n  red:\n    ${await offer("red", /- claim: \w+/)}`,
  ],
  "planetary-empires": [
    async (offer) =>
      `battles:\n  ${(await offer("red", /- \{ attacker: .*? \}/)).replace(" }", ", winner: red, capture: { roll: } }")}`,
  ],
  "supply-lines": [
    async (offer) => `moves:\n  blue: pass\n  red:\n    ${await offer("red", /- \{ army: \S+ explore: \w+ \}/)}`,
    async () => "troops: { red: pass, blue: pass }",
    async () => "espionage: [{ army: red-vanguard, target: blue-host, bid: 1, counter: pass, allow: From afar }]",
  ],
  "wizards-of-grob": [
    async (offer) => `orders:\n  blue: pass\n  red:\n    cast:\n      ${await offer("red", /- \{ land: .*? \}/)}`,
  ],
};

test.each(Object.entries(WEEKS))("a whole week of %s", async (rules, batches) => {
  const { die } = new Chance(2026);
  const loaded = vi.spyOn(crypto, "randomInt").mockImplementation((sides) => die(sides) - 1);
  onTestFinished(() => loaded.mockRestore());
  const root = scratch();
  const path = (file: string): string => join(root, "content/week", file);
  const edit = (change): void => writeFileSync(path("turns/1.md"), change(readFileSync(path("turns/1.md"), "utf8")));
  const chronicle = async (...args: string[]): Promise<string> => {
    const { code, stdout, stderr } = await run(root, ...args);
    expect(code, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };
  const offer = async (player: string, shape: RegExp) => shape.exec(await chronicle("options", player))[0];

  await chronicle("init", "--rules", rules, "--title", "Week", "--players", "Red, Blue", "--seed", "1");
  await chronicle("turn");
  expect(await chronicle("check")).toBe("No problem found.\n");
  expect(await chronicle("roll")).toContain("Still owed:");
  expect(await chronicle("status")).toMatch(/turn 1 is being played\.\nAwaited:\n• (Red|Blue): orders/);

  let said = "";
  for (const batch of batches) {
    const orders = await batch(offer);
    edit((text) => text.replace("# title:", `${orders}\n# title:`));
    said = await chronicle("roll");
  }
  expect(said).toContain("To end the turn, remove its `status: open`");
  edit((text) => `${text.replace(/^status: .*\n/m, "gm: NOTEBOOK\n")}It rained.\n`);
  expect(await chronicle("check")).toBe("No problem found.\n");

  for (const [kind, file] of Object.entries({ campaign: "campaign.yaml", turn: "turns/1.md" })) {
    const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(path(`.schemas/${kind}.json`), "utf8")));
    const keys = readFileSync(path(file), "utf8").split(/^---$/m).find(Boolean);
    expect([fits(load(keys)), fits.errors]).toEqual([true, null]);
  }
  const { players } = JSON.parse(await chronicle("state", "--json"));
  expect(await chronicle("explain", "red", "hexes")).toContain(`Hexes: ${players.red.hexes}\n`);

  await chronicle("build");
  const page = readFileSync(join(root, "dist/week/turns/1/index.html"), "utf8");
  const post = await chronicle("export", "--format", "bbcode");
  for (const text of [page, post]) expect(text).toContain("It rained.");
  expect(page + post).not.toMatch(/NOTEBOOK|chronicle roll/);
  // A spy's die is as secret as the spy.
  expect(readFileSync(path("turns/1.md"), "utf8")).toContain("machine-rolled:");
  expect(page.includes("Rolled by the machine")).toBe(rules !== "supply-lines");

  const tables = await chronicle("rules");
  edit((text) => text.replace("gm:", `house-rules:\n${tables}gm:`));
  expect(JSON.parse(await chronicle("state", "--json")).players).toEqual(players);
  expect(await chronicle("diff")).toMatch(/will change what was published:\n\nTurn 1\n {2}\+ [^\n]*\n$/);

  expect(await chronicle("status")).toContain("turn 2 is next");
  await chronicle("turn");
  expect(readdirSync(path("turns"))).toContain("2.md");
});

test.each(Object.keys(COMMANDS))("%s has examples, help in French, and its place in the manual", async (name) => {
  const { command } = await COMMANDS[name]();
  const french = scratch({ "content/site.yaml": "language: fr\n" });
  const { stdout } = await run(french, name, "--help");
  expect(stdout).toMatch(new RegExp(`^Utilisation : chronicle ${name}[^]*Exemples :\n {2}chronicle ${name}`));
  const placeholders = Array.from(stdout.matchAll(/[[<]([\p{L}-]+)[\]>]/gu), ([, word]) => word);
  const known = [...Object.values(PLACEHOLDERS), "options", "format", "id", "code"];
  expect(placeholders.filter((word) => !known.includes(word))).toEqual([]);
  for (const page of ["docs/commands.md", "docs/commands.fr.md"]) {
    const section = readFileSync(page, "utf8").split(`\n## ${name}\n`)[1].split("\n## ")[0];
    for (const flag of Object.keys(command.flags)) expect(section, page).toContain(/--[a-z-]+/.exec(flag)[0]);
  }
});
