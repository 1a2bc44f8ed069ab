import { describe, expect, test } from "vitest";
import { replayed } from "../../core/engine/replay/play-campaign.ts";
import { plainText, say } from "../../core/language/say.ts";
import { offersOf } from "../../core/session/offers.ts";
import { campaignAt } from "../../node/campaigns/open.ts";
import { campaignOf, chronicleAt, entriesOf, logOf, messagesOf } from "../../testing/campaigns.ts";

const quadrant = (turn: string, { language = "en", rules = "" } = {}) => ({
  "campaign.yaml": `rules: planetary-empires
language: ${language}
house-rules: { starting-hexes: 2, ${rules} }
players:
  guard: { name: Guard, faction: imperial-guard, hexes: [A1, A2] }
  daemons: { name: Daemons, faction: daemons, hexes: [B1, B2] }
  wolves: { name: Wolves, faction: space-wolves, hexes: [C1, C2] }
  eldar: { name: Eldar, faction: dark-eldar, hexes: [E1, E2] }
buildings: { A1: [manufactorum, power-station], A2: manufactorum, B2: shield-generator }`,
  "map.yaml": "legend: { p: plains }\ngrid: |\n  p ruins p p p\n  p p p p p",
  "turns/1.yaml": `initiative: { guard: 6, wolves: 5, daemons: 4, eldar: 3 }\n${turn}`,
});

const battles = (...lines: string[]) => `battles:\n${lines.map((line) => `  - { ${line} }\n`).join("")}`;
const ATTACK = "attacker: guard, defender: daemons, at: B1";
const OTHER = "attacker: wolves, defender: eldar, at: E1";
const FAILED = battles(
  `${ATTACK}, points: 1000, reinforcements: { guard: { own: 140 } }, winner: guard, capture: { roll: [2, 3], shield: 2 }`,
  `${OTHER}, winner: eldar, capture: { hex: C1, roll: 8 }`,
);

const chronicleOf = async (files) => (await chronicleAt(campaignOf(files))).chronicle;
const turnOf = async (files) => (await chronicleOf(files)).turns[1];
const sums = (lines) => lines.map(({ text, amount }) => [plainText(text), amount]);

describe("the site", () => {
  test("works a capture out line by line, with its odds", async () => {
    const { text, working, odds } = entriesOf(await turnOf(quadrant(FAILED))).find(({ kind }) => kind === "repulsed");
    expect(plainText(text)).toBe("Guard failed to capture B1, scoring 2 where 3 was needed (a neighbouring hex).");
    expect(sums(working)).toEqual([
      ["Rolled on 2D6", 5],
      ["Ruins", -1],
      ["Shield generator next door, on B2", -2],
    ]);
    expect(odds).toBeCloseTo(26 / 36);
  });

  test("explains each bonus", async () => {
    const [{ points, working, effects }] = (await turnOf(quadrant(FAILED))).battles[0].attackers;
    expect(points).toBe(1140);
    expect(sums(working)).toEqual([
      ["Agreed size", 1000],
      ["Manufactorums, 22 (2×11) against 0, level 3", 150],
      ["Left unspent", -10],
    ]);
    expect(effects.map(plainText)).toEqual([
      "Reinforcements: 140 points of their own troops.",
      "Power stations, 6 against 0, level 3: +3 to the rolls for deployment, first turn and reserves.",
    ]);
  });

  test("draws every attack and capture, shield cover, and the two sides", async () => {
    const { board, sides } = await turnOf(quadrant(FAILED));
    expect(board.paths.map(({ player, hexes, failed }) => [player, hexes.join(), failed])).toEqual([
      ["wolves", "C1,E1", true],
      ["guard", "A1,B1", true],
      ["eldar", "E1,C1", false],
    ]);
    expect(board.areas).toMatchObject([{ kind: "shield", player: "daemons", hexes: ["B1", "B2"] }]);
    expect(sides).toEqual([
      { name: "Order", players: ["guard", "wolves"], total: 3 },
      { name: "Disorder", players: ["daemons", "eldar"], total: 5 },
    ]);
  });

  test("shows the apocalypse as a battle", async () => {
    const turn = await turnOf(quadrant(`${FAILED}apocalypse: order`, { rules: "victory-size: 3" }));
    expect(turn.battles[2]).toMatchObject({ title: "The apocalypse", winners: ["guard", "wolves"] });
    expect(logOf(turn)).toContain("Eldar won the campaign. The quadrant goes to whoever holds 3 hexes.");
  });

  test("tells the turn in French", async () => {
    expect(logOf(await turnOf(quadrant(FAILED, { language: "fr" })))).toContain(
      "Eldar prend C1 à Wolves\u00a0: 8 pour un seuil de 7 (hexagone éloigné).",
    );
  });
});

