import { expect, test } from "vitest";
import { campaignOf, run } from "../../testing/campaigns.ts";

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
