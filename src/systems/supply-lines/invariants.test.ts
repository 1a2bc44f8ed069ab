import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf, stateOf } from "../../testing/campaigns.ts";
import { expectNothingNegative, expectSound } from "../../testing/invariants.ts";
import { playCampaign } from "../../testing/players/supply-lines.ts";

/** Each turn's account opens with what the last one closed on. */
function expectAccountsToChain(dispatches) {
  const closing = new Map();
  for (const { player, tables } of dispatches) {
    for (const { title, rows } of tables.filter(({ title }) => /^(The bank|Crowns)/.test(title))) {
      const balances = rows.map((row) => row[2]);
      expect(balances[0]).toBe(closing.get(player + title) ?? balances[0]);
      expectNothingNegative(balances);
      closing.set(player + title, balances.at(-1));
    }
  }
  expect(closing.size).toBeGreaterThan(0);
}

test("in a random campaign, figures and accounts add up, nothing is negative and key order is nothing", async () => {
  const seen = new Set();
  const campaigns = fc.record({ seed: fc.nat(), players: fc.integer({ min: 2, max: 5 }) });
  const property = fc.asyncProperty(campaigns, async ({ seed, players }) => {
    const files = await playCampaign({ seed, players, turns: 8, columns: 6, rows: 3 });
    const options = { dispatchesFor: () => true, withoutStories: true };
    const { chronicle, dispatches, problems } = await expectSound(files, seed, options);
    expect(problems).toEqual([]);
    expectAccountsToChain(dispatches);
    expectNothingNegative(await stateOf(files));
    for (const { kind } of [...chronicle.turns, ...dispatches].flatMap(entriesOf)) seen.add(kind);
  });
  await fc.assert(property, { seed: 3, numRuns: Number(process.env.RUNS ?? 10), endOnFailure: true });
  const kinds = ["explored", "taken", "beat", "withdrew", "merged", "deserted", "spied", "raised", "granted"];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});
