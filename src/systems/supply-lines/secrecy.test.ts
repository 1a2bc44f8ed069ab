import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, logOf, run } from "../../testing/campaigns.ts";
import { snapshot } from "../../testing/snapshot.ts";

/** Each pair is what one campaign says, then what its twin says. Every secret word starts with `zz`. */
type Either = (one: string | number, other: string | number) => string | number;
const ONE: Either = (one) => one;
const OTHER: Either = (_, other) => other;

const setup = (or: Either) => `
title: Twins
rules: supply-lines
gm: ${or("zzPlan", "nothing")}
players:
  empire:
    capital: A1
    hexes: [B1]
    supply: ${or(987654, 4)}
    crowns: ${or(876543, 0)}
    armies:
      first:
        reserve: ${or(9, 0)}
        ${or("notes: zzArmyNote", "")}
        units:
          ${or("zzCaptain", "Captain")}: { type: hero, points: ${or(123, 50)}, items: [${or("zzSword", "")}] }
          Pikes: { type: core, points: ${or(400, 200)} }
          Bows: { type: core, points: 100 }
          ${or("zzGuns: { type: special, points: 90 }", "Horse: { type: core, points: 70 }")}
      second:
        reserve: 3
        ${or("allow: zzTooFew", "")}
        units:
          Sergeant: { type: hero, points: 50 }
          Militia: { type: core, points: 50 }
          ${or("", "Scouts: { type: core, points: 50 }")}
  orcs:
    capital: E1
    hexes: [D1]
    supply: ${or(0, 30)}
    armies:
      horde:
        reserve: 2
        units:
          Boss: { type: hero, points: 90 }
          ${or("zzBoyz", "Boyz")}: { type: core, points: 300 }
          Gobbos: { type: core, points: 90 }
      mob:
        reserve: 1
        units:
          Runt: { type: hero, points: 5 }
          Rats: { type: core, points: 5 }
          Bats: { type: core, points: 5 }
          ${or("zzTroll: { type: rare, points: 5 }", "")}
`;

const map = (or: Either) => `
grid: |
  mountain mountain village mountain mountain
  ${or("desert village unknown river fortress", "valley unknown desert desert mountain")}
rivers: { ${or("zzRiver: [A2, B2, C2]", "")} }
hexes: { C1: Midford, B2: ${or("zzLostCity", "Elsewhere")} }
`;

const first = (or: Either) => `---
gm: ${or("zzNotebook", "quiet")}
provision: { first: ${or("{ supply: 5, notes: zzProvision }", 1)} }
troops:
  empire:
    - { convert: ${or("7, notes: zzMint", 3)} }
    - raise: third
      units:
        ${or("zzSquire", "Squire")}: { type: hero, points: ${or(77, 20)} }
        Levy: { type: core, points: 20 }
        Serfs: { type: core, points: 20 }
  orcs: ${or("[{ convert: 9, allow: zzDebt }]", "pass")}
moves:
  empire:
    - { army: first, transfer: [${or("zzGuns], notes: zzHandover, allow: zzLopsided", "Horse]")}, to: second }
    - { army: first, path: [B1] }
    - { army: second, path: [B1] }
  orcs:
    - { army: horde, path: [D1] }
    - { army: mob, path: [D1] }
rumours:
  - { text: The orcs are starving, truth: ${or("zzTruth, planted-by: empire", "false")} }
  ${or("- { text: zzWhisper, source: zzInformer, to: orcs }", "")}
rulings:
  - ${or("{ why: zzMiscount, player: empire, add: { supply: 5 }, before: provision }", "{ why: Typo, army: horde, add: { points: 5 } }")}
  ${or("- { why: zzSurvey, hex: E2, set: { terrain: village } }", "")}
---
It rained. ${or("<!-- zzAside -->", "")}
`;

/** The mob melts away in one, and is disbanded in the other. The table edge is won by a spy in one, and by stance in both. */
const second = (or: Either) => `
${or("desertion: { mob: { roll: 6, notes: zzHunger } }", "disband: { mob: all }")}
moves:
  empire:
    - { army: first, explore: C1 ${or("", ", allow: Forced march")} }
`;

