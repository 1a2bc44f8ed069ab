import { expect, test } from "vitest";
import { readMap } from "../../core/input/map/map.ts";
import { spellingOf } from "../../core/input/words/spelling.ts";
import { plainOf } from "../../core/input/yaml/node.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { allRules, rulesAmong } from "../../node/campaigns/starting/starters.ts";
import { newCampaign } from "../init/campaign.ts";

/** Average yields, as the rulebooks give them. */
const YIELDS = {
  "mighty-empires": (terrain, isRiver) =>
    terrain === "mountain" ? 0 : isRiver ? 70 : ({ farmland: 70, plains: 35, forest: 35 }[terrain] ?? 17.5),
  "supply-lines": (terrain) => ({ village: 2, valley: 1, river: 1 })[terrain] ?? 0,
  "planetary-empires": () => 1,
  none: () => 1,
};
const SEEDS = Number(process.env.MAP_SEEDS ?? 1);
const SIZES = ["small", "medium", "large"] as const;

function stepsFrom(start, map) {
  const steps = new Map();
  for (const [at, from] of map.grid.reach(start, (hex) => map.terrain.get(hex) !== "sea"))
    steps.set(at, from ? steps.get(from) + 1 : 0);
  return steps;
}

function expectEven(figures) {
  const mean = figures.reduce((a, b) => a + b) / figures.length;
  for (const figure of figures) expect(Math.abs(figure / mean - 1)).toBeLessThan(0.1001);
}

const cases = Object.keys(YIELDS).flatMap((id) =>
  Array.from({ length: 11 * SEEDS }, (_, seed) => ({ id, seed, players: 2 + (seed % 11), size: SIZES[seed % 3] })),
);

test.each(cases)("$id, $players players, $size, seed $seed: a fair country", async ({ id, seed, players, size }) => {
  const rules = rulesAmong(await allRules(), id);
  const { files } = newCampaign({
    rules,
    language: "en",
    title: "",
    players: Array(players).fill(undefined),
    size,
    seed,
  });
  const nodeOf = (path) => parseYaml({ path, text: files[path] });
  const map = readMap(nodeOf("map.yaml"), spellingOf("", rules.system.terrains));
  const homes = Object.values(plainOf(nodeOf("campaign.yaml")).players).map(({ capital, hexes }) =>
    capital ? [capital, ...hexes] : hexes,
  );
  const worth = (at) => YIELDS[id](map.terrain.get(at), map.riverHexes.has(at));
  const makeUp = (home) => home.map((at) => `${map.terrain.get(at)} ${worth(at)}`).sort();
  expect(new Set(homes.flat()).size).toBe(players * homes[0].length);
  for (const home of homes) {
    expect(makeUp(home)).toEqual(makeUp(homes[0]));
    expect(map.grid.regions(home)).toHaveLength(1);
  }

  const land = map.grid.ids.filter((at) => map.terrain.get(at) !== "sea");
  expect(map.grid.regions(land)).toHaveLength(1);
  const steps = homes.map(([capital]) => stepsFrom(capital, map));
  const share = (own, at) => {
    const nearest = steps.filter((other) => other.get(at) <= Math.min(...steps.map((any) => any.get(at))));
    return nearest.includes(own) ? 1 / nearest.length : 0;
  };
  expectEven(steps.map((own) => land.reduce((total, at) => total + share(own, at), 0)));
  expectEven(steps.map((own) => land.reduce((total, at) => total + share(own, at) * worth(at), 0)));

  expect(map.rivers.length).toBeGreaterThan(0);
  for (const river of map.rivers) {
    const mouth = river.hexes.at(-1);
    const isOnShore = map.grid.neighbours(mouth).filter((at) => land.includes(at)).length < 6;
    expect(isOnShore || map.rivers.some((other) => other !== river && other.hexes.includes(mouth))).toBe(true);
  }
});
