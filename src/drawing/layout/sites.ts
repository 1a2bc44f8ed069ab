import { polygonContains } from "d3-polygon";
import polylabel from "polylabel";
import { clamped } from "../../core/basics/numbers.ts";
import type { Place } from "../../core/chronicle/board.ts";
import type { PlaceSite, XY } from "../../core/map/place-map.ts";
import type { Box, Point } from "../../core/map/point.ts";
import type { PlaceId, Topology } from "../../core/map/topology.ts";
import { DISC, type Edge, pairOf, pointOf } from "../geometry/places.ts";
import { boxAround, keyOf, ORIGIN, plus } from "../geometry/plane.ts";
import { arranged, arrangedAmong } from "./arrange.ts";
import { apart, elbowRoom, median, NAME_DROP, SPACING } from "./measures.ts";
import { mended } from "./mend.ts";
import { lattice, provincesAround } from "./provinces.ts";

type Size = Pick<Box, "width" | "height">;

export interface SiteGround {
  readonly sites: readonly PlaceSite[];
  readonly picture: Box | undefined;
}

export interface Options {
  /** In the pixels that `xy` and `outline` count. */
  readonly picture?: Size | undefined;
  /** Whether made-up borders wind, as on land, or run straight, as among stars. */
  readonly isWinding: boolean;
}

/** Where the GM put each place, in their own pixels: a region's sign goes where it has most room. */
const pinsOf = (places: readonly Place[]): [PlaceId, Point][] =>
  places.flatMap(({ at, xy, outline }): [PlaceId, Point][] => {
    const { width, height } = boxAround(outline?.map(pointOf) ?? [], 0);
    const pin = xy ?? (outline && polylabel([outline], Math.max(width, height) / 50 || 1));
    return pin ? [[at, pointOf(pin)]] : [];
  });

/** Units to a pixel: neighbours get their room, unless the map would then be tiny or mostly empty. */
function scaleOf(places: readonly Place[], pins: readonly Point[], picture: Size | undefined): number {
  const { width, height } =
    picture ?? boxAround([...pins, ...places.flatMap(({ outline }) => outline?.map(pointOf) ?? [])], 0);
  const extent = Math.max(width, height) || SPACING;
  const narrowest = picture || places.some(({ outline }) => outline) ? 820 : SPACING;
  return clamped(SPACING / median(elbowRoom(pins)), narrowest / extent, (500 + 240 * Math.sqrt(pins.length)) / extent);
}

/** On whole units, and no two in one spot. */
function distinct(points: readonly Point[]): Point[] {
  const taken = new Set<number>();
  return points.map((point) => {
    let free = pointOf(pairOf(point));
    while (taken.has(keyOf(free))) free = plus(free, { x: 70, y: 10 });
    taken.add(keyOf(free));
    return free;
  });
}

/** Well inside a cell, and clear of its sign and its name. */
function clearingsIn(cell: XY[], anchor: Point): XY[] {
  const corners = cell.map(pointOf);
  const isFree = (spot: Point): boolean =>
    apart(spot, anchor) > 52 &&
    (Math.abs(spot.x - anchor.x) > 70 || Math.abs(spot.y - anchor.y - 56) > 30) &&
    corners.every((corner) => apart(corner, spot) > 24) &&
    polygonContains(cell, [spot.x, spot.y]);
  return lattice(boxAround(corners, 0), 58, 8).filter(isFree).map(pairOf);
}

/** All that is not a card. */
export function sitesOf(places: readonly Place[], topology: Topology, { picture, isWinding }: Options): SiteGround {
  const pixels = pinsOf(places);
  const scale = scaleOf(
    places,
    pixels.map(([, pin]) => pin),
    picture,
  );
  // A name hangs under its sign, so the two together are set in the middle of a region.
  const isFound = (at: PlaceId): number => Number(!places.find((place) => place.at === at)?.xy);
  const pins = new Map(pixels.map(([at, pin]) => [at, plus({ x: 0, y: -NAME_DROP * isFound(at) }, pin, scale)]));
  const isShown = (region: PlaceId[]): boolean =>
    pins.size > 0 || picture ? region.some((id) => pins.has(id)) : region.length > 1;
  const ids = topology.sorted(topology.regions(topology.ids).filter(isShown).flat());
  const box = picture && {
    ...ORIGIN,
    width: Math.round(picture.width * scale),
    height: Math.round(picture.height * scale),
  };
  if (ids.length === 0) return { sites: [], picture: box };

  const points = distinct(pins.size > 0 ? arrangedAmong(ids, topology, pins) : arranged(ids, topology));
  const pointAt = (id: PlaceId): Point => points[ids.indexOf(id)] ?? ORIGIN;
  const outlined = places.filter(({ outline }) => outline);
  const regions = mended(
    outlined.map(({ outline = [] }) => outline.map(([x, y]) => pairOf({ x: x * scale, y: y * scale }))),
  );
  const roads = ids.flatMap((id) =>
    topology.neighbours(id).flatMap((to): Edge[] => (id < to ? [[pointAt(id), pointAt(to)]] : [])),
  );
  // Borders are made up only where the GM drew neither borders nor land.
  const provinces = picture || outlined.length > 0 ? [] : provincesAround(points, roads, isWinding);
  const rooms = elbowRoom(points);
  const sites = ids.map((at, index): PlaceSite => {
    const anchor = pointAt(at);
    const size = Math.round(clamped((rooms[index] ?? 0) / (0.9 * SPACING), 0.6, 1) * 10) / 10;
    const region = regions[outlined.findIndex((place) => place.at === at)];
    const land = region ?? provinces[index];
    return {
      at,
      ...anchor,
      form: region ? "region" : land ? "province" : "point",
      cell: land ?? DISC.map((corner) => pairOf(plus(anchor, corner, size))),
      size,
      touches: topology.neighbours(at),
      clearings: land && !picture && isWinding ? clearingsIn(land, anchor) : [],
    };
  });
  return { sites, picture: box };
}
