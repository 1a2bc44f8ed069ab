import { expect, test } from "vitest";
import { replayed } from "../../core/engine/replay/play-campaign.ts";
import { turnInPlay } from "../../core/engine/replay/read-turn.ts";
import { label } from "../../core/language/say.ts";
import { offersOf } from "../../core/session/offers.ts";
import { campaignAt } from "../../node/campaigns/open.ts";
import { campaignOf, chronicleAt, entriesOf, logOf, messagesOf } from "../../testing/campaigns.ts";

/** Red's Grunt stands in blue's forest, which Bruno guards. Red's Pip is beside a swamp. Each has 20 flux. */
const contest = (second: string, language = "en") => ({
  "campaign.yaml": `rules: wizards-of-grob
language: ${language}
house-rules:
  starting-flux: 22
  lands: { forest: { cost: 3 }, swamp: { cost: 3 }, mountain: { cost: 21 } }
  animates:
    ogre: { cost: 6, move: 2, strength: 4, count: 2, barred: [swamp], destroys: { forest: 6 } }
players: { red: { home: A1 }, blue: { home: G5 } }
globes: { B1: 5 }`,
  "map.yaml": `legend: { p: plains }\ngrid: |\n${"  p p p p p p p p p p p p\n".repeat(5)}`,
  "turns/1.yaml": `initiative: { red: 2, blue: 7 }
orders:
  blue:
    cast:
      - { land: forest, at: [D2, D3], roll: 1 }
      - { land: swamp, at: [F3, F4], roll: 1 }
      - { animate: ogre, id: bruno, at: D3, roll: 1 }
  red:
    cast: [{ animate: ogre, id: grunt, at: D2, roll: 1 }, { animate: ogre, id: pip, at: G4, roll: 1 }]`,
  "turns/2.yaml": `initiative: { red: 7, blue: 2 }\norders:\n  ${second}`,
});

const KILL_BRUNO = "move: { piece: grunt, path: [D3] }, fight: { D3: { red: 9, blue: 1 } }";
const KILL_BLUE = "blue: { move: { piece: blue, path: [G4] }, fight: { G4: { red: 9, blue: 1 } } }";
const imp = (at: string, id = "x") => `red: { cast: { animate: snatchling, id: ${id}, at: ${at}, roll: 9 } }`;
const hill = (at: string) => `red: { cast: { land: hill, at: [${at}], roll: 9 } }`;
const walk = (piece: string, path: string) => `red: { move: { piece: ${piece}, path: [${path}] } }`;

// biome-ignore format: a row for each fault
test.each([
  [walk("red", "A2, A3, A4"), "Red moves at most 2 hexes, and this path has 3.", "Red se déplace d'au plus 2 hexagones"],
  [walk("red", "A3"), "A1 touches A2 and B1, but not A3.", "A1 touche A2 et B1, mais pas A3."],
  [walk("red", "A1, A2"), "already on A1: a path lists only the hexes entered", "Le pion est déjà en A1"],
  [walk("pip", "F4"), "Pip the ogre may not enter a swamp", "Pip (ogre) ne peut pas entrer dans un marais"],
  [walk("pip", "G5"), "G5 is the home globe of Blue", "G5 est le globe de départ de Blue"],
  [walk("grunt", "D3, D4"), "The move ends on D3, where Bruno the ogre stands", "Le déplacement s'arrête en D3"],
  [walk("bruno", "D4"), "Bruno the ogre takes no orders from Red", "Bruno (ogre) n'obéit pas à Red"],
  [walk("grant", "D1"), "`grunt`", "`grunt`"],
  ["red: { move: [{ piece: red, path: [A2] }, { piece: red, path: [A3] }] }", "a piece moves once a turn", "une fois par tour"],
  ["red: { move: [{ piece: red, path: [B1] }, { piece: grunt, path: [C2, B1] }] }", "Red stands on B1", "Red se tient en B1"],
  [hill("A3, A5"), "A3 does not touch A5", "A3 ne touche pas A5"],
  [hill("B1, B2"), "B1 holds a globe", "B1 porte un globe"],
  [hill("F2, F3"), "F3 holds a swamp", "F3 porte un marais"],
  [hill("G3, G4"), "G4 holds Pip the ogre", "G4 porte Pip (ogre)"],
  [imp("L1"), "L1 is 11 hexes from the wizard on A1, and no spell carries further than 10.", "L1 est à 11 hexagones"],
  [imp("G5"), "No animate may be cast on a globe", "On n'invoque pas d'animé sur un globe"],
  [imp("D2"), "Grunt the ogre stands on D2", "Grunt (ogre) se tient en D2"],
  [imp("A2", "Blue"), "`blue` is already the id", "`blue` désigne déjà"],
  [imp("A2", "bruno"), "`bruno` is already the id", "`bruno` désigne déjà"],
  ["red: { cast: { animate: thornhog, id: x, at: F3, roll: 9 } }", "where no thornhog may be cast", "l'animé « porc-ronce »"],
  ["red: { cast: { animate: ogre, id: x, at: A2, roll: 9 } }", "no ogre counter free: 2 on the board, out of 2", "2 sur le plateau, pour 2 en tout"],
  ["red: { cast: { land: mountain, at: [A2, A3], roll: 9 } }", "Casting a mountain costs 21 flux, and Red has 20 left.", "il en reste 20 à Red"],
  ["red: { cast: { land: hill, at: [A2, A3] } }", "the spell on A2 and A3", "le sort en A2 et en A3"],
  ["red: { destroy: { piece: grunt, roll: 9 } }", "Bruno the ogre guards this land from D3", "garde cette terre depuis D3"],
  ["red: { destroy: { piece: pip, roll: 9 } }", "where there is no land to destroy", "pas de terre à détruire"],
  [`red: { ${KILL_BRUNO}, destroy: [{ piece: grunt, roll: 9 }, { piece: grunt, roll: 1 }] }`, "one try a turn", "qu'un essai par tour"],
  ["blue: { move: { piece: blue, path: [F4] }, destroy: { piece: blue, roll: 1 } }", "Blue cannot destroy a swamp", "ne peut pas détruire un marais"],
  [`red: { ${KILL_BRUNO} }\n  blue: { move: { piece: bruno, path: [D4] } }`, "Bruno the ogre was killed earlier this turn", "a péri plus tôt"],
])("%s", async (orders, english, french) => {
  for (const [language, words] of [["en", english], ["fr", french]]) {
    const [first, ...others] = await messagesOf(contest(orders, language));
    expect(first).toMatch(/^error turns\/2.yaml:[34] /);
    expect(first).toContain(words);
    expect(others).toEqual([]);
  }
});

