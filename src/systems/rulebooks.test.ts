import { describe, expect, test } from "vitest";
import { nodesOf } from "../core/chronicle/references.ts";
import { CITED_FIGURE, figureAt } from "../core/engine/chronicler/rulebook.ts";
import { standardRules } from "../core/engine/keys/house-rules.ts";
import { textOf } from "../site/records/stories.ts";
import { campaignOf, chronicleAt } from "../testing/campaigns.ts";
import { SYSTEMS } from "./index.ts";

const citedIn = (text) => Array.from(text.matchAll(CITED_FIGURE), ([, figure, path]) => [path, figure]);

describe.each(["mighty-empires", "planetary-empires", "supply-lines", "wizards-of-grob"])(
  "the rulebook of %s",
  (id) => {
    test("cites the standard figures, the same in both languages", async () => {
      const system = await SYSTEMS[id]();
      const { standard } = standardRules(system);
      const cited = citedIn(system.rulebook.en);
      expect(cited).toHaveLength(system.rulebook.en.split("<!--").length - 1);
      expect(citedIn(system.rulebook.fr)).toEqual(cited);
      expect(cited).toEqual(cited.map(([path]) => [path, figureAt(standard, path)]));
    });
  },
);

test.each([
  ["en", "victory-size: 15, raid: 3d6x10, costs: { claim: 2 }", "an empire of size 15,"],
  ["fr", "taille-de-victoire: 15, raid: 3D6×10", "un empire de taille 15,"],
])("in %s, a rule gives the figures in force, and marks those alone", async (language, rules, words) => {
  const { chronicle } = await chronicleAt(
    campaignOf({
      "campaign.yaml": `title: Realms
language: ${language}
rules: mighty-empires
house-rules: { ${rules} }
players: { orcs: { capital: A1 }, elves: { capital: C1 } }`,
      "map.yaml": "grid: plains plains plains",
    }),
  );
  const { story } = chronicle.rulebook;
  expect(textOf(story)).toContain(words);
  expect(textOf(story)).not.toMatch(/<!--|==/);
  expect(nodesOf(story).flatMap((node) => (node.tag === "mark" ? node.children : []))).toEqual(["3D6×10", "15"]);
});
