import type { CampaignMap } from "../input/map/map.ts";
import type { Layout } from "../map/layout.ts";
import { type PlaceId, Topology } from "../map/topology.ts";

/** A campaign's map as rules know it: how its places touch, their names, and the rivers. */
export interface RulesMap extends Topology, Pick<CampaignMap, "names" | "features" | "rivers" | "riverHexes"> {
  /** False for a system's own board. */
  readonly isOwn: boolean;
  /** False for a map of places. */
  readonly hasHexes: boolean;
  /** Only for a rule that counts in coordinates. */
  readonly layout: Layout;
  /** A place, however it was typed. */
  find(typed: string): PlaceId | undefined;
}

const made = new WeakMap<CampaignMap, RulesMap>();

export function rulesMapOf(map: CampaignMap, isOwn: boolean): RulesMap {
  const { grid, shape, names, features, rivers, riverHexes, addresses } = map;
  const found =
    made.get(map) ??
    Object.assign(new Topology(grid.ids, (id) => grid.neighbours(id)), {
      names,
      features,
      rivers,
      riverHexes,
      isOwn,
      hasHexes: map.places === undefined,
      layout: shape.layout ?? "flat-even",
      distance: (from: PlaceId, to: PlaceId) => grid.distance(from, to),
      find: (typed: string) => addresses.find(typed),
    });
  made.set(map, found);
  return found;
}
