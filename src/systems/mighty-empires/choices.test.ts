import crypto from "node:crypto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { chronicleAt } from "../../testing/campaigns.ts";
import { realms } from "../../testing/realms.ts";

beforeEach(() => {
  const loaded = vi.spyOn(crypto, "randomInt").mockReturnValue(3);
  return () => loaded.mockRestore();
});

const CAMPAIGN = `rules: mighty-empires
players:
  orcs: { race: orcs-and-goblins, capital: A1, hexes: [B1], gold: 300, characters: { grash: { name: Grash, points: 5 } } }
  dwarfs: { race: dwarfs, capital: C1, hexes: [C2, D1] }
  ghouls: { race: undead, capital: A3, hexes: [B3, C3, D3] }
buildings: { C2: brewery }
`;
const QUIET = {
  status: "open",
  spring: "pass",
  events: "pass",
  challenges: "pass",
  conquest: "pass",
  autumn: "pass",
  "winter-battles": "pass",
  advances: "pass",
};
const turnOf = (keys) =>
  Object.entries({ ...QUIET, ...keys })
    .flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}\n`]))
    .join("");
const siteOf = (keys, campaign = CAMPAIGN) =>
  realms({ "campaign.yaml": campaign, "turns/1.md": undefined, "turns/1.yaml": turnOf(keys) });

const WIN = "{ attacker: orcs, defender: dwarfs, winner: orcs, result: massacre }";
const WAR = { challenges: "{ orcs: dwarfs, ghouls: pass }", battles: `[${WIN}]` };

describe.each([
  ["the spring spell", { spring: undefined }, { spring: "{ orcs: pass }" }],
  ["the autumn spell", { autumn: undefined }, { autumn: "{ orcs: pass }" }],
  ["the winter attack", { "winter-battles": undefined }, { "winter-battles": "[ghouls: pass]" }],
  ["keeping Earthquake", { spring: "{ orcs: 4 }" }, { spring: "{ orcs: { roll: 4, target: C1, range: 2 } }" }],
  ["a spell aimed", { spring: "{ orcs: { target: C1 } }" }, { spring: "{ orcs: { target: C1, reroll: pass } }" }],
  [
    "the free building",
    { events: "{ orcs: building-boom, dwarfs: pass, ghouls: pass }" },
    { events: "{ orcs: { event: building-boom, build: pass }, dwarfs: pass, ghouls: pass }" },
  ],
  ["the challenge", { ...WAR, challenges: undefined }, WAR],
  [
    "razing",
    { ...WAR, conquest: "{ orcs: [conquer: C1, raid: ], dwarfs: pass }" },
    { ...WAR, conquest: "{ orcs: [{ conquer: C1, raze: pass }, raid: ], dwarfs: pass }" },
  ],
])("%s", (what, pending, settled) => {
  test("is awaited by status, the site and roll, which rolls nothing", async () => {
    const site = siteOf(pending);
    expect((await site.run("status")).stdout).toContain(`orders for ${what}`);
    expect(JSON.stringify((await chronicleAt(site.path(""))).chronicle.turns[1].awaited)).toContain(what);
    expect((await site.run("roll")).stdout).toContain(`orders for ${what}`);
    expect(site.read("turns/1.yaml")).toBe(turnOf(pending));
  });

  test("once settled, lets the year be rolled to its end", async () => {
    expect((await siteOf(settled).run("roll")).stdout).toContain("Nothing more is awaited");
  });
});

test("in a finished turn, a choice that is left out was passed", async () => {
  const site = realms({ "campaign.yaml": CAMPAIGN, "turns/1.md": "It rained.\n" });
  expect((await site.run("roll")).stdout).toContain("The turn is complete");
});

test("a battle's dice wait for what its players choose beforehand", async () => {
  const events = "{ orcs: assassins, dwarfs: pass, ghouls: pass }";
  const rolledWith = async (keys) => {
    const battles = `[{ attacker: [orcs, ghouls], defender: dwarfs, ${keys} }]`;
    return (await siteOf({ ...WAR, events, battles }).run("roll")).stdout;
  };
  const waiting = await rolledWith("assassins: { orcs: { roll: } }");
  for (const text of ["Nothing can be rolled", "the gold to spend", "the ale", "team's shares", "assassins' victim"])
    expect(waiting).toContain(text);
  const chosen = "gold: { orcs: pass }, shares: { orcs: pass }, ale: { dwarfs: pass }";
  const ready = await rolledWith(`assassins: { orcs: { victim: Thane } }, ${chosen}`);
  expect(ready).toMatch(/^Rolled.*\n.*assassins/i);
  expect(ready).not.toContain("orders for");
});

test("an advance is awaited until it is taken or passed, and then its item", async () => {
  const after = async (advances) => (await siteOf({ advances }).run("roll")).stdout;
  expect(await after(undefined)).toContain("orders for the advance of Grash");
  expect(await after("[{ character: grash, roll: 3 }]")).toContain("orders for the magic item of Grash");
  for (const advances of ["[orcs: pass]", "{ orcs: pass }", "[]", "[{ character: grash, roll: 3, item: pass }]"])
    expect(await after(advances)).toContain("Nothing more is awaited");
});

test("a second advance is not rolled before the first one's choice", async () => {
  vi.mocked(crypto.randomInt).mockReturnValue(5);
  const keys = { advances: "[{ character: grash }, { character: grash }]", winter: "waived", taxes: "waived" };
  const { stdout } = await siteOf(keys, CAMPAIGN.replace("points: 5", "points: 10")).run("roll");
  expect(stdout.match(/: 6, 6/g)).toHaveLength(1);
});

test("roll says what absence costs, and rolls for the absent when asked", async () => {
  const site = siteOf({ absent: "[orcs]", status: undefined });
  const goldOf = async () => JSON.parse((await site.run("state", "--json")).stdout).players.orcs.gold;
  expect((await site.run("roll")).stdout).toMatch(/orcs is listed under `absent`.*the taxes of A1.*\n.*roll --absent/);
  expect(await goldOf()).toBe(300);
  await site.run("roll", "--absent");
  expect(await goldOf()).toBe(300 + 20 + 120);
  expect((await site.run("roll")).stdout).not.toContain("absent");
});

test.each(["b1", "B1", "a1", "d3", "roll", "total", "pass", "waived", "null", "1", "taxes", "constructor"])(
  "roll writes a sound turn for a player called %s",
  async (id) => {
    const site = siteOf({ status: undefined }, CAMPAIGN.replace("orcs:", `"${id}":`));
    expect((await site.run("roll")).code).toBe(0);
    expect(JSON.parse((await site.run("state", "--json")).stdout).players[id].gold).toBe(440);
    expect((await site.run("check")).stdout).not.toContain("taxes");
  },
);

test("explain and the map show no yield while a hex is cut off or under mists", async () => {
  const site = siteOf({
    ...WAR,
    status: undefined,
    conquest: "{ orcs: [conquer: C1] }",
    autumn: "{ orcs: { roll: 5, target: B1, range: 9 } }",
    winter: "waived",
    taxes: "waived",
  });
  site.write("turns/2.yaml", "ties: waived\nwinter: waived\ntaxes: waived\n");
  const { turns } = (await chronicleAt(site.path(""))).chronicle;
  const yieldsOf = (hex) => turns.map(({ board }) => board.tiles.find(({ at }) => at === hex).yields);
  const [tax, cutOff] = ["1D6×10 gold in taxes", "Nothing while D1 is cut off from its capital"];
  expect(yieldsOf("D1")).toEqual([tax, cutOff, cutOff]);
  expect(yieldsOf("B1")).toEqual([tax, "Nothing while B1 lies under the mists", tax]);
  expect((await site.run("explain", "D1")).stdout).toMatch(/nothing while D1 is cut off/i);
});
