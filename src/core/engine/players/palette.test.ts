import { expect, test } from "vitest";
import { campaignOf, chronicleAt } from "../../../testing/campaigns.ts";
import { COLOURS } from "../../input/fields/colours.ts";
import { LIMITS } from "../../input/limits.ts";

test("no two players share a colour, joiners included, and the first twelve have those with a name", async () => {
  const founders = Array.from({ length: LIMITS.players - 1 }, (_, seat) => `  p${seat}: {}\n`).join("");
  const { chronicle } = await chronicleAt(
    campaignOf({
      "campaign.yaml": `rules: none\nplayers:\n${founders}`,
      "turns/1.yaml": "join:\n  late: {}\n",
    }),
  );
  const colours = chronicle.players.map(({ colour }) => colour);
  expect(new Set(colours).size).toBe(LIMITS.players);
  expect(colours.slice(0, 12)).toEqual(Object.values(COLOURS).map(({ code }) => code));
});
