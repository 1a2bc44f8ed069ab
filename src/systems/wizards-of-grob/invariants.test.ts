import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf } from "../../core/map/address.ts";
import { Grid } from "../../core/map/grid.ts";
import { axialOf, LAYOUTS } from "../../core/map/layout.ts";
import { stateOf } from "../../testing/campaigns.ts";
import { expectNothingNegative, expectSound } from "../../testing/invariants.ts";
import { playCampaign } from "../../testing/players/wizards-of-grob.ts";
import { encloses, hullOf } from "./territory.ts";

test("in a random contest, the ledger adds up, nothing shares a hex or is negative, and key order is nothing", async () => {
  const contests = fc.record({
    seed: fc.nat(),
    players: fc.integer({ min: 2, max: 6 }),
    columns: fc.constantFrom(undefined, 7),
  });
  const property = fc.asyncProperty(contests, async (contest) => {
    const files = await playCampaign({ ...contest, turns: 5 });
    await expectSound(files, contest.seed);
    const state = await stateOf(files);
    expectNothingNegative(state);
    for (const counters of [Object.values(state.pieces), state.lands]) {
      const hexes = counters.flatMap(({ at }) => at);
      expect(new Set(hexes).size).toBe(hexes.length);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true });
});

test("a hull encloses just the centres that lie in some triangle of its hexes, however flat", async () => {
  const area = (a, b, c) => Math.abs((b.q - a.q) * (c.r - a.r) - (b.r - a.r) * (c.q - a.q));
  const onSegment = (a, b, p) => area(a, b, p) === 0 && (a.q - p.q) * (b.q - p.q) + (a.r - p.r) * (b.r - p.r) <= 0;
  const inTriangle = (a, b, c, p) =>
    area(a, b, c) > 0 ? area(a, b, p) + area(b, c, p) + area(c, a, p) === area(a, b, c) : onSegment(a, b, p);
  const board = Array.from({ length: 36 }, (_, index) => addressOf({ column: index % 6, row: Math.floor(index / 6) }));
  const someHexes = fc.array(fc.constantFrom(...board), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(...LAYOUTS), someHexes, (layout, hexes) => {
    const hull = hullOf({ map: new Grid(layout, board) }, hexes);
    const points = hexes.map((at) => axialOf(at, layout));
    for (const centre of board.map((at) => axialOf(at, layout))) {
      const isInside = points.some((a) => points.some((b) => points.some((c) => inTriangle(a, b, c, centre))));
      expect(encloses(hull, centre)).toBe(isInside);
    }
  });
  await fc.assert(property, { seed: 6 });
});
