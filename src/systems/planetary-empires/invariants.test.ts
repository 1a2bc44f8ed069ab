import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../core/basics/numbers.ts";
import { entriesOf } from "../../testing/campaigns.ts";
import { expectSound } from "../../testing/invariants.ts";
import { playCampaign } from "../../testing/players/planetary-empires.ts";

function expectSumsToAddUp(turn, hexesAtStart) {
  expect(sum(turn.sides.map((side) => side.total))).toBe(hexesAtStart);
  for (const { kind, working, odds, text } of entriesOf(turn).filter((entry) => entry.working)) {
    expect(text.at(-1)).toContain(`scoring ${sum(working.map(({ amount }) => amount))} `.replace("-", "−"));
    expect(odds).not.toBe(kind === "captured" ? 0 : 1);
  }
  for (const { points, working } of turn.battles.flatMap(({ attackers, defenders }) => [...attackers, ...defenders])) {
    if (working.length > 0) expect(sum(working.map(({ amount }) => amount))).toBe(points);
  }
}

test("in a random campaign, no hex is lost, every sum adds up, no die is wasted and key order is nothing", async () => {
  const campaigns = fc.record({ seed: fc.nat(), players: fc.integer({ min: 2, max: 8 }) });
  const property = fc.asyncProperty(campaigns, async ({ seed, players }) => {
    const files = await playCampaign({ seed, players, turns: 8, columns: 5, rows: 4 });
    const { chronicle, problems } = await expectSound(files, seed);
    const warnings = problems.filter(({ message }) => !JSON.stringify(message).includes("should have a battle"));
    expect(warnings).toEqual([]);
    const hexesAtStart = chronicle.turns[0].board.tiles.filter(({ owner }) => owner).length;
    for (const turn of chronicle.turns) expectSumsToAddUp(turn, hexesAtStart);
  });
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true });
});
