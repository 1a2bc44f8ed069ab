import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, expectFiguresExplained, stateOf } from "../../testing/campaigns.ts";
import { Chance } from "../../testing/chance.ts";
import { expectEveryOwnerExplained, numbersIn, reordered } from "../../testing/invariants.ts";
import { playCampaign } from "../../testing/players/mighty-empires.ts";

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
