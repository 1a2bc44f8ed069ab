import { describe, expect, test } from "vitest";
import { plainText } from "../../core/language/say.ts";
import {
  campaignOf,
  chronicleAt,
  expectFiguresExplained,
  logOf,
  messagesOf,
  run,
  stateOf,
} from "../../testing/campaigns.ts";

const UNITS =
  "{ Chief: { type: hero, points: 100, items: [Axe] }, Pikes: { type: core, points: 200 }, Bows: { type: core, points: 200 } }";
const army = (reserve: number) => `{ reserve: ${reserve}, units: ${UNITS} }`;

/** A1 B1 | C1 D1 is a road between two capitals. The dwarfs' C2 touches B1, C1 and D1. A2, B2 and D2 are unexplored. */
function war(turns: string[], extra = "") {
  return {
    "campaign.yaml": `rules: supply-lines
players:
  empire: { capital: A1, hexes: [B1], supply: 5, armies: { first: ${army(6)}, second: ${army(2)} } }
  orcs: { capital: D1, hexes: [C1], supply: 5, crowns: 30, armies: { horde: ${army(6)} } }
  dwarfs: { capital: C3, hexes: [C2], armies: { throng: ${army(6)} } }
${extra}`,
    "map.yaml": "grid: |\n  valley mountain valley mountain\n  unknown desert mountain village\n  . . valley .\n",
    ...Object.fromEntries(turns.map((text, index) => [`turns/${index + 1}.yaml`, text])),
  };
}

const moves = (...orders: string[]) => `moves:\n  empire:\n${orders.map((order) => `    - { ${order} }\n`).join("")}`;
const CLASH = `order: [orcs, dwarfs, empire]
moves: { orcs: [{ army: horde, path: [C1] }], empire: [{ army: first, path: [B1, C1] }] }
`;
const battle = (keys: string) => `${CLASH}battles: [{ attacker: empire, defender: orcs, ${keys} }]`;
/** Strands `first` with nothing to eat. */
const hungry = (upkeep: number) =>
  `house-rules: { shelters: [] }\nrulings: [{ why: Rot, army: first, set: { at: D1, reserve: 0, upkeep: ${upkeep} } }]`;

