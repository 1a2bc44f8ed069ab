import { groupedBy } from "../../core/basics/collections.ts";
import type { PlaceMap, PlaceSite } from "../../core/map/place-map.ts";
import type { Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { pairOf, sidesOf } from "../geometry/places.ts";
import { apart } from "./measures.ts";

/** The roads between places, and the mountains where there are none. */
export function waysOf(sites: readonly PlaceSite[]): Pick<PlaceMap, "roads" | "ridges" | "ridged"> {
  const hasLinks = sites.some(({ touches }) => touches.length > 0);
  const roads: [PlaceId, PlaceId][] = [];
  const ridges: Point[] = [];
  const ridged = new Set<PlaceId>();
  for (const [site, sides] of sidesOf(sites)) {
    const borders = groupedBy(sides, ({ beyond }) => beyond.at(-1));
    const beside = site.form === "region" ? [...borders.keys()].map(({ at }) => at) : [];
    for (const to of site.touches) if (site.at < to && !beside.includes(to)) roads.push([site.at, to]);
    for (const [other, edges] of site.form === "province" && hasLinks ? borders : []) {
      if (site.at > other.at || site.touches.includes(other.at)) continue;
      if (edges.length > 1) ridged.add(site.at).add(other.at);
      for (const [corner] of edges.slice(1).map(({ edge }) => edge))
        if (ridges.every((peak) => apart(peak, corner) > 34)) ridges.push(corner);
    }
  }
  return { roads, ridges: ridges.map(pairOf), ridged: [...ridged] };
}
