import { dump, load } from "js-yaml";
import { expect } from "vitest";
import { entriesOf } from "./campaigns.ts";

export const numbersIn = (value) =>
  typeof value === "object" && value
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === "number"
      ? [value]
      : [];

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

export function expectEveryOwnerExplained({ turns }) {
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