describe("an illegal order is told in plain words, on its line", () => {
  test.each([
    [moves("army: first, path: [C1]"), 3, "A1 does not touch C1. From A1, an army can enter A2 or B1."],
    [moves("army: first, path: [A2]"), 3, "A2 is unexplored."],
    [moves("army: first, explore: B1"), 3, "B1 is already explored."],
    [moves("army: first, explore: A2"), 3, "The rules need 1D6 for the terrain of A2."],
    [moves("army: first, explore: A2, roll: waived"), 3, "cannot be waived"],
    [moves("army: first, path: [B1]", "army: first, explore: B2"), 4, "Exploring is an army's only movement"],
    [moves("army: first, explore: A2, roll: 2", "army: first, path: [A1]"), 4, "can go no further this turn than A2"],
    [moves("army: second, path: [B1, A1, B1]"), 3, "Second has 2 in reserve, and this needs 3: the march to B1."],
    [moves("army: horde, path: [C1]"), 3, "The army `horde` belongs to Orcs."],
    [moves("army: frist, path: [B1]"), 3, "`first`"],
    [moves("army: first, path: [B1]", "army: first, merge: second"), 4, "Armies merge only in one hex"],
    [moves("army: first, merge: first"), 3, "the same army twice"],
    [moves("army: second, merge: first", "army: second, path: [B1]"), 4, "`second` no longer exists"],
    [
      moves("army: first, transfer: [Chief], to: second"),
      3,
      "First: an army of 400 points needs at least 1 character (it has 0).",
    ],
    [moves("army: first, transfer: [Boss], to: second"), 3, "Write Chief, Bows or Pikes."],
    [
      `weather: { block: B1, approved-by: [orcs, dwarfs] }\n${moves("army: first, path: [B1]")}`,
      4,
      "The weather closes B1",
    ],
    ["order: [orcs, empire]", 1, "leaves out Dwarfs"],
    ["passage: [{ grant: orcs, by: orcs }]", 1, "no passage through their own lands"],
    ["disband: { first: { Pikes: 201 } }", 1, "`Pikes` has 200 points left, and cannot lose 201."],
    ["provision:\n  second: 4\n  first: 4", 2, "The bank of Empire holds 3, and this needs 4: provisions (Second)."],
    [`troops: { empire: [{ convert: 5 }, { raise: horde, units: ${UNITS} }] }`, 1, "already had an army `horde`"],
    [
      `troops: { empire: [{ convert: 5 }, { raise: x, at: B1, units: ${UNITS} }] }`,
      1,
      "B1 is not a capital of Empire.",
    ],
    ["troops: { orcs: [{ reinforce: horde, units: { Trolls: 10 } }] }", 1, "needs its `type`"],
    ["troops: { orcs: [{ reinforce: horde, units: { Pikes: { type: rare, points: 1 } } }] }", 1, "keeps its type"],
    [
      "troops: { orcs: [{ reinforce: horde, units: { King: { type: lord, points: 1 } } }] }",
      1,
      "at most 0 lords (it has 1)",
    ],
    ["espionage: [{ army: first, target: horde, bid: 0 }]", 1, "A1 does not touch D1"],
    ["espionage: [{ army: first, target: second, bid: 0 }]", 1, "must be another player's"],
    ["battles: [{ attacker: orcs, defender: empire, at: B1, winner: orcs }]", 1, "Each battle needs its meeting"],
    [`${CLASH}battles: [{ attacker: orcs, defender: empire, winner: orcs }]`, 3, "the wrong way round"],
    [battle("winner: empire, retreat: C2"), 3, "here, D1."],
    [battle("result: draw, losses: { second: { Pikes: 1 } }"), 3, "`second` is not in this battle"],
    [battle("result: draw, fled: { horde: { Pikes: 201 } }"), 3, "has 200 points left"],
    [
      `stances: { horde: share, throng: share }\n${CLASH.replace("empire: [", "dwarfs: [{ army: throng, path: [C2, C1] }], empire: [")}`,
      3,
      "C1 holds armies of two other players, Orcs and Dwarfs",
    ],
    ["rulings: [{ why: Gift, hex: A2, set: { owner: orcs } }]", 1, "needs a terrain"],
  ])("%s", async (turn, line, words) => {
    const messages = await messagesOf(war([turn]));
    expect(messages).toEqual([expect.stringContaining(words)]);
    expect(messages[0]).toContain(`error turns/1.yaml:${line} `);
  });

  test("in French", async () => {
    expect(await messagesOf(war([moves("army: second, path: [B1, A1, B1]")], "language: fr"))).toEqual([
      expect.stringContaining("Second a 2 en réserve, et il faut ici 3 : marche vers B1."),
    ]);
  });

  test.each([
    ["hexes: [C2], ", "", "Dwarfs have 1, and Empire 2."],
    ["hexes: [C2]", "hexes: [A2]", "A2 is `unknown`"],
    ["rules: supply-lines", "rules: supply-lines\nhouse-rules: { army-points: 999 }", "come to 1000 points"],
    ["throng:", "Horde:", "already had an army `horde`"],
  ])("at the setup, %s as %s", async (from, to, words) => {
    const files = war([]);
    expect(await messagesOf({ ...files, "campaign.yaml": files["campaign.yaml"].replace(from, to) })).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test.each([
    ["desertion: { first: { roll: 3 } }", "First paid all upkeep"],
    ["desertion: { first: { losses: { Pikes: 5 } } }", "First has no deserters"],
    ["passage: [{ revoke: orcs, by: empire }]", "nothing to revoke"],
    [battle("result: draw, retreat: D1"), "`retreat` is ignored"],
    [battle("result: draw, losses: { horde: { Pikes: 150 } }, fled: { horde: { Pikes: 60 } }"), "50 points left after"],
    [moves("army: first, explore: A2, roll: 2, allow: Why not"), "`allow` is not needed"],
  ])("%s is only a warning", async (turn, words) => {
    expect(await messagesOf(war([turn]))).toEqual([expect.stringMatching(new RegExp(`^warning .*${words}`))]);
  });
});

describe("the state", () => {
  test.each([
    [
      "an eased hex is explored for nothing",
      [`weather: { ease: A2, approved-by: [orcs, dwarfs] }\n${moves("army: first, explore: A2, roll: 1")}`],
      { armies: { first: { at: "A2", reserve: 6 } }, hexes: { A2: { terrain: "desert" } } },
    ],
    [
      "an unplayed battle goes as a draw",
      [battle("result: unplayed")],
      { armies: { first: { at: "B1" } }, hexes: { C1: { owner: "orcs" } } },
    ],
    [
      "a forfeit stands",
      [battle("winner: empire, forfeit: true")],
      { armies: { horde: { at: "D1" } }, hexes: { C1: { owner: "empire" } } },
    ],
    [
      "a winner who is wiped out still takes the hex",
      [battle("winner: empire, losses: { first: { Chief: 100 } }")],
      { hexes: { C1: { owner: "empire" } } },
    ],
    [
      "a later arrival leaves the edge alone",
      [
        `stances: { first: share }\n${battle("result: draw")}`.replace(
          "C1] }] }",
          "C1] }, { army: second, path: [B1, C1] }] }",
        ),
      ],
      { battles: [{ edge: "orcs" }], armies: { second: { at: "B1" } } },
    ],
    [
      "a kept mistake takes nothing below 0",
      ["provision: { first: { supply: 50, allow: Agreed } }"],
      { players: { empire: { supply: 0 } }, armies: { first: { reserve: 56 } } },
    ],
    [
      "the series goes on to 500",
      [hungry(7), "desertion: { first: 1 }"],
      { armies: expect.not.objectContaining({ first: expect.anything() }) },
    ],
    [
      "a waived desertion costs nothing",
      [hungry(7), "desertion: { first: waived }"],
      { armies: { first: { points: 500 } } },
    ],
    ["an absent player's desertion is waived", [hungry(7), "absent: [empire]"], { armies: { first: { points: 500 } } }],
    [
      "an open turn stops before a missing die, with upkeep paid",
      [hungry(1), "status: open\nprovision: { second: 1 }"],
      { players: { empire: { supply: 6 } }, armies: { second: { reserve: 2 } } },
    ],
    ["an open turn with nothing written has its income", ["status: open"], { players: { orcs: { supply: 8 } } }],
    ["a leaver's land stays explored", ["leave: [orcs]"], { hexes: { C1: { owner: null, explored: true } } }],
    [
      "an heir takes lands, armies and treasury",
      ["leave: [{ player: orcs, to: dwarfs }]"],
      { players: { dwarfs: { capitals: 2, supply: 10, crowns: 30 } }, armies: { horde: { owner: "dwarfs" } } },
    ],
    [
      "a joiner has income at once",
      [`join: { elves: { capital: D2, armies: { host: ${army(0)} } } }`],
      { players: { elves: { supply: 2 } }, hexes: { D2: { explored: true } } },
    ],
    [
      "the treasury lies in any capital that is left",
      [
        "leave: [{ player: dwarfs, to: orcs }]\nrulings: [{ why: Lost, army: horde, set: { at: C2 }, before: moves }]\nmoves: { empire: [{ army: first, path: [B1, C1] }] }",
        moves("army: first, path: [D1]"),
      ],
      { players: { empire: { capitals: 2, crowns: 0 }, orcs: { capitals: 1, crowns: 30 } } },
    ],
    [
      "rulings reach every figure",
      [
        "rulings:\n- { why: A, army: first, add: { points: -250, reserve: 1, upkeep: 2 }, set: { owner: orcs, at: B1 } }\n- { why: B, transfer: { from: orcs, to: dwarfs, crowns: 50 } }\n- { why: C, hex: A2, set: { explored: yes, terrain: river } }\n- { why: D, player: orcs, set: { capital: C1 } }",
      ],
      {
        armies: { first: { points: 250, reserve: 7, upkeep: 3, owner: "orcs", at: "B1" } },
        players: { dwarfs: { crowns: 30 } },
        hexes: { A2: { explored: true, terrain: "river" } },
      },
    ],
    [
      "house rules change a yield from their turn on",
      ["title: A", "house-rules: { yields: { capital: 10 } }"],
      { players: { dwarfs: { supply: 12 } } },
    ],
    [
      "the standings decide a campaign of fixed length",
      [`house-rules: { turns: 1 }\n${moves("army: first, path: [B1, C1]")}`],
      { winners: ["empire"] },
    ],
    [
      "French words are understood",
      [`stances: { horde: Cohabiter, first: cohabiter }\n${CLASH}disband: { second: tout }`],
      { battles: [], armies: { first: { at: "C1" } } },
    ],
  ])("%s", async (_, turns, state) => {
    expect(await stateOf(war(turns))).toMatchObject(state);
    expectFiguresExplained((await chronicleAt(campaignOf(war(turns)))).chronicle);
  });

  test("an army that deserts whole needs no losses", async () => {
    expect(await messagesOf(war([hungry(7), "desertion: { first: { roll: 1, losses: { Pikes: 5 } } }"]))).toEqual([
      expect.stringMatching(/^warning turns\/2.yaml:1 Desertion takes the whole army/),
    ]);
  });

  test("deserters must add up", async () => {
    expect(await messagesOf(war([hungry(2), "desertion: { first: { roll: 3, losses: { Pikes: 29 } } }"]))).toEqual([
      expect.stringContaining("First must lose at least 30 points to desertion, and these losses come to 29."),
    ]);
  });
});

describe("the site", () => {
  test("tells a turn in both languages", async () => {
    const logIn = async (language: string) =>
      logOf(
        (await chronicleAt(campaignOf(war([battle("winner: empire")], `language: ${language}`)))).chronicle.turns[1],
      ).slice(2);
    expect(await logIn("en")).toEqual([
      "First (Empire) marched from A1 to C1.",
      "Empire met Orcs at C1, and it came to battle.",
      "Empire beat Orcs.",
      "Empire took C1 from Orcs.",
      "Horde (Orcs) fell back to D1.",
    ]);
    expect(await logIn("fr")).toContain("Horde (Orcs) se replie sur D1.");
  });

  test("shows a meeting as a fixture, and draws fog, weather, treaties and marches", async () => {
    const turn = `status: open\nweather: { block: B2, approved-by: [orcs, dwarfs] }\npassage: [{ grant: dwarfs, by: orcs }]\n${CLASH.replace("dwarfs, empire", "empire, dwarfs")}`;
    const { board, battles, awaited } = (await chronicleAt(campaignOf(war([turn])))).chronicle.turns[1];
    expect(battles).toMatchObject([{ at: "C1", outcome: "awaited" }]);
    expect(awaited.map(({ text }) => plainText(text))).toEqual([
      "Orders for the armies’ moves",
      "The result of the battle of Empire against Orcs",
    ]);
    expect(board.tiles.filter(({ terrain }) => terrain === "fog").map(({ at }) => at)).toEqual(["A2", "B2", "D2"]);
    expect(board.areas).toMatchObject([{ kind: "blocked", hexes: ["B2"] }]);
    expect(board.paths.map(({ kind, hexes }) => `${kind} ${hexes}`)).toEqual([
      "treaty C1,C2",
      "march D1,C1",
      "attack A1,B1,C1",
    ]);
  });
});

test.each([
  [4, ["Chief", "Axe"], ["100", "Pikes"]],
  [5, ["Core", "2"], ["Chief", "Pikes"]],
  [6, ["Chief", "Axe", "Pikes", "200"], []],
])("a spy's %i shows what it names, and no more", async (die, shown, hidden) => {
  const spying = `espionage: [{ army: first, target: horde, bid: 1, roll: ${die} }]`;
  const campaign = campaignOf(war([moves("army: first, path: [B1, C1]"), spying]));
  const { stdout } = await run(campaign, "dispatch", "empire");
  const report = stdout.split("\n\n").find((section) => section.startsWith("== Spy’s report: Horde"));
  for (const word of shown) expect(report).toContain(word);
  for (const word of hidden) expect(report).not.toContain(word);
  expect(stdout).toContain("- Supply line: First (A1, B1, C1)");
  expect(stdout).toMatch(/Upkeep \(First\) +-1 +9\nSpying \(Horde\) +-1 +8/);
});

test("a player whose moves are awaited keeps every option, whatever the others have played", async () => {
  const campaign = campaignOf(war([`status: open\n${battle("result: draw")}`]));
  expect((await run(campaign, "options", "dwarfs")).stdout).toContain("{ army: throng, path: [C2] }");
  expect((await run(campaign, "options", "orcs")).stdout).not.toContain("army: horde");
});

test("options are the legal orders, with what upkeep will leave", async () => {
  const { stdout } = await run(campaignOf(war([moves("army: second, path: [B1]")])), "options", "empire");
  expect(stdout).toMatch(/First: fill the reserve · supply: 1 to 8 /);
  expect(stdout.match(/(?<=army: second, )(?:path: \S+|explore: \w+|transfer|merge)/g)).toEqual([
    "path: [A1]",
    "explore: A2",
    "explore: B2",
    "path: [C1]",
    "path: [C2]",
  ]);
});
