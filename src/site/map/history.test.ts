import { expect, test } from "vitest";
import { boardOf, PLAYERS, realmsBoard } from "../../testing/boards.ts";
import { describeHex } from "./gazetteer.ts";
import { packed, unpacked } from "./history.ts";
import { realmItems } from "./legend.ts";

const historyOf = (boards, rest = {}) => ({
  look: "parchment",
  language: "en",
  players: PLAYERS,
  costs: [],
  moments: boards.map((board, turn) => ({ turn, board, news: [] })),
  ...rest,
});
const hex = (tile, ...labels) => ({
  ...boardOf(1, 1, () => ({ terrain: "forest", ...tile })),
  markers: labels.map((label) => ({ at: "A1", icon: label.toLowerCase(), label })),
});
const boards = [
  hex({ terrain: "fog" }),
  hex({ owner: "orcs" }, "Castle"),
  hex({ owner: "orcs" }, "Castle", "Army"),
  hex({ owner: "elves" }, "Castle", "Battle"),
  hex({ name: "<Wood>", yields: "10 gold" }, "Battle"),
];

function account(history, turn, realm) {
  const html = describeHex(history, { at: "A1", moment: history.moments[turn], realm, turnLink: "turns/#/" });
  return html
    .replace(/<\/dt>/g, ":")
    .replace(/<\/(p|dd)>/g, "|")
    .replace(/<[^>]+>/g, "")
    .replace(/: /g, ":");
}

test("a history survives packing, wherever it is cut in two", () => {
  const teams = [{ id: "league", players: ["orcs"] }];
  const { moments } = historyOf([...boards, { ...boards[0], changed: ["A1"], teams }, boards[0]]);
  const expected = moments.map((moment, turn) =>
    turn === 6 ? { ...moment, board: { ...moment.board, teams: [] } } : moment,
  );
  for (let cut = 1; cut < moments.length; cut++) {
    const spans = [packed(moments.slice(0, cut)), packed(moments.slice(cut), moments[cut - 1].board)];
    expect(unpacked(JSON.parse(JSON.stringify(spans)).flat())).toEqual(expected);
  }
});

test("a turn in which nothing changes adds a few bytes, whatever the size of the map", () => {
  expect(JSON.stringify(packed(historyOf([realmsBoard()]).moments, realmsBoard())).length).toBeLessThan(50);
});

test("a hex tells its history, latest first, without passing armies", () => {
  expect(account(historyOf(boards), 4)).toBe(
    "&#60;Wood&#62; A1|Terrain:Forest|Held by:Nobody|Yields:10 gold|Here:Battle|History:Turn 4 Lost by Avelorn · Battle|Turn 3 Passes to Avelorn · Battle|Turn 1 Forest · Passes to Da Red Fangz · Castle|",
  );
});

test("an earlier turn tells nothing of later ones", () => {
  expect(account(historyOf(boards), 0)).toBe("A1|Terrain:Unexplored|Held by:Nobody|");
});

test("a cost is told to its own realm, on the latest turn only", () => {
  const history = historyOf(boards, {
    costs: ["3 points", "1 supply"].map((text) => ({ at: "A1", player: "elves", text })),
  });
  expect(account(history, 4, "elves")).toContain("Cost to Avelorn:3 points|1 supply|");
  expect(account(history, 4, "orcs") + account(history, 3, "elves")).not.toContain("3 points");
});

test("a sentence is told once, and a change of hands that no line tells is added", () => {
  const text = "A storm broke.";
  const storm = { kind: "flooded", hexes: ["A1"], label: text };
  const history = historyOf([hex({ owner: "orcs" }), { ...hex({ owner: "elves" }), areas: [storm, storm] }]);
  history.moments[1].news = [{ text, hexes: ["A1"] }];
  expect(account(history, 1)).toContain("Avelorn|History:Turn 1 A storm broke.|Passes to Avelorn|");
});

test("in Grob, a hex is held by whoever raised its land, or else by the territory that it lies in", () => {
  const territory = { kind: "territory", hexes: ["A1", "A3"], player: "orcs", label: "Their territory" };
  const forest = { kind: "claimed", hexes: ["A1"], player: "elves", label: "A forest" };
  const land = boardOf(1, 3, () => ({ terrain: "forest" }));
  const history = historyOf([[territory], [territory, forest]].map((areas) => ({ ...land, areas })));
  expect(account(history, 0)).toContain("Held by:Da Red Fangz|Here");
  expect(account(history, 1)).toContain("Held by:Avelorn|Here");
  expect(realmItems({ ...history, id: "m", board: history.moments[0].board })).toContain(
    '"@orcs" data-hexes="A1 A2 A3"',
  );
});
