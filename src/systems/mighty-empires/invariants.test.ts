import fc from "fast-check";
import { test } from "vitest";
import { stateOf } from "../../testing/campaigns.ts";
import { expectNothingNegative, expectSound } from "../../testing/invariants.ts";
import { playCampaign } from "../../testing/players/mighty-empires.ts";

test("in a random campaign, the ledger adds up, owners change by events, nothing is negative and key order is nothing", async () => {
  const campaigns = fc.record({ seed: fc.nat(), players: fc.integer({ min: 2, max: 6 }) });
  const property = fc.asyncProperty(campaigns, async ({ seed, players }) => {
    const files = await playCampaign({ seed, players, turns: 6, columns: 7, rows: 4 });
    await expectSound(files, seed);
    expectNothingNegative(await stateOf(files));
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
});
