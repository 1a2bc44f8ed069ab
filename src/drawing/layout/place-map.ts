import { groupedBy } from "../../core/basics/collections.ts";
import type { Board, Place } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { FORGETFUL, type Memory } from "../../core/chronicle/memory.ts";
import type { PlaceMap, PlaceSite } from "../../core/map/place-map.ts";
import type { Box } from "../../core/map/point.ts";
import { Topology } from "../../core/map/topology.ts";
import { pairOf, pointOf } from "../geometry/places.ts";
import { boxAround, ORIGIN, plus } from "../geometry/plane.ts";
import { recentlyUsed } from "../recently-used.ts";
import { cardAround, dealt } from "./cards.ts";
import { type Options, type SiteGround, sitesOf } from "./sites.ts";
import { waysOf } from "./ways.ts";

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

/** Round the picture and all the places with their names. It is never a thin strip, nor so small that signs look huge. */
function boxOf({ sites, picture }: SiteGround): Box | undefined {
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

/** A place with nothing to say where it lies, not even a link to one that has, is a card. */
export function laidOut(places: readonly Place[], options: Options): PlaceMap {
  const topology = topologyOf(places);
  const ground = sitesOf(places, topology, options);
  const map = boxOf(ground);
  const loose = topology.ids.filter((id) => !ground.sites.some(({ at }) => at === id));
  const { anchors, tray } = dealt(loose.length, map);
  const cards = loose.map((at, index): PlaceSite => {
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
const layouts = recentlyUsed<string, PlaceMap>(8);

/** Nothing for a map of hexes. All who ask get the same object, so that a build hashes it once and a preview keeps it. */
export function placeMapOf(chronicle: Chronicle, earlier: Memory = FORGETFUL): PlaceMap | undefined {
  const { places, look, turns } = chronicle;
  if (!places?.length) return undefined;
  const board: Board | undefined = turns[0]?.board;
  const options = { picture: board?.picture?.size, isWinding: look !== "night" };
  const layOut = (): PlaceMap => earlier.recall("place map", [places, options] as const, (from) => laidOut(...from));
  const placeMap = placeMaps.get(chronicle) ?? layouts(JSON.stringify([places, options]), layOut);
  placeMaps.set(chronicle, placeMap);
  return placeMap;
}
