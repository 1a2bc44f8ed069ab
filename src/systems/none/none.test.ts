import { expect, test } from "vitest";
import { campaignOf, chronicleAt, expectFiguresExplained, logOf } from "../../testing/campaigns.ts";

const ranks = (turn) => turn.standings.map(({ player, rank }) => `${rank} ${player}`);

test("stories alone make a campaign", async () => {
  const files = { "campaign.yaml": "title: 1998\nrules: none\n", "turns/1.md": "It *rained*.\n" };
  const { chronicle } = await chronicleAt(campaignOf(files));
  expect(chronicle.turns[1].story).toEqual([
    { kind: "element", tag: "p", children: ["It ", { kind: "element", tag: "em", children: ["rained"] }, "."] },
  ]);
  expect(chronicle.turns[1].board.tiles).toEqual([]);
});

test("owners come from rulings, and standings are typed in", async () => {
  const files = {
    "campaign.yaml": "rules: none\nplayers:\n  orcs: { capital: A1 }\n  elves:\nstandings: [elves, orcs]\n",
    "map.yaml": "grid: |\n  ruins valley unknown\n",
    "turns/1.yaml": `battles: [{ attacker: orcs, defender: elves, winner: orcs }]
rulings: [{ why: Taken by night, hex: B1, set: { owner: orcs } }]
standings: { orcs: { points: 12, Wins: 3 }, elves: 9 }
`,
  };
  const { chronicle } = await chronicleAt(campaignOf(files));
  expect(chronicle.turns.map(ranks)).toEqual([
    ["1 elves", "2 orcs"],
    ["1 orcs", "2 elves"],
  ]);
  expect(chronicle.turns[1].standings[0].figures).toEqual({ points: 12, Wins: 3, hexes: 2 });
  expect(logOf(chronicle.turns[1])).toEqual([
    "Orcs beat Elves.",
    "The GM brought the standings up to date.",
    "Ruling: B1, owner now Orcs. “Taken by night”",
  ]);
  expectFiguresExplained(chronicle);
});
