import { expect, test } from "vitest";
import { campaignOf, chronicleAt, logOf, run } from "../../testing/campaigns.ts";

const contest = (turn: string, language = "en") =>
  campaignOf({
    "campaign.yaml": `rules: wizards-of-grob\nlanguage: ${language}\nplayers: { red: { home: H1 }, blue: { home: H15 } }`,
    "turns/1.yaml": `initiative: { red: 7, blue: 2 }\n${turn}`,
  });

test("`explain` gives a hex the land that was raised on it", async () => {
  const turn = "orders: { red: { cast: [{ land: forest, at: [H2, G2], roll: 1 }] } }";
  const { stdout } = await run(contest(turn), "explain", "H2");
  expect(stdout).toContain("Terrain: forest");
  expect(stdout).toContain("Lands: owner red, kind forest");
  expect((await run(contest(turn, "fr"), "explain", "H2")).stdout).toMatch(/Terrain\s: forêt/);
  expect((await run(contest(turn), "explain", "H4")).stdout).toContain("Terrain: plains");
});

test("a go is not published, nor its dice rolled, while an earlier wizard owes theirs", async () => {
  const open = (goes: string) => contest(`status: open\norders: { ${goes} }`);
  const published = async (goes: string) => (await chronicleAt(open(goes))).chronicle;
  const early = "blue: { cast: [{ land: forest, at: [H14, G14], roll: 1 }] }";
  expect(await published(early)).toEqual(await published("blue: pass"));
  expect(logOf((await published(`red: pass, ${early}`)).turns[1]).join()).toContain("forest");
  expect((await run(open(early.replace(", roll: 1", "")), "roll")).stdout).not.toContain("H14");
});
