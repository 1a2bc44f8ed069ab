import { known } from "../../core/basics/collections.ts";
import type { Terrain } from "../../core/language/terrains.ts";
import { type Address, cellOf } from "../../core/map/address.ts";
import type { Chance } from "./chance.ts";
import { fieldOf, type Relief, stepsFrom, topShare } from "./relief.ts";

/** What grows on each hex of land: cold in the north, dry in the south, wet and fertile by the rivers. */
export function coverOf(relief: Relief, riverHexes: readonly Address[], chance: Chance): Map<Address, Terrain> {
  const { land, peaks, heights } = relief;
  const cover = new Map<Address, Terrain>(land.ids.map((at) => [at, peaks.has(at) ? "mountain" : "plains"]));
  const spread = (terrain: Terrain, share: number, suits: (at: Address) => number): void => {
    const open = land.ids.filter((at) => cover.get(at) === "plains");
    for (const at of topShare(open, share, suits)) cover.set(at, terrain);
  };
  const [rain, soil] = [fieldOf(2.6, chance), fieldOf(2, chance)];
  const [toRiver, toPeak] = [stepsFrom(land, riverHexes), stepsFrom(land, [...peaks])];
  const watered = (at: Address): number => 1 / (1 + (toRiver.get(at) ?? 9));
  const rows = Math.max(...land.ids.map((at) => cellOf(at).row));
  const south = (at: Address): number => cellOf(at).row / rows;
  spread("tundra", 0.06, (at) => soil(at) * 0.25 - south(at));
  spread("desert", 0.07, (at) => south(at) - rain(at) * 0.5 - watered(at));
  spread("marsh", 0.07, (at) => rain(at) * 0.6 + watered(at) - known(heights, at) * 0.35);
  spread("forest", 0.3, rain);
  spread("hill", 0.16, (at) => soil(at) * 0.4 - known(toPeak, at));
  spread("farmland", 0.28, (at) => watered(at) + soil(at) * 0.4);
  return cover;
}
