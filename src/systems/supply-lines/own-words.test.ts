import { expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf, run, stateOf } from "../../testing/campaigns.ts";

const campaign = (...turns) => ({
  "campaign.yaml": `rules: supply-lines
players:
  fen:
    capital: A1
    crowns: 500
    armies:
      levy:
        reserve: 9
        units:
          Reeve: { type: hero, points: 100 }
          Épéistes: { type: core, points: 100 }
          Bows: { type: core, points: 100 }
  moor:
    capital: C1
    armies:
      band:
        reserve: 9
        units: { Chief: { type: hero, points: 100 }, Axes: { type: core, points: 100 }, Slings: { type: core, points: 100 } }
`,
  "map.yaml": "grid: valley valley valley valley valley\nhexes: { E1: Eldorado }",
  ...Object.fromEntries(turns.map((text, index) => [`turns/${index + 1}.yaml`, text])),
});
const reinforced = (units) => `troops: { fen: [{ reinforce: levy, units: { ${units} } }] }`;

test("a unit answers whatever its case and accents", async () => {
  const state = await stateOf(campaign(reinforced("EPEISTES: { points: 20 }")));
  expect(state).toEqual(await stateOf(campaign(reinforced("Épéistes: { points: 20 }"))));
  expect(state.armies.levy.points).toBe(320);
});

test("of two units that differ only by case, the one so spelt is meant, or else neither", async () => {
  const twin = reinforced("bows: { type: core, points: 20 }");
  expect((await stateOf(campaign(twin, reinforced("bows: { points: 5 }")))).armies.levy.points).toBe(325);
  const found = await messagesOf(campaign(twin, reinforced("BOWS: { points: 5 }")));
  expect(found.join()).toContain("several units like `BOWS`. Write the name exactly: Bows or bows.");
});

test("a name under fog is understood, and not published", async () => {
  const story =
    '---\nstatus: open\nrumours: [{ text: Gold, about: Eldorado }]\n---\nFar off lies <Hex at="Eldorado" />.';
  const folder = campaignOf({ ...campaign(), "turns/1.mdx": story });
  const { chronicle } = await chronicleAt(folder);
  expect(chronicle.turns[1].rumours[0].about).toEqual({ hex: "E1" });
  expect(JSON.stringify(chronicle)).not.toContain("Eldorado");
  for (const words of [["status"], ["dispatch", "fen"], ["options", "fen"]]) {
    expect(await run(folder, ...words)).toMatchObject({ code: 0, stdout: expect.not.stringContaining("Eldorado") });
  }
});
