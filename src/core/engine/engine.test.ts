import { describe, expect, test } from "vitest";
import {
  campaignOf,
  chronicleAt,
  expectFiguresExplained,
  logOf,
  messagesOf,
  run,
  stateOf,
} from "../../testing/campaigns.ts";
import { plainText } from "../language/say.ts";

const SETUP = `rules: mighty-empires
house-rules: { seasons: false, races: false, sea: false, characters: false }
players:
  elves: { name: The Elves, capital: A1, hexes: [B1], gold: 40 }
  orcs: { name: The Orcs, capital: F1, hexes: [C1, D1, E1] }
buildings: { B1: mine, C1: castle }
`;
const MINES = "mines: { B1: [1, 2, 3] }\n";
const WIN = "battles:\n  - { attacker: elves, defender: orcs, winner: elves }\n";
const files = (...turns) => ({
  "campaign.yaml": SETUP,
  "map.yaml": "legend: { p: plains, m: mountain }\ngrid: |\n  p m p p p p\n  p p p p p p\n",
  ...Object.fromEntries(turns.map((text, index) => [`turns/${index + 1}.yaml`, text])),
});
const published = async (given, options) => (await chronicleAt(campaignOf(given), options)).chronicle;
const awaited = (turn) => turn.awaited.map(({ players, text }) => `${players}: ${plainText(text)}`);

describe("problems", () => {
  const overspent = `${MINES}${WIN}conquest:\n  elves:\n    - conquer: C1\n`;

  test("show the file, the line, the rule with its figures, and what to do", async () => {
    const { code, stdout } = await run(campaignOf(files(overspent)), "check");
    expect(code).toBe(1);
    expect(stdout).toBe(`Error in turns/1.yaml:6:7
  6 |     - conquer: C1
    |       ^
  C1 costs 4: 3 to conquer, 1 for the castle. The Elves have 3 left. Change the order or, to keep it as it was played, add \`allow:\` and the reason.

1 error, 0 warnings.
`);
  });

  test("are in the campaign's language", async () => {
    const french = { ...files(overspent), "campaign.yaml": `language: fr\n${SETUP.replace("The Elves", "Les Elfes")}` };
    expect(await messagesOf(french)).toEqual([
      expect.stringContaining("C1 coûte 4 : 3 pour conquérir, 1 pour le château. Il en reste 3 aux Elfes."),
    ]);
  });

  test("that are independent are all reported, and none that follow from them", async () => {
    const turn = `battles:
  - { attacker: elves, defender: orcs, winner: elves, gold: { elves: 90 } }
conquest:
  elves: [{ conquer: C1 }, { claim: C2 }]
  orcs: [{ claim: A2 }]
`;
    expect(await messagesOf(files(turn, "title: [oops"))).toEqual([
      "error turns/1.yaml:1 The rules need 3D6 for the mine at B1. Write `mines: { B1: [_, _, _] }` with what was rolled, or `waived` if nobody rolled; or let `chronicle roll` do it.",
      expect.stringContaining("1.yaml:4 C1 costs 4"),
      expect.stringContaining("1.yaml:5 A2 touches no hex of the Orcs."),
      expect.stringContaining("1.yaml:5 A2 costs 2"),
      expect.stringContaining("2.yaml:1 This line lacks its closing ]"),
    ]);
  });

  test.each([
    [
      `mines: { B1: [1, 2, 3], D1: 4 }\n${WIN}`,
      "warning turns/1.yaml:1 These dice are not needed: no player has a mine there at this point of the turn. They are ignored, and can be removed.",
    ],
    [
      `mines: { B1: 6 }\n${WIN}`,
      "error turns/1.yaml:1 A total will not do for the mine at B1: a mine runs out when all its dice match. Write each face of the 3D6, in brackets.",
    ],
    [
      `${MINES}${WIN}winter: { nobody: 99 }`,
      "warning turns/1.yaml:4 `winter` is ignored, because the house rule `seasons` is off. Remove it, or turn the rule on.",
    ],
    [
      `${MINES}${WIN}events: { orcs: { event: spy, allow: Why not } }`,
      "warning turns/1.yaml:4 This breaks no rule, so `allow` is not needed. Remove it, or write `notes` to publish a remark.",
    ],
    [
      `${MINES}${WIN}expect: { players: { elves: { gold: 90 } } }`,
      "error turns/1.yaml:4 You expect players.elves.gold to be 90, but the replay gives 100. `chronicle explain` shows why: mend the order or die that is wrong, or add a ruling.",
    ],
    [
      `${MINES}battles: [{ attacker: elves, defender: orcs }]`,
      expect.stringContaining(
        "error turns/1.yaml:2 The result of the battle of the Elves against the Orcs is missing.",
      ),
    ],
  ])("say why (%#)", async (turn, message) => {
    expect(await messagesOf(files(turn))).toEqual([message]);
  });
});

