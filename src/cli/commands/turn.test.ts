import { readdirSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { fileAfter } from "../../core/session/template.ts";
import { chronicleAt, run, scratch } from "../../testing/campaigns.ts";
import { FIRST_TURN, REALMS, realms } from "../../testing/realms.ts";

test("writes an open turn that passes check, with the order and the dice to come", async () => {
  const site = realms({ "turns/1.md": undefined });
  site.write("campaign.yaml", REALMS.replace("seasons: false", "seasons: true"));
  expect((await site.run("turn")).stdout).toContain(`Turn 1 is open, in ${join("content/realms/turns/1.md")}.`);
  const text = site.read("turns/1.md");
  expect(text).toContain("## Playing order: elves, orcs\n");
  expect(text).toMatch(/^# taxes: \{ C3: , /m);
  expect(text.split("\n").length).toBeLessThan(36);
  expect((await site.run("check")).stdout).toBe("No problem found.\n");
});

test("publishes nothing of its comments, whatever a title holds", async () => {
  const site = realms({ "campaign.yaml": REALMS.replace("Realms", '"Realms\\n---\\nend: { why: x }"') });
  await site.run("turn");
  const written = (await chronicleAt(site.path(""))).chronicle;
  site.write("turns/2.md", "---\nstatus: open\n---\n");
  expect(written).toEqual((await chronicleAt(site.path(""))).chronicle);
});

test.each([
  ["turns/9.md", 10, "turns/10.md"],
  ["turns/03-the-long-winter.mdx", 4, "turns/04.mdx"],
  ["Turns/Tour 007 - 2e partie.YML", 8, "Turns/Tour 008.YML"],
])("after %s comes a file like it", (previous, number, next) => {
  expect(fileAfter(previous, number)).toBe(next);
});

test.each([
  ["is open", "status: open", "Turn 1 is still open"],
  ["ended the campaign", "end: { why: Enough }", "The campaign ended with turn 1"],
  ["has an error", "absent: [trolls]", "`trolls` is not a player"],
])("writes nothing if the last turn %s", async (_, line, message) => {
  const site = realms({ "turns/1.md": FIRST_TURN.replace("gm: NOTEBOOK", line) });
  expect(await site.run("turn")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(site.path("turns"))).toEqual(["1.md"]);
});

test("leads editors to schemas that know the campaign", async () => {
  const site = realms();
  await site.run("turn");
  const schema = JSON.parse(site.read(`turns/${/\$schema=(.*)/.exec(site.read("turns/2.md"))[1]}`));
  expect(schema.definitions.player.anyOf[0].enum).toEqual(["orcs", "elves"]);
  expect(schema.definitions.hex.anyOf[0].enum).toContain("D3");
  const fits = new Ajv({ strict: false }).compile(schema);
  expect(fits(load(FIRST_TURN.split("---")[1]))).toBe(true);
  expect(fits(load("house-rules: { costs: { claim: 1 } }\nmines: { A1: waived }\nevents: { orcs: pass }"))).toBe(true);
  for (const wrong of ["batles: []", "battles: [{ attacker: orcs }]", "house-rules: { costs: { claim: cheap } }"])
    expect(fits(load(wrong)), wrong).toBe(false);
});

test("hexes are not counted where nobody owns any", async () => {
  const root = scratch();
  await run(root, "init", "--rules", "wizards-of-grob", "--title", "Grob");
  const { stdout } = await run(root, "state");
  expect(stdout).toContain("Flux");
  expect(stdout).not.toContain("Hexes");
});