describe("an open turn", () => {
  const open = (...lines) => quadrant(`status: open\n${battles(...lines)}`);
  const awaitedOf = ({ awaited }) => awaited.map(({ players, text }) => `${players} ${plainText(text)}`);

  test("shows a capture that no fixture can change", async () => {
    const turn = await turnOf(open(ATTACK, `${OTHER}, winner: wolves, capture: 9`));
    expect(turn.board.changed).toEqual(["E1"]);
    expect(plainText(turn.battles[0].terms.at(-1))).toBe(
      "If the attack succeeds, the capture will need 3+ on 2D6, with −1 (ruins) and −1D3 (shield generator next door, on B2): 71% likely.",
    );
  });

  test("holds back one that comes after a fixture of the same player's", async () => {
    const turn = await turnOf(open(ATTACK, "attacker: wolves, defender: daemons, at: B1, winner: wolves, capture: 12"));
    expect(turn.board.changed).toEqual([]);
    expect(awaitedOf(turn)).toEqual([
      "eldar Orders for an attack",
      "guard,daemons The result of the battle of Guard against Daemons",
      "wolves The result of the battles and captures that come before the try for B1",
      "guard Orders for 150 points of reinforcements",
    ]);
  });

  test("keeps an attack sealed while an earlier player may still attack", async () => {
    const early = (at, more = "") =>
      chronicleOf(quadrant(`status: open\n${more}\n${battles(`attacker: eldar, defender: guard, at: ${at}`)}`));
    const sealed = await early("A1");
    expect(await early("A2")).toEqual(sealed);
    expect(awaitedOf(sealed.turns[1])).toEqual(
      ["guard", "wolves", "daemons"].map((id) => `${id} Orders for an attack`),
    );
    expect((await early("A1", "attacks: pass")).turns[1].battles).toMatchObject([{ at: "A1" }]);
  });

  test("awaits reinforcements and skills until they are chosen or passed", async () => {
    const awaited = async (keys) => {
      const files = open(`${ATTACK}, bunker: [6, 1, 1]${keys}`, `${OTHER}, result: draw`);
      files["campaign.yaml"] = files["campaign.yaml"].replace("A2: manufactorum", "A2: command-bunker");
      return awaitedOf(await turnOf(files)).filter((line) => line.includes("Orders"));
    };
    expect(await awaited("")).toEqual([
      "guard Orders for 150 points of reinforcements",
      "guard Orders for the skills that were won",
    ]);
    expect(await awaited(", skills: pass, reinforcements: { guard: pass }")).toEqual([]);
    expect(await awaited(", skills: { Scouts: Stealth }, reinforcements: pass")).toEqual([]);
  });

  test("offers the attacks and captures that are left, with their odds", async () => {
    const campaign = await campaignAt(campaignOf(open(`${ATTACK}, winner: daemons, result: moral`)));
    const turn = replayed(campaign, { withDrafts: true });
    const optionsOf = (player) =>
      offersOf(turn, player)
        .flatMap(({ offers }) => offers.filter(({ at }) => at))
        .map(({ edit, cost, odds }) => [edit.value, say(cost, { language: "en" }), Math.round(odds * 36)]);
    expect(optionsOf("guard")).toEqual([]);
    expect(optionsOf("daemons")).toEqual([
      ["A1", "3+ on 2D6, with −2 (only a moral victory)", 30],
      ["A2", "3+ on 2D6, with −2 (only a moral victory)", 30],
    ]);
    expect(optionsOf("wolves").at(-1)).toEqual([{ attacker: "wolves", defender: "eldar", at: "E2" }, "7+ on 2D6", 21]);
  });
});

test.each([
  [
    battles("attacker: guard, defender: wolves, at: C1, result: draw"),
    "Guard and Wolves both belong to the forces of order, who never fight each other.",
    "Guard et Wolves appartiennent aux forces de l'ordre, qui ne se combattent jamais entre elles.",
  ],
  [
    battles(`${ATTACK}, result: draw`, "attacker: daemons, defender: eldar, at: E1, result: draw"),
    "Daemons may not attack, having been attacked first by Guard, higher in the initiative.",
    "Daemons ne peuvent plus attaquer après l'attaque de Guard, dont l'initiative est meilleure.",
  ],
  [
    battles(`${ATTACK}, result: draw, reinforcements: { guard: { own: 200 } }`),
    "Guard may add 150 points (0 as underdog, 150 from manufactorums), not 200.",
    "Guard peut ajouter 150 points (0 de compensation, 150 des manufactorums), et non 200.",
  ],
  [
    battles(`${ATTACK}, winner: guard, capture: 9`),
    "The rules need 1D3 for the shield over B1. Write `capture: { roll: …, shield: _ }`",
    "Il manque 1D3 pour le champ de force qui couvre B1. Écrivez `capture: { jet: …, champ-de-force: _ }`",
  ],
  [
    battles(`${ATTACK}, winner: daemons, capture: 9`),
    "The rules need a decision on the hex to take from Guard: A1 or A2.",
    "Il manque une décision pour l'hexagone à prendre à Guard : A1 ou A2.",
  ],
  [
    "status: open\napocalypse: order",
    "The apocalypse follows the victory, which an open turn cannot bring.",
    "L'apocalypse suit la victoire, qu'un tour en cours ne peut pas donner.",
  ],
])("a fault is named in both languages: %s", async (turn, en, fr) => {
  for (const [language, text] of Object.entries({ en, fr })) {
    const errors = (await messagesOf(quadrant(turn, { language }))).filter((line) => line.startsWith("error"));
    expect(errors).toEqual([expect.stringContaining(text)]);
  }
});

test("the samples of a new turn can be played as they stand", async () => {
  const { "turns/1.yaml": _, ...setup } = quadrant("", {
    rules: "victory-size: 3, factions: { daemons: { shield-nearby: 1 } }",
  });
  setup["campaign.yaml"] += "\nspecials: { D1: The Vault }";
  const turn = replayed(await campaignAt(campaignOf(setup)), { withDrafts: true });
  const samples = turn.system.phases.map((phase) => phase.sample(turn)).join("\n");
  expect(logOf(await turnOf({ ...setup, "turns/1.yaml": samples }))).toEqual(
    expect.arrayContaining([
      "Eldar controlled the Vault (D1) for the turn.",
      "Guard and Wolves beat Daemons and Eldar.",
    ]),
  );
});
