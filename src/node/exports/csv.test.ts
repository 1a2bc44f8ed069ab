import { expect, test } from "vitest";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { battlesCsv, eventsCsv, standingsCsv } from "./csv.ts";

function rowFor(name, gold = -5, language = "en") {
  const { players, turns, ...rest } = sampleChronicle({ language });
  const turn = { ...turns[1], standings: [{ player: "x", rank: 1, moved: 0, figures: { gold } }] };
  const figures = [{ key: "gold", label: "Gold", ledger: true }];
  return standingsCsv({ ...rest, figures, players: [{ ...players[0], id: "x", name, playedBy: [] }], turns: [turn] });
}

test.each([
  ["Les Nains", "Les Nains"],
  ['The "Red", Fangs', '"The ""Red"", Fangs"'],
  ["=1+1", "'=1+1"],
  ["  @SUM(A1)", "'  @SUM(A1)"],
  ["-2", "'-2"],
  ["Orcs;+1", `"Orcs;'+1"`],
  ["Orcs\n=1", `"Orcs\n'=1"`],
])("%j stays text, and numbers stay numbers", (name, cell) => {
  expect(rowFor(name)).toBe(`\uFEFFTurn,Rank,Realm,Played by,Gold\r\n1,1,${cell},,-5\r\n`);
});

test("battles and events have a row each, under headings in the campaign's language", () => {
  const chronicle = sampleChronicle({ language: "fr" });
  const [battles, events] = [battlesCsv, eventsCsv].map((write) => write(chronicle).trim().split("\r\n"));
  expect(battles[0]).toBe("Tour;Bataille;Date;Hexagone;Attaquants;Défenseurs;Vainqueurs;Résultat;Camps;Score");
  expect(battles).toHaveLength(1 + chronicle.turns.flatMap((turn) => turn.battles).length);
  expect(events).toHaveLength(1 + chronicle.turns.flatMap((turn) => turn.chapters.flatMap((c) => c.entries)).length);
});

test.each([
  ["en", 64 / 3, "1,1,Orcs,,21.33"],
  ["fr", 64 / 3, "1;1;Orcs;;21,33"],
  ["fr", -0.5, "1;1;Orcs;;-0,5"],
])("in %s, %d is a short number to the local Excel", (language, gold, row) => {
  expect(rowFor("Orcs", gold, language).split("\r\n")[1]).toBe(row);
});

test("on a map of places, a battle is at a place, by its name", () => {
  const chronicle = sampleChronicle({ turns: 1, places: [] });
  chronicle.turns[1].battles[0].at = "B1";
  expect(battlesCsv(chronicle)).toMatch(/,Date,Place,.*\r\n.*,Château-Gué,/);
});