const third = (or: Either) => `
${or("disband: { first: { Pikes: 1, notes: zzThinned } }", "provision: { first: 1 }")}
espionage:
  - { army: first, target: horde, ${or("bid: 50, counter: 40, roll: 6, allow: zzCredit, notes: zzAgent", "bid: 1, roll: waived")} }
  ${or("", "- { army: horde, target: first, bid: 3, counter: 1, roll: 4 }")}
${or("machine-rolled: { espionage/1/roll: 6 }", "")}
stances: { horde: share }
moves:
  empire:
    - { army: first, path: [D1] }
battles:
  - attacker: empire
    defender: orcs
    winner: empire
    losses: { horde: { ${or("zzBoyz: 111", "Gobbos: 9")} } }
    ${or("fled: { first: { Pikes: 33 } }", "")}
`;

const DRAFT = {
  "turns/5.md":
    "---\ndraft: true\ntitle: zzDraft\nbattles: [{ attacker: empire, defender: orcs, report: zz }]\n---\nzzStory",
  "reports/zz.md": "---\ntitle: zzReport\ncover: zz.jpg\n---\nzzTelling",
  "reports/zz.jpg": "zzPhoto",
};

function twin(or: Either, fourth = "title: Lull") {
  const files = { "campaign.yaml": setup(or), "map.yaml": map(or), "turns/1.md": first(or) };
  return campaignOf({
    ...files,
    "turns/2.yaml": second(or),
    "turns/3.yaml": third(or),
    "turns/4.yaml": fourth,
    ...(or === ONE && DRAFT),
  });
}

async function built(campaign: string) {
  const root = join(campaign, "../..");
  expect(await run(root, "build")).toMatchObject({ code: 0 });
  return join(root, "dist");
}

const MARKER = /zz(?:[A-Z][a-z]{3,})+|987[, \u202f]?654|876[, \u202f]?543/g;

function markersIn(folder: string) {
  const planted = [setup, map, first, second, third].map((write) => write(ONE)).join() + Object.values(DRAFT).join();
  const markers = [...new Set(planted.match(MARKER))].map((marker) => marker.toLowerCase());
  expect(markers.length).toBeGreaterThan(30);
  const texts = Object.keys(snapshot(folder)).map((file) =>
    `${file} ${readFileSync(join(folder, file), "latin1")}`.toLowerCase(),
  );
  return markers.filter((marker) => texts.some((text) => text.includes(marker)));
}

describe("two campaigns that differ only in secrets", () => {
  test("give the same chronicle, and different dispatches", async () => {
    const [one, other] = await Promise.all(
      [ONE, OTHER].map((or) => chronicleAt(twin(or), { dispatchesFor: () => true })),
    );
    expect(one.chronicle).toEqual(other.chronicle);
    for (const [index, dispatch] of one.dispatches.entries()) expect(dispatch).not.toEqual(other.dispatches[index]);
    expect(logOf(one.chronicle.turns[2])).toContain("Mob (Orcs) vanished from the map at D1.");
  });

  test("build to the same bytes", async () => {
    const files = snapshot(await built(twin(ONE)));
    expect(Object.keys(files).filter((file) => /search|\.(png|jpg)$/.test(file)).length).toBeGreaterThan(0);
    expect(snapshot(await built(twin(OTHER)))).toEqual(files);
  });

  test.each([
    ["no secret order", ""],
    ["a disbanding", "disband: { first: { Pikes: 1 } }"],
    ["troops", "troops: { empire: [{ convert: 1 }], orcs: pass }"],
    ["a spy whose die is awaited", "espionage: [{ army: first, target: horde, bid: 1 }]"],
  ])("await the same in an open turn with %s", async (_, secret) => {
    for (const open of ["", "moves: { orcs: pass }", "moves: { empire: [{ army: second, path: [A1] }] }"]) {
      const known = `status: open\n${open}\nrulings: [{ why: Swap, hex: B1, set: { terrain: river }, before: troops }]`;
      const one = await chronicleAt(twin(ONE, `${known}\n${secret}`));
      const other = await chronicleAt(twin(OTHER, known));
      expect(one.chronicle.turns[4].awaited).not.toEqual([]);
      expect(one.chronicle).toEqual(other.chronicle);
    }
  });
});

