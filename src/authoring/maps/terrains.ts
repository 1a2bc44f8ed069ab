import type { Terrain } from "../../core/language/terrains.ts";

/** What stands in for a terrain in rules that lack it, best first. */
const STAND_INS: Partial<Record<Terrain, readonly Terrain[]>> = {
  marsh: ["river"],
  river: ["farmland", "marsh"],
  sea: ["river", "marsh"],
  farmland: ["village"],
  desert: ["wasteland"],
  tundra: ["wasteland", "desert"],
  wasteland: ["desert"],
  ruins: ["wasteland", "fortress"],
  fortress: ["defence-line"],
  "defence-line": ["fortress"],
  village: ["farmland", "ruins"],
};

/** The nearest that a rule system has. */
export function terrainAmong(known: readonly string[], terrain: Terrain = "plains"): string {
  const wishes = [terrain, ...(STAND_INS[terrain] ?? []), "plains", "valley"];
  return wishes.find((wish) => known.includes(wish)) ?? (known[0] as string);
}
