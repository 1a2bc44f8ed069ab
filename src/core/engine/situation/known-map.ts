import type { River } from "../../chronicle/board.ts";
import type { CampaignMap } from "../../input/map/map.ts";
import { things } from "../../input/messages/values.ts";
import { Spelling } from "../../input/words/spelling.ts";
import { Grid } from "../../map/grid.ts";
import { type PlaceId, Topology } from "../../map/topology.ts";
import type { Turn } from "../turn.ts";
import type { World } from "../world.ts";

/** What the site's own map shows, besides the land. */
export interface KnownMap extends Pick<CampaignMap, "shape" | "places" | "names" | "features" | "rivers"> {
  readonly isOwn: boolean;
  /** How places touch, where no layout of hexes says so. */
  readonly links: ReadonlyMap<PlaceId, readonly PlaceId[]> | undefined;
}

export function visibleStretches(rivers: readonly River[], isKnown: (at: PlaceId) => boolean): River[] {
  return rivers.flatMap(({ name, hexes }) => {
    const stretches: PlaceId[][] = [[]];
    for (const at of hexes) {
      if (isKnown(at)) stretches.at(-1)?.push(at);
      else stretches.push([]);
    }
    return stretches.filter(({ length }) => length > 0).map((stretch) => ({ name, hexes: stretch }));
  });
}

export function knownMapOf(turn: Turn): KnownMap {
  const { map, hasOwnMap } = turn.campaign;
  const { grid, shape, places } = map;
  const isKnown = (at: PlaceId): boolean => turn.system.view.terrainOf(turn, turn.hex(at)) !== "fog";
  return {
    isOwn: hasOwnMap,
    shape,
    places,
    links: shape.layout ? undefined : new Map(grid.ids.map((at) => [at, [...grid.neighbours(at)]])),
    names: new Map([...map.names].filter(([at]) => isKnown(at))),
    features: new Map([...map.features].filter(([at]) => isKnown(at))),
    rivers: visibleStretches(map.rivers, isKnown),
  };
}

export function mapFrom(known: KnownMap, { land }: World<unknown>): CampaignMap {
  const { shape, links, names, rivers } = known;
  const ids = [...land.keys()];
  return {
    ...known,
    grid: shape.layout ? new Grid(shape.layout, ids) : new Topology(ids, (at) => links?.get(at) ?? []),
    terrain: new Map(Array.from(land, ([at, { terrain }]) => [at, terrain])),
    riverHexes: new Set(rivers.flatMap(({ hexes }) => hexes)),
    addresses: new Spelling(things.hex, ids, undefined, (at) => [names.get(at) ?? at]),
  };
}
