import { join } from "node:path";
import { expect, test } from "vitest";
import { stateOf } from "../testing/campaigns.ts";
import { readCase } from "../testing/cases.ts";

test.each([
  "mighty-empires/cases/full/long-8-turns.case",
  "mighty-empires/cases/full/winter-dragons.case",
  "mighty-empires/cases/full/winter-revolution.case",
  "planetary-empires/cases/07-levels.case",
])("%s plays the same with names for every id and address", async (path) => {
  const { files } = readCase(join(import.meta.dirname, path));
  const state = await stateOf(files);
  const [players, hexes] = [Object.keys(state.players), Object.keys(state.hexes)];
  const named = { ...files };
  for (const id of players) {
    const entry = new RegExp(`^  ${id}:( *\\{|\\n)`, "m");
    const playedBy = (opening) => (opening === "\n" ? `    played-by: Dear ${id}\n` : ` played-by: Dear ${id},`);
    named["campaign.yaml"] = named["campaign.yaml"].replace(entry, (line, opening) => line + playedBy(opening));
  }
  const bareMap = files["map.yaml"].replace(/^hexes:.*(?:\n .*)*/m, "");
  named["map.yaml"] = `${bareMap}\nhexes: { ${hexes.map((at) => `${at}: Dear ${at}`).join(", ")} }\n`;
  const renamed = (word) => (players.includes(word) || hexes.includes(word) ? `Dear ${word}` : word);
  for (const file of Object.keys(files).filter((name) => name.startsWith("turns/"))) {
    named[file] = files[file].replace(/[\w-]+/g, renamed);
  }
  expect(await stateOf(named)).toEqual(state);
});
