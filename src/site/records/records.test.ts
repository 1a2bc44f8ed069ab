import { expect, test } from "vitest";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { boutsOf, streaksOf, tallyOf } from "./bouts.ts";
import { generalsOf } from "./fame.ts";
import { luckOf, verdictOn } from "./luck.ts";
import { matrixOf } from "./matrix.ts";
import { heardRumoursOf } from "./rumours.ts";
import { openingOf, teaserOf } from "./stories.ts";

const [, turn] = sampleChronicle().turns;

test("streaks count draws, and pass over games that were not played", () => {
  const results = ["orcs", "orcs", "unplayed", "orcs", "draw", "elves", "elves", "awaited"];
  const battles = results.map((result) => ({
    ...turn.battles[0],
    ...(["orcs", "elves"].includes(result) ? { outcome: "won", winners: [result] } : { outcome: result, winners: [] }),
  }));
  const bouts = boutsOf([{ ...turn, battles }]).get("orcs");
  expect(tallyOf(bouts)).toEqual({ won: 3, drawn: 1, lost: 2 });
  expect(streaksOf(bouts)).toEqual({ current: 2, mostWins: 3 });
});

test("luck is measured in the direction hoped for, and not on tables", () => {
  const dice = [
    { sides: 6, count: 2, faces: [], total: 12, luck: { player: "orcs", wants: "high" } },
    { sides: 10, count: 1, faces: [1], total: 1, luck: { player: "orcs", wants: "low" } },
    { sides: 6, count: 1, faces: [5], total: 5, luck: { player: "elves", wants: "low" } },
    { sides: 6, count: 1, faces: [6], total: 6 },
  ];
  const lucks = luckOf([{ ...turn, chapters: [{ title: "", entries: [{ kind: "", text: [], dice }] }] }]);
  expect([...lucks].map(([player, luck]) => [player, luck.dice, luck.pips, verdictOn(luck)])).toEqual([
    ["orcs", 3, 9.5, "blessed"],
    ["elves", 1, -1.5, "even"],
  ]);
});

const generalsIn = (chronicles) =>
  generalsOf(chronicles.map((chronicle) => ({ chronicle, bouts: boutsOf(chronicle.turns) })));

test("the hall of fame knows a person under two spellings", () => {
  const first = sampleChronicle();
  const players = first.players.map((player) => ({ ...player, playedBy: player.id === "orcs" ? ["eloise"] : [] }));
  const [best] = generalsIn([
    first,
    sampleChronicle({ players, ending: { winners: ["orcs"], text: [], epilogue: [] } }),
  ]);
  expect(best).toMatchObject({ name: "Éloïse", titles: 1, tally: { won: 2, drawn: 0, lost: 2 } });
});

test("the hall of fame credits a battle to the stand-in who fought it", () => {
  const { players, turns, ...rest } = sampleChronicle();
  const attackers = [{ player: "orcs", standIn: "Basile" }];
  const battles = [{ ...turn.battles[0], attackers, defenders: [{ player: "elves" }], winners: ["orcs"] }];
  const named = players.map((player) => ({ ...player, playedBy: [`${player.id} player`] }));
  const generals = generalsIn([{ ...rest, players: named, turns: [{ ...turn, battles }] }]);
  expect(Object.fromEntries(generals.map(({ name, tally }) => [name, [tally.won, tally.lost]]))).toEqual({
    Basile: [1, 0],
    "orcs player": [0, 0],
    "elves player": [0, 1],
    "dwarfs player": [0, 0],
  });
});

test("a rumour bears its own revelation", () => {
  const truths = heardRumoursOf(sampleChronicle().turns).map(({ revelation }) => revelation?.truth);
  expect(truths).toEqual([false, undefined, undefined]);
});

test("an excerpt skips headings and ends on a whole word", () => {
  const story = [
    { kind: "element", tag: "h2", children: ["Spring"] },
    {
      kind: "element",
      tag: "p",
      children: ["Snow lay ", { kind: "element", tag: "em", children: ["late"] }, ", everywhere."],
    },
  ];
  expect(teaserOf(story, 20)).toBe("Snow lay late…");
});

test("an opening keeps its paragraphs", () => {
  const story = ["Snow lay late.", "Nobody marched at all."].map((text) => ({
    kind: "element",
    tag: "p",
    children: [text],
  }));
  expect(openingOf(story, 32)).toEqual(["Snow lay late.", "Nobody marched…"]);
});

test("a grid has a column for each short figure that most things have, and loses no rule", () => {
  const rule = (path, value) => ({ name: `beasts.${path}`, label: path.replace(".", " › "), value });
  const rules = [rule("imp.cost", "2"), rule("hog.cost", "5"), rule("bat.flies", "yes"), rule("most", "9")];
  const { columns, rows, rest } = matrixOf(rules);
  expect(columns.map(({ label }) => label)).toEqual(["cost"]);
  expect(rows.map(({ label, cells, extras }) => [label, cells[0]?.value, extras[0]?.label])).toEqual([
    ["imp", "2", undefined],
    ["hog", "5", undefined],
    ["bat", undefined, "flies"],
  ]);
  expect(rest).toEqual([rules[3]]);
  expect(matrixOf(rules.slice(1))).toBeUndefined();
});
