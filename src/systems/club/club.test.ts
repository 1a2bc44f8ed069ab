import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../../site/records/stories.ts";
import { campaignOf, chronicleAt, logOf, run } from "../../testing/campaigns.ts";
import { readCase } from "../../testing/cases.ts";

const vale = readCase(join(import.meta.dirname, "cases", "long-1-war-for-the-vale.case")).files;

test.each([
  ["en", "Giant-killer. Each winner adds 1 to their Points, if their opponent’s rank is less than their rank."],
  ["fr", "Giant-killer. Chaque vainqueur gagne 1 en Points, si le rang de son adversaire est inférieur à son rang."],
])("the Rules page words the club's rules (%s)", async (language, sentence) => {
  const { chronicle } = await chronicleAt(
    campaignOf({ ...vale, "campaign.yaml": `language: ${language}\n${vale["campaign.yaml"]}` }),
  );
  expect(textOf(chronicle.rulebook.story)).toContain(sentence);
});

test("`explain` goes down to the formula and the die", async () => {
  const { stdout } = await run(campaignOf(vale), "explain", "men", "credits");
  expect(stdout).toContain("Credits = roll * 10 + place.rent, where roll is 5 and place.rent is 30");
  expect(stdout).toMatch(/Turn 2 .*\n.*Credits = /);
});

test.each([["state"], ["explain", "men"], ["explain", "mill"]])("%s speaks French, and of places", async (...args) => {
  const folder = campaignOf({ ...vale, "campaign.yaml": `language: fr\n${vale["campaign.yaml"]}` });
  const { stdout } = await run(folder, ...args);
  expect(stdout).toMatch(/Lieux|Propriétaire/);
  expect(stdout).not.toMatch(/hex|terrain|losses/i);
});

test("new turns pair everyone once before any meet twice, though the GM changed a pairing", async () => {
  const folder = campaignOf({
    "campaign.yaml":
      "rules: club\nhouse-rules: { fixtures: round-robin }\nplayers: { a: {}, b: {}, c: {}, d: {}, e: {} }",
    "turns/1.yaml": "battles: [{ attacker: e, defender: a, winner: a }]",
  });
  const met = ["a, e"];
  for (let number = 2; met.length < 10 && number < 10; number++) {
    await run(folder, "turn");
    const path = join(folder, `turns/${number}.yaml`);
    const text = readFileSync(path, "utf8");
    met.push(...Array.from(text.matchAll(/^ {2}- \{ between: \[(.*)\], winner: , score: \}/gm), ([, pair]) => pair));
    writeFileSync(path, text.replace(/^status: open/m, "").replaceAll("winner: , score:", "result: draw"));
  }
  expect([met.length, new Set(met).size]).toEqual([10, 10]);
});

const SECRET = {
  "campaign.yaml": `rules: club
house-rules:
  secret-orders: true
  banners: true
  figures: { gold: {} }
  actions: { raid: { name: Night raid, roll: D66, add: { gold: roll } } }
players: { orcs: { capital: camp }, elves: { capital: glade } }`,
  "map.yaml": "places: { camp: { touches: [ford] }, ford: {}, glade: {} }",
};

test("until all are in, the public learns nothing of secret orders, and each player reads their own", async () => {
  const published = (actions, order) =>
    chronicleAt(
      campaignOf({
        ...SECRET,
        "turns/1.yaml": `status: open\nactions: { orcs: ${actions} }\norders: { orcs: ${order} }`,
      }),
      {
        dispatchesFor: () => true,
      },
    );
  const busy = await published("[{ do: raid, roll: 34, notes: Hush }]", "[{ banner: camp, move: ford }]");
  const idle = await published("pass", "pass");
  const of = ({ dispatches }, player) => dispatches.findLast((dispatch) => dispatch.player === player);
  expect([busy.chronicle, of(busy, "elves")]).toEqual([idle.chronicle, of(idle, "elves")]);
  expect(logOf(of(busy, "orcs"))).toEqual(["Your orders: Night raid.", "Your orders: march from Camp to Ford."]);
});

test("`roll` writes the dice of an action that was given as one word", async () => {
  const folder = campaignOf({ ...SECRET, "turns/1.yaml": "actions: { orcs: [raid] }\n" });
  await run(folder, "roll");
  expect(logOf((await chronicleAt(folder)).chronicle.turns[1])[0]).toMatch(/^Night raid, for Orcs: Gold \+[1-6]{2}\.$/);
});
