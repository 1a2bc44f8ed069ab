import { expect, test } from "vitest";
import { boutsOf } from "../../site/records/bouts.ts";
import { campaignOf, chronicleAt, expectFiguresExplained, logOf, run } from "../../testing/campaigns.ts";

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

test("a battle has any number of sides, and its details are kept as written", async () => {
  const files = {
    "campaign.yaml": "rules: none\nplayers: { red: {}, blue: {}, green: {} }",
    "turns/1.yaml": `battles:
  - { between: [red, blue, green], winner: blue }
  - { between: [red, blue, green], score: [6, 2, 6] }
  - { attacker: red, defender: blue, winner: red, at: The Mill, scenario: Ambush, points: 1000, score: [60, 45], result: solid victory }`,
  };
  const { chronicle } = await chronicleAt(campaignOf(files));
  const [melee, , ambush] = chronicle.turns[1].battles;
  expect(logOf(chronicle.turns[1])).toEqual([
    "Blue beat Red and Green.",
    "Red and Green drew, ahead of Blue.",
    "Red beat Blue: solid victory.",
  ]);
  expect(melee.title).toBe("Red against Blue against Green");
  expect(
    boutsOf(chronicle.turns)
      .get("blue")
      .map(({ fortune }) => fortune),
  ).toEqual(["won", "lost", "lost"]);
  expect(ambush).toMatchObject({
    score: [60, 45],
    attackers: [{ points: 1000 }],
    terms: [["Fought at: The Mill"], ["Scenario: Ambush"]],
  });
});

test("on a map of places, a post counts places, under one heading", async () => {
  const folder = campaignOf({
    "campaign.yaml": "rules: none\nplayers:\n  orcs: { places: [mill] }\n",
    "map.yaml": "places: { mill: {} }\n",
    "turns/1.yaml": "standings: { orcs: 3 }\n",
  });
  const { stdout } = await run(folder, "export");
  expect(stdout.match(/## Standings/g)).toHaveLength(1);
  expect(stdout).toContain("Points 3 · Places 1");
});
