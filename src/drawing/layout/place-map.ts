import { polygonContains } from "d3-polygon";
import polylabel from "polylabel";
import type { Board, Place } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Pair, PlaceMap, Site } from "../../core/map/place-map.ts";
import type { Point } from "../../core/map/point.ts";
import { type PlaceId, Topology } from "../../core/map/topology.ts";
import { DISC, type Edge, edgeKey, edgesOf, pairOf, pointOf } from "../geometry/places.ts";
import { boxAround, keyOf, ORIGIN, plus } from "../geometry/plane.ts";
import { groupedBy } from "../grouped.ts";
import { memory } from "../memory.ts";
import type { Box } from "../svg.ts";
import { arranged, arrangedAmong } from "./arrange.ts";
import { cardAround, dealt } from "./cards.ts";
import { apart, clamped, elbowRoom, median, NAME_DROP, SPACING } from "./measures.ts";
import { mended } from "./mend.ts";
import { lattice, provincesAround } from "./provinces.ts";

type Size = Pick<Box, "width" | "height">;

function topologyOf(places: readonly Place[]): Topology {
  const links = places.flatMap(({ at, touches }) =>
    touches.flatMap((to) => [
      { from: at, to },
      { from: to, to: at },
    ]),
  );
  const from = groupedBy(links, (link) => (link.from === link.to ? undefined : link.from));
  const ids = places.map(({ at }) => at);
  return new Topology(ids, (id) => [...new Set(from.get(id)?.map(({ to }) => to))]);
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
function clearingsIn(cell: Pair[], anchor: Point): Pair[] {
  const corners = cell.map(pointOf);
  const isFree = (spot: Point): boolean =>
    apart(spot, anchor) > 52 &&
    (Math.abs(spot.x - anchor.x) > 70 || Math.abs(spot.y - anchor.y - 56) > 30) &&
    corners.every((corner) => apart(corner, spot) > 24) &&
    polygonContains(cell, [spot.x, spot.y]);
  return lattice(boxAround(corners, 0), 58, 8).filter(isFree).map(pairOf);
}

/** All that is not a card. */
function sitesOf(places: readonly Place[], topology: Topology, { picture, isWinding }: Options): Ground {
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
  const sites = ids.map((at, index): Site => {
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

/** For each site, the corners of its border with each other site. */
function bordersOf(sites: readonly Site[]): Map<Site, Map<Site, { corner: Point }[]>> {
  const owners = new Map(
    sites.flatMap((site) => edgesOf(site.cell).map(([from, to]) => [edgeKey(from, to), site] as const)),
  );
  return new Map(
    sites.map((site) => {
      const edges = edgesOf(site.cell).map(([corner, to]) => ({ corner, other: owners.get(edgeKey(to, corner)) }));
      return [site, groupedBy(edges, ({ other }) => other)];
    }),
  );
}

function waysOf(sites: readonly Site[]): Pick<PlaceMap, "roads" | "ridges" | "ridged"> {
  const hasLinks = sites.some(({ touches }) => touches.length > 0);
  const roads: [PlaceId, PlaceId][] = [];
  const ridges: Point[] = [];
  const ridged = new Set<PlaceId>();
  for (const [site, borders] of bordersOf(sites)) {
    const beside = site.form === "region" ? [...borders.keys()].map(({ at }) => at) : [];
    for (const to of site.touches) if (site.at < to && !beside.includes(to)) roads.push([site.at, to]);
    for (const [other, edges] of site.form === "province" && hasLinks ? borders : []) {
      if (site.at > other.at || site.touches.includes(other.at)) continue;
      if (edges.length > 1) ridged.add(site.at).add(other.at);
      for (const { corner } of edges.slice(1))
        if (ridges.every((peak) => apart(peak, corner) > 34)) ridges.push(corner);
    }
  }
  return { roads, ridges: ridges.map(pairOf), ridged: [...ridged] };
}

/** Round the picture and all the places with their names. It is never a thin strip, nor so small that signs look huge. */
function boxOf({ sites, picture }: Ground): Box | undefined {
  const cells = sites.flatMap(({ cell }) => cell.map(pointOf));
  const names = sites.flatMap((site) => [
    plus(site, { x: -70, y: -40 }, site.size),
    plus(site, { x: 70, y: 84 }, site.size),
  ]);
  if (picture)
    return boxAround(
      [picture, { x: picture.width, y: picture.height }, ...[...cells, ...names].map(pairOf).map(pointOf)],
      0,
    );
  if (sites.length === 0) return undefined;
  const snug = boxAround([...cells, ...names], 52);
  const width = Math.round(Math.max(snug.width, 720, 0.7 * snug.height));
  const height = Math.round(Math.max(snug.height, 0.55 * width));
  return { ...pointOf(pairOf(plus(snug, { x: snug.width - width, y: snug.height - height }, 0.5))), width, height };
}

interface Ground {
  readonly sites: readonly Site[];
  readonly picture: Box | undefined;
}

interface Options {
  /** In the pixels that `xy` and `outline` count. */
  readonly picture?: Size | undefined;
  /** Whether made-up borders wind, as on land, or run straight, as among stars. */
  readonly isWinding: boolean;
}

/** A place with nothing to say where it lies, not even a link to one that has, is a card. */
export function laidOut(places: readonly Place[], options: Options): PlaceMap {
  const topology = topologyOf(places);
  const ground = sitesOf(places, topology, options);
  const map = boxOf(ground);
  const loose = topology.ids.filter((id) => !ground.sites.some(({ at }) => at === id));
  const { anchors, tray } = dealt(loose.length, map);
  const cards = loose.map((at, index): Site => {
    const anchor = pointOf(pairOf(anchors[index] ?? ORIGIN));
    return {
      at,
      ...anchor,
      form: "card",
      cell: cardAround(anchor),
      size: 1,
      touches: topology.neighbours(at),
      clearings: [],
    };
  });
  return {
    sites: [...ground.sites, ...cards],
    box: map ? { ...map, height: map.height + (cards.length > 0 ? tray.height : 0) } : tray,
    ...waysOf(ground.sites),
    picture: ground.picture,
    tray: cards.length > 0 ? tray : undefined,
  };
}

const placeMaps = new WeakMap<Chronicle, PlaceMap>();
const layouts = memory<string, PlaceMap>(8);

/** Nothing for a map of hexes. All who ask get the same object, so that a build hashes it once and a preview keeps it. */
export function placeMapOf(chronicle: Chronicle): PlaceMap | undefined {
  const { places, look, turns } = chronicle;
  if (!places?.length) return undefined;
  const board: Board | undefined = turns[0]?.board;
  const options = { picture: board?.picture?.size, isWinding: look !== "night" };
  const placeMap =
    placeMaps.get(chronicle) ?? layouts(JSON.stringify([places, options]), () => laidOut(places, options));
  placeMaps.set(chronicle, placeMap);
  return placeMap;
}
