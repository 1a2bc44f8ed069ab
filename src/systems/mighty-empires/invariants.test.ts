import fc from "fast-check";
import { dump, load } from "js-yaml";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, entriesOf, expectFiguresExplained, stateOf } from "../../testing/campaigns.ts";
import { Chance } from "../../testing/chance.ts";
import { playCampaign } from "../../testing/players/mighty-empires.ts";

const numbersIn = (value) =>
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

function reordered(files, chance) {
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

test("in a random campaign, the ledger adds up, owners change by events, nothing is negative and key order is nothing", async () => {
  const campaigns = fc.record({ seed: fc.nat(), players: fc.integer({ min: 2, max: 6 }) });
  const property = fc.asyncProperty(campaigns, async ({ seed, players }) => {
    const files = await playCampaign({ seed, players, turns: 6, columns: 7, rows: 4 });
    const { chronicle } = await chronicleAt(campaignOf(files));
    expectFiguresExplained(chronicle);
    expectEveryOwnerExplained(chronicle);
    expect(
      Math.min(
        ...numbersIn([
          await stateOf(files),
          chronicle.turns.map(({ standings }) => standings.map(({ figures }) => figures)),
        ]),
      ),
    ).toBeGreaterThanOrEqual(0);
    expect((await chronicleAt(campaignOf(reordered(files, new Chance(seed))))).chronicle).toEqual(chronicle);
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true });
});
