import { expect, test } from "vitest";
import { boardOf, PLAYERS, realmsBoard } from "../../testing/boards.ts";
import { describeHex } from "./gazetteer.ts";
import { historyScript, packed, unpacked } from "./history.ts";

const historyOf = (boards, rest = {}) => ({
  look: "parchment",
  language: "en",
  players: PLAYERS,
  costs: [],
  moments: boards.map((board, turn) => ({ turn, board })),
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

test("a history survives packing", () => {
  const history = historyOf([...boards, { ...boards[0], changed: ["A1"] }, boards[0]]);
  expect(unpacked(JSON.parse(JSON.stringify(packed(history))))).toEqual(history);
});

test("a turn in which nothing changes adds a few bytes, whatever the size of the map", () => {
  const size = (turns) => historyScript(historyOf(Array.from({ length: turns }, () => realmsBoard()))).length;
  expect((size(101) - size(1)) / 100).toBeLessThan(50);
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
  const history = historyOf(boards, { costs: [{ at: "A1", player: "elves", text: "3 points" }] });
  expect(account(history, 4, "elves")).toContain("Cost to Avelorn:3 points");
  expect(account(history, 4, "orcs") + account(history, 3, "elves")).not.toContain("3 points");
});