describe("a marker in every secret field", () => {
  test("is found where it is written", () => {
    expect(markersIn(twin(ONE)).length).toBeGreaterThan(30);
  });

  test("appears nowhere in a build, with or without keys", async () => {
    const campaign = twin(ONE);
    expect(markersIn(await built(campaign))).toEqual([]);
    await run(campaign, "keys");
    const dist = await built(campaign);
    // For each player, five dispatches and the turn in play.
    expect(Object.keys(snapshot(dist)).filter((file) => file.endsWith(".bin"))).toHaveLength(12);
    expect(markersIn(dist)).toEqual([]);
  });

  test("reaches only the dispatches of those who may know it", async () => {
    const campaign = twin(ONE);
    const knownTo = async (player: string) => {
      const { dispatches } = await chronicleAt(campaign, { dispatchesFor: (id) => id === player });
      return [...new Set(JSON.stringify(dispatches).match(/zz[A-Z]\w+/g))].sort().join(" ");
    };
    // The orcs' Boyz are known to the empire by its spy's 6.
    expect(await knownTo("empire")).toBe(
      "zzAgent zzArmyNote zzBoyz zzCaptain zzGuns zzHandover zzLopsided zzMint zzMiscount zzProvision zzSquire zzSword zzThinned zzTooFew",
    );
    expect(await knownTo("orcs")).toBe("zzBoyz zzDebt zzHunger zzInformer zzTroll zzWhisper");
  });
});

test("the player spied on learns only that someone tried", async () => {
  const dispatchAfter = async (spying: string) => {
    const campaign = twin(OTHER, `espionage: [{ target: horde, counter: 2, ${spying} }]`);
    return (await chronicleAt(campaign, { dispatchesFor: (id) => id === "orcs" })).dispatches[4];
  };
  const blocked = await dispatchAfter("army: first, bid: 1");
  expect(logOf(blocked)).toContain("Someone tried to spy on you.");
  expect(await dispatchAfter("army: third, bid: 900, roll: 6, allow: Far and dear, notes: Ours")).toEqual(blocked);
});

describe("a kept mistake", () => {
  const keptIn = async (order: string) => {
    const { chronicle, dispatches } = await chronicleAt(twin(OTHER, `moves: { empire: [${order}] }`), {
      dispatchesFor: (id) => id === "empire",
    });
    return [chronicle.turns[4], dispatches[4]].map((told) => logOf(told).filter((line) => line.startsWith("Kept")));
  };

  test("gives its reason to all if it broke only public rules", async () => {
    expect(await keptIn("{ army: second, path: [D1], allow: By boat }")).toEqual([
      [expect.stringMatching(/B1 does not touch D1.*“By boat”/)],
      [],
    ]);
  });

  test("gives its reason to its player alone if it broke a secret rule too", async () => {
    expect(await keptIn("{ army: third, path: [C1], allow: No food }")).toEqual([
      [expect.stringMatching(/^Kept against the rules. A1 does not touch/)],
      [expect.stringMatching(/Third has 0 in reserve.*“No food”/)],
    ]);
  });

  test("on a transfer is owned up to, without its reason", async () => {
    const [open] = await keptIn("{ army: second, transfer: [Horse], to: first, allow: Horses are quick }");
    expect(open).toEqual([expect.stringMatching(/^Kept against the rules. Units pass only/)]);
  });
});

describe("while a player is choosing who deserts", () => {
  const starving = (order: string) => {
    const campaign = twin(
      OTHER,
      `status: open
rulings:
  - { why: Rot, army: first, set: { reserve: 0 }, before: weather }
  - { why: Riot, hex: A1, set: { owner: none }, before: weather }
desertion: { first: 1, third: waived }
moves: { empire: [${order}] }`,
    );
    return { campaign, written: () => readFileSync(join(campaign, "turns/4.yaml"), "utf8") };
  };

  test("the public dice are rolled", async () => {
    const { campaign, written } = starving("{ army: second, explore: B2 }");
    expect((await run(campaign, "roll")).stdout).toContain("which units lose");
    expect(written()).toMatch(/explore: B2, roll: \d/);
  });

  test("an illegal march is an error, and not something that the public sees awaited", async () => {
    const { stdout, stderr } = await run(starving("{ army: second, path: [D1] }").campaign, "check");
    expect(stdout + stderr).toContain("B1 does not touch D1");
  });
});