test("a wizard killed before his go casts nothing", async () => {
  const files = contest("blue: { move: { piece: blue, path: [H4] } }");
  files["turns/3.yaml"] = `initiative: { red: 7, blue: 2 }
orders:
  red: { move: { piece: pip, path: [H4] }, fight: { H4: { red: 9, blue: 1 } } }
  blue: { cast: { land: hill, at: [I1, I2], roll: 1 } }`;
  expect(await messagesOf(files)).toEqual([
    expect.stringMatching(/^error turns\/3.yaml:4 Blue fell earlier this turn/),
  ]);
});

const BUSY = `red: { ${KILL_BRUNO}, cast: { land: hill, at: [A2, A3], roll: 9 }, destroy: { piece: grunt, roll: 6 } }\n  ${KILL_BLUE}`;

test("a turn is told in English and in French", async () => {
  const told = async (language) => logOf((await chronicleAt(campaignOf(contest(BUSY, language)))).chronicle.turns[2]);
  expect((await told("en")).slice(0, 5)).toEqual([
    "Red went first, followed by Blue.",
    "Grunt the ogre set out from D2 and fell upon Bruno the ogre at D3.",
    "Red spent 7 flux on a hill at A2 and A3, but the spell fizzled: it needed 8 or less at range 1.",
    "Grunt the ogre killed Bruno the ogre on D3, by 13 to 5 (strength 4 against 4).",
    "Grunt the ogre destroyed a forest belonging to Blue on D2 and D3, needing 6 or less.",
  ]);
  expect(await told("fr")).toContain("Pip (ogre) tue Blue en G4, par 13 à 4 (puissance 4 contre 3).");
});

test("an animate's deeds are its owner's", async () => {
  const { chronicle } = await chronicleAt(campaignOf(contest(BUSY)));
  const deeds = entriesOf(chronicle.turns[2]).filter(({ text }) => `${text[0]}`.startsWith("Grunt"));
  expect(deeds.map(({ players }) => players)).toEqual(Array(3).fill(["red", "blue"]));
});

test("each wizard's go keeps the board as it left it, with that go's arrows alone", async () => {
  const files = contest(`red: { cast: { land: hill, at: [G1, G2], roll: 6 } }
  blue: { cast: [{ land: hill, at: [I1, I2], roll: 9 }, { land: hill, at: [C1, C2], roll: 1 }] }`);
  const { chapters } = (await chronicleAt(campaignOf(files))).chronicle.turns[2];
  const [red, blue] = chapters.filter(({ board }) => board).map(({ board }) => board);
  const terrainAtC1 = ({ tiles }) => tiles.find(({ at }) => at === "C1").terrain;
  expect([red, blue].map(terrainAtC1)).toEqual(["plains", "hill"]);
  expect([red.changed, blue.changed]).toEqual([
    ["G1", "G2"],
    ["C1", "C2"],
  ]);
  expect(red.paths).toMatchObject([{ kind: "spell", hexes: ["A1", "G1"], failed: false }]);
  expect(blue.paths.map(({ failed }) => failed)).toEqual([true, false]);
  expect(red.markers).toContainEqual(expect.objectContaining({ at: "B1", icon: "globe", badge: 5 }));
  expect(red.areas.find(({ kind }) => kind === "contested")).toBeUndefined();
  expect(blue.areas.find(({ kind }) => kind === "contested").hexes).toEqual(["C1"]);
});

test("options give costs and odds, and leave out what is illegal", async () => {
  const turn = turnInPlay(replayed(await campaignAt(campaignOf(contest("red: pass"))), { until: 1 }));
  const options = offersOf(turn, "red")
    .flatMap(({ offers }) => offers)
    .map(({ text, cost = "", odds }) => {
      return [label(text, { language: "en" }), label(cost, { language: "en" }), odds];
    });
  expect(options).toContainEqual(["Send Grunt the ogre against Bruno the ogre on D3", "1 step", 0.5]);
  expect(options).toContainEqual(["Hill on F1", "7 flux", 0.6]);
  expect(options.filter(([text]) => /^(?:Ogre|Mountain|Have)/.test(text))).toEqual([]);
});
