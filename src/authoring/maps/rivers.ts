import { known } from "../../core/basics/collections.ts";
import type { Address } from "../../core/map/address.ts";
import { ranked } from "./chance.ts";
import { isShore, type Relief } from "./relief.ts";

const LAND_FOR_A_RIVER = 26;
const SHORTEST = 3;

/** Where each hex's water goes: found by flooding the land from the shore, lowest first, so that no hollow traps it. */
function drainage(relief: Relief, isOpen: (at: Address) => boolean): Map<Address, Address | undefined> {
  const { land, heights } = relief;
  let rising = land.ids.filter((at) => isOpen(at) && isShore(relief, at));
  const outlets = new Map<Address, Address | undefined>(rising.map((at) => [at, undefined]));
  for (let lowest = rising.pop(); lowest; lowest = rising.pop()) {
    const flooded = land.neighbours(lowest).filter((next) => isOpen(next) && !outlets.has(next));
    for (const next of flooded) outlets.set(next, lowest);
    // Water rises in the mountains, and never crosses them.
    rising = ranked([...rising, ...flooded.filter((at) => !relief.peaks.has(at))], (at) => known(heights, at));
  }
  return outlets;
}

/** From the heights to the shore or to another river, source first, through open hexes only. */
export function coursesOf(relief: Relief, isOpen: (at: Address) => boolean): Address[][] {
  const { land, peaks } = relief;
  const outlets = drainage(relief, isOpen);
  const wet = new Set<Address>();
  const courseFrom = (source: Address): Address[] => {
    const course: Address[] = [];
    for (let at: Address | undefined = source; at; at = wet.has(at) ? undefined : outlets.get(at)) course.push(at);
    return course;
  };
  const runsApart = (course: readonly Address[]): boolean =>
    course.length >= SHORTEST && course.slice(0, -2).every((at) => !land.neighbours(at).some((next) => wet.has(next)));
  const courses: Address[][] = [];
  while (courses.length < land.ids.length / LAND_FOR_A_RIVER) {
    const springs = [...outlets.keys()].filter((at) => peaks.has(at));
    const [longest] = ranked(springs.map(courseFrom).filter(runsApart), ({ length }) => length);
    if (!longest) break;
    courses.push(longest);
    for (const at of longest) wet.add(at);
  }
  return courses;
}
