import { expect, test } from "vitest";
import { run, scratch, stateOf } from "../../testing/campaigns.ts";
import { option, ros, rosterJson, rosz, UNITS, unit } from "../../testing/imports.ts";

const imported = (file) => run(scratch({ levy: file }), "import", "roster", "levy");

const ARMY = `fen-levy:
  name: Fen Levy
  units:
    Reeve: { type: hero, points: 110, items: [Tide Blade] }
    Eel Catchers: { type: core, points: 120 }
    Eel Catchers 2: { type: core, points: 105 }
    Punt Gun: { type: rare, points: 90 }
`;

test.each([ros, rosz, rosterJson])("prints the same army from each form", async (write) => {
  const { stdout, stderr } = await imported(write());
  expect([stdout.replace(/^#.*\n/gm, ""), stderr]).toEqual([ARMY, ""]);
});

test("prints an army that a campaign takes as it is, whatever its units are called", async () => {
  const names = ["null", "a: b, #c", "Eel-catchers", "Eel Catchers 2", "[x]\n*y"];
  const { stdout } = await imported(rosterJson([...UNITS, ...names.map((name) => unit(name, "Unités de base", 10))]));
  const armies = stdout.replace(/^/gm, "      ");
  const campaign = `rules: supply-lines\nplayers:\n  fen:\n    capital: A1\n    armies:\n${armies}`;
  const state = await stateOf({ "campaign.yaml": campaign, "map.yaml": "grid: valley" });
  expect(state.armies["fen-levy"].points).toBe(475);
});

test.each([
  [unit("Duke", "Lords", 100), "an army of 525 points may have at most 0 lords (it has 1)"],
  [unit("Eel", "Mercenaries", 10), "`Eel` is in no category that the rules know, and is written as core."],
  [unit("Eel", "Core", 0, option("Eel", 12.5)), "`Eel` costs 12.5 points, rounded to 13."],
  [unit("Eel", "Core", 0), "`Eel` costs no points, and is left out."],
])("warns beside the army, and not in it", async (extra, message) => {
  const { code, stdout, stderr } = await imported(ros([...UNITS, extra]));
  expect(code).toBe(0);
  expect(stderr).toContain(message);
  expect(stdout).toContain(ARMY);
});

test.each([
  ["This is not a roster", () => "<?xml version='1.0'?><catalogue/>"],
  ["no unit that costs points", () => ros([])],
  ["`value` should be a number, and is `lots`", () => ros([unit("Eel", "Core", "lots")])],
  ["negative or impossibly high", () => ros([unit("Eel", "Core", 1e30)])],
  ["This zip is damaged", () => rosz().subarray(0, 120)],
  ["larger than the limit of 5 MB", () => rosz(" ".repeat(6_000_000))],
])("refuses: %s", async (message, file) => {
  const { code, stdout, stderr } = await imported(file());
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});

test.each(["Characters", "Named Characters", "Special Characters", "Personnages"])("%s are heroes", async (heading) => {
  const { stdout } = await imported(ros([...UNITS, unit("Duke", heading, 100)]));
  expect(stdout).toContain("Duke: { type: hero, points: 100 }");
});