test("each departure from the rules is published as one", async () => {
  const turn = `mines: { B1: waived }
battles: [{ attacker: elves, defender: orcs, winner: elves, notes: Played in the rain }]
conquest: { elves: [{ conquer: C1, allow: We misread the cost }] }
rulings:
  - { why: The price of peace, transfer: { from: elves, to: orcs, gold: 60 } }
`;
  const chronicle = await published(files(turn));
  const departures = chronicle.turns[1].chapters.flatMap(({ entries }) => entries).filter(({ departure }) => departure);
  expect(departures.map(({ departure, text }) => `${departure}: ${plainText(text)}`)).toEqual([
    "waived: Nobody rolled for the mine at B1.",
    "note: Note on the Elves and the Orcs: Played in the rain",
    "allowed: Kept against the rules, for the Elves. C1 costs 4: 3 to conquer, 1 for the castle. The Elves have 3 left. “We misread the cost”",
    "ruling: Ruling: the Elves, gold −40 and the Orcs, gold +40. “The price of peace”",
  ]);
  expectFiguresExplained(chronicle);
});

describe("an open turn", () => {
  test("awaits unsent orders, and nothing of a player who passes", async () => {
    const { turns } = await published(files("status: open\nevents: { elves: pass }"));
    expect(awaited(turns[1])).toEqual(["orcs: Orders for the event", "elves: 3D6 for the mine at B1"]);
  });

  test("shows a challenge as a fixture, with its armies", async () => {
    const { turns } = await published(
      files(`status: open\nevents: { elves: spy, orcs: pass }\n${MINES}challenges: { elves: orcs }`),
    );
    expect(turns[1].battles).toMatchObject([
      { outcome: "awaited", attackers: [{ points: 2000 }], defenders: [{ points: 2100 }] },
    ]);
    expect(awaited(turns[1])).toEqual([
      "elves: Orders for the gold to spend against the Orcs",
      "elves,orcs: The result of the battle of the Elves against the Orcs",
    ]);
  });

  test("stops the state at a missing die, while the site goes on with what does not depend on it", async () => {
    const given = files(`status: open\n${WIN}conquest: { elves: [{ claim: A2 }] }`);
    const { turns } = await published(given);
    expect(await stateOf(given)).toMatchObject({ battles: [], hexes: { A2: { owner: null } } });
    expect(logOf(turns[1])).toContain("The Elves claimed A2 for 2 points.");
    expect(awaited(turns[1])).toContain("elves: 3D6 for the mine at B1");
  });

  test("cannot be followed", async () => {
    expect(await messagesOf(files("status: open", ""))).toEqual([
      expect.stringContaining("error turns/2.yaml:1 Turn 1 is still open"),
    ]);
  });
});

test("a draft takes all later turns and their errors with it, even when it is too broken to parse", async () => {
  const alone = await published(files(MINES + WIN));
  for (const draft of ["Draft: Oui\nnonsense: 1", "draft: yes\ntitle: [half"]) {
    expect(await published({ ...files(MINES + WIN, draft, "also: wrong"), "turns/9.md": "A gap." })).toEqual(alone);
  }
});

describe("a rumour's truth", () => {
  const rumours = `${MINES}${WIN}rumours:
  - { text: The orcs are broke, truth: faux, planted-by: elves, reveal: 2 }
  - { text: A king sleeps here, about: A2, truth: He snores }
  - { text: For your ears, to: orcs, truth: yes }
`;
  const given = files(rumours, MINES + WIN);

  test("is told in the turn that reveals it", async () => {
    const { turns } = await published(given);
    expect(turns[1].rumours).toEqual([
      { text: "The orcs are broke" },
      { text: "A king sleeps here", about: { hex: "A2" } },
    ]);
    expect(turns.map(({ revelations }) => revelations)).toEqual([
      [],
      [],
      [{ turn: 1, index: 0, text: "The orcs are broke", truth: false, plantedBy: "elves" }],
    ]);
  });

  test("is told by an archive, which keeps private rumours to itself unless asked", async () => {
    const truths = async (withPrivate) =>
      (await published(given, { sealing: { withPrivate } })).turns[2].revelations.map(({ truth }) => truth);
    expect(await truths(false)).toEqual([false, "He snores"]);
    expect(await truths(true)).toEqual([false, "He snores", true]);
  });
});

test("a realm passes to an heir who joins in the same turn", async () => {
  const given = files(
    `leave: [{ player: elves, to: men }]\njoin: { men: { capital: A1 } }\n${MINES}absent: [men, orcs]`,
  );
  expect((await stateOf(given)).players).toEqual({
    orcs: expect.anything(),
    men: expect.objectContaining({ hexes: 2, gold: 100 }),
  });
  expectFiguresExplained(await published(given));
});

test("the rules page marks house rules with their turn and the standard value", async () => {
  const { rulebook } = await published(files(`house-rules: { costs: { Claim: 1, conquer: 3 } }\n${MINES}${WIN}`));
  expect(rulebook.tables.find(({ title }) => title === "Costs in empire points").rows.slice(0, 2)).toEqual([
    { name: "costs.claim", label: "Claim", value: "1", house: { since: 1, standard: "2" } },
    { name: "costs.conquer", label: "Conquer", value: "3" },
  ]);
});

test("ids that are special to JavaScript are ordinary players", async () => {
  const setup = SETUP.replace("elves:", "__proto__:").replace("orcs:", "constructor:");
  const state = await stateOf({ ...files(`${MINES}absent: [__proto__, constructor]`), "campaign.yaml": setup });
  expect(Object.keys(state.players)).toEqual(["__proto__", "constructor"]);
});
