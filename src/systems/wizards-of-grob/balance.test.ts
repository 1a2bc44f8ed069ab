import { expect, test } from "vitest";
import { sum } from "../../kit.ts";
import { campaignAt } from "../../node/campaigns/open.ts";
import { campaignOf, stateOf } from "../../testing/campaigns.ts";

/** For each wizard on the default board: how far away the other homes are, and each globe with its flux. */
async function outlooks(wizards: number) {
  const ids = ["red", "blue", "green", "white", "gold", "grey"].slice(0, wizards);
  const files = { "campaign.yaml": `rules: wizards-of-grob\nplayers: { ${ids.map((id) => `${id}: {}`).join(", ")} }` };
  const { grid } = (await campaignAt(campaignOf(files))).map;
  const { players, globes } = await stateOf(files);
  const homes = ids.map((id) => players[id].home);
  return homes.map((home) => ({
    rivals: homes.map((other) => grid.distance(home, other)).sort(),
    globes: Object.entries(globes)
      .map(([at, { flux }]) => [grid.distance(home, at), flux])
      .sort(),
  }));
}

test.each([2, 3, 4, 6])("%i wizards all have the same globes and rivals at the same distances", async (wizards) => {
  const [first, ...others] = await outlooks(wizards);
  expect(first.globes.length).toBeGreaterThan(wizards);
  expect(others).toEqual(Array(wizards - 1).fill(first));
});

test("five wizards cannot sit evenly, but each has within 7% of the average of flux over distance", async () => {
  const draws = (await outlooks(5)).map(({ globes }) => sum(globes.map(([distance, flux]) => flux / distance)));
  for (const draw of draws) expect(Math.abs(draw / (sum(draws) / 5) - 1)).toBeLessThan(0.07);
});
