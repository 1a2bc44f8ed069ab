import { dump, load } from "js-yaml";
import { expect } from "vitest";
import { campaignOf, chronicleAt, entriesOf, expectFiguresExplained } from "./campaigns.ts";
import { Chance } from "./chance.ts";

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

export function expectNothingNegative(value) {
  expect(Math.min(...numbersIn(value))).toBeGreaterThanOrEqual(0);
}

function withKeysShuffled(value, chance) {
  if (Array.isArray(value)) return value.map((item) => withKeysShuffled(item, chance));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    chance.shuffled(Object.entries(value)).map(([key, inner]) => [key, withKeysShuffled(inner, chance)]),
  );
}

export function reordered(files, chance) {
  const reorder = (text) =>
    text.replace(/^---\n(.*?)---\n/s, (_, keys) => `---\n${dump(withKeysShuffled(load(keys), chance))}---\n`);
  return Object.fromEntries(
    Object.entries(files).map(([file, text]) => [file, file.startsWith("turns/") ? reorder(text) : text]),
  );
}

function expectEveryOwnerExplained({ turns }) {
  for (const turn of turns.slice(1)) {
    const moved = turn.board.tiles.filter(
      ({ owner }, index) => owner !== turns[turn.number - 1].board.tiles[index].owner,
    );
    for (const { at, owner } of moved) {
      const gains = entriesOf(turn)
        .filter(({ hexes }) => hexes?.includes(at))
        .flatMap(({ changes = [] }) => changes);
      expect(gains).toContainEqual({ player: owner, figure: "hexes", by: 1 });
    }
  }
}

/** What holds under any rules: events explain every figure and owner, and the order of keys is nothing. */
export async function expectSound(files, seed: number, options = {}) {
  const written = await chronicleAt(campaignOf(files), options);
  expectFiguresExplained(written.chronicle);
  expectEveryOwnerExplained(written.chronicle);
  expectNothingNegative(written.chronicle.turns.map(({ standings }) => standings.map(({ figures }) => figures)));
  const again = await chronicleAt(campaignOf(reordered(files, new Chance(seed))), options);
  expect([again.chronicle, again.dispatches]).toEqual([written.chronicle, written.dispatches]);
  return written;
}
