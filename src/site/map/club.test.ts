import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { legendOf } from "../../drawing/legend.ts";
import { LABEL } from "../../drawing/place-keys.ts";
import { run, scratch } from "../../testing/campaigns.ts";
import { placesChronicle } from "../../testing/places.ts";

test("a story's map is cropped around a place that it calls by name", async () => {
  const root = scratch({
    "content/isle/campaign.yaml": "rules: club\nplayers:\n  orcs:\n  elves:\n",
    "content/isle/map.yaml": "places:\n  mill: { name: The Old Mill, touches: [ford] }\n  ford:\n",
    "content/isle/turns/1.mdx": '<Map focus="the old mill" />\n',
  });
  expect((await run(root, "build")).code).toBe(0);
  expect(readFileSync(join(root, "dist/isle/turns/1/index.html"), "utf8")).toMatch(
    /Map of the land around the Old Mill/i,
  );
});

test("over a club's own picture, the legend shows no terrain of ours", () => {
  const chronicle = placesChronicle("outlines", 20);
  const { board } = chronicle.turns[3];
  const forest = (picture) =>
    legendOf({ ...chronicle, id: "m", placeMap: placeMapOf(chronicle), board: { ...board, picture } }).find(
      ({ text }) => text === "forest",
    );
  expect(forest(undefined).swatch).not.toBe(LABEL);
  expect(forest({ outdated: [] })).toEqual({ ...forest(undefined), swatch: LABEL });
});
