import { polygonArea, polygonContains } from "d3-polygon";
import { groupedBy, remembered } from "../../core/basics/collections.ts";
import type { PlaceMap, PlaceSite, XY } from "../../core/map/place-map.ts";
import type { Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import type { Geometry } from "./geometry.ts";
import { gap, keyOf, ORIGIN, plus, pointAround } from "./plane.ts";

export const pointOf = ([x, y]: XY): Point => ({ x, y });
export const pairOf = ({ x, y }: Point): XY => [Math.round(x), Math.round(y)];

export type Edge = readonly [from: Point, to: Point];

export const edgesOf = (cell: readonly XY[]): Edge[] =>
  cell.map(pointOf).map((corner, index, ring) => [corner, pointAround(ring, index + 1)]);

const edgeKey = (from: Point, to: Point): string => `${keyOf(from)} ${keyOf(to)}`;

/** An edge of a cell, and the sites beyond it: an edge that two cells share runs once each way. */
interface Side {
  readonly edge: Edge;
  readonly beyond: readonly PlaceSite[];
}

export function sidesOf(sites: readonly PlaceSite[]): Map<PlaceSite, Side[]> {
  const owned = sites.flatMap((site) => edgesOf(site.cell).map((edge) => ({ site, edge })));
  const owners = groupedBy(owned, ({ edge }) => edgeKey(...edge));
  const sideOf = (edge: Edge): Side => ({
    edge,
    beyond: owners.get(edgeKey(edge[1], edge[0]))?.map(({ site }) => site) ?? [],
  });
  return new Map(sites.map((site) => [site, edgesOf(site.cell).map(sideOf)]));
}

/** Joins up the edges that have none of these sites beyond them. */
function ringsAround(sites: ReadonlySet<PlaceSite>, sides: ReadonlyMap<PlaceSite, readonly Side[]>): Point[][] {
  const outer = [...sites]
    .flatMap((site) => sides.get(site)?.filter(({ beyond }) => !beyond.some((other) => sites.has(other))) ?? [])
    .map(({ edge }) => edge);
  const ways = groupedBy(outer, ([from]) => keyOf(from));
  const onFrom = (corner: Point): Point | undefined => ways.get(keyOf(corner))?.pop()?.[1];
  return outer.flatMap(([start]) => {
    const ring: Point[] = [];
    for (let corner = onFrom(start); corner; corner = onFrom(corner)) ring.push(corner);
    return ring.length > 2 ? [ring] : [];
  });
}

const least = (sites: readonly PlaceSite[], costOf: (site: PlaceSite) => number): PlaceSite | undefined =>
  [...sites].sort((a, b) => costOf(a) - costOf(b))[0];

/** A finger may miss a place by this much. */
const NEAR = 70;

function geometryAmong(sites: readonly PlaceSite[]): Geometry {
  const byId = new Map(sites.map((site) => [site.at, site]));
  let sides: Map<PlaceSite, Side[]> | undefined;
  function anchor(id: PlaceId): Point {
    const { x, y } = byId.get(id) ?? ORIGIN;
    return { x, y };
  }
  return {
    nameWidth: 168,
    anchor,
    outline(ids) {
      sides ??= sidesOf(sites);
      return ringsAround(new Set(ids.flatMap((id) => byId.get(id) ?? [])), sides);
    },
    bordering: (id) => [...(byId.get(id)?.touches ?? [])],
    hit(point, slack = 0) {
      const under = sites.filter(({ cell }) => polygonContains(cell, [point.x, point.y]));
      const near = sites.filter((site) => gap(site, point) < NEAR + slack);
      // A town inside a region is found before the region.
      return (least(under, ({ cell }) => Math.abs(polygonArea(cell))) ?? least(near, (site) => gap(site, point)))?.at;
    },
    step(from, direction) {
      const way = (site: PlaceSite): Point => plus(site, anchor(from), -1);
      const along = (site: PlaceSite): number => way(site).x * direction.x + way(site).y * direction.y;
      const aside = (site: PlaceSite): number => Math.abs(way(site).x * direction.y - way(site).y * direction.x);
      const ahead = sites.filter((site) => along(site) > aside(site) / 3);
      return least(ahead, (site) => along(site) + 2 * aside(site))?.at ?? from;
    },
  };
}

/** One for all the turns, since only the holders change. */
export const placeGeometry = remembered(({ sites }: PlaceMap): Geometry => geometryAmong(sites));

// biome-ignore format: points read best in a row
const QUARTER: readonly XY[] = [[52, 0], [50, 13], [45, 26], [37, 37], [26, 45], [13, 50]];
/** The cell of a place that is only a point, from its anchor. */
export const DISC: readonly Point[] = [
  ...QUARTER.map(([x, y]) => ({ x, y })),
  ...QUARTER.map(([x, y]) => ({ x: -y, y: x })),
  ...QUARTER.map(([x, y]) => ({ x: -x, y: -y })),
  ...QUARTER.map(([x, y]) => ({ x: y, y: -x })),
];
