import { groupedBy } from "../core/basics/collections.ts";
import type { Terrain } from "../core/chronicle/vocabulary.ts";
import { ORIGIN } from "./geometry/plane.ts";
import { framed, type Unworded } from "./key.ts";
import { roadPaints } from "./layers/places/ground.ts";
import { halo } from "./layers/places/holdings.ts";
import { relief } from "./layers/relief.ts";
import { shareRing } from "./layers/shares.ts";
import { says } from "./messages.ts";
import { ink } from "./palette.ts";
import { type DrawnTile, Sheet } from "./sheet.ts";
import { circle, fill, shape, stroke } from "./svg.ts";

const onPaper = (markup: string, reach: number): string =>
  framed(
    `<g fill="none" stroke-linejoin="round">${shape(circle(ORIGIN, reach), fill(ink("paper")))}${markup}</g>`,
    reach,
  );

/** On a sheet of its own, since the map may not have drawn this motif. */
function terrainSwatch({ board, placeMap, look, id }: Sheet, place: DrawnTile, name: string): string {
  const sheet = new Sheet({ board, placeMap, players: [], look, id: `${id}-key-${name}` });
  return onPaper(sheet.layered(relief(sheet, [{ ...place, ...ORIGIN }])), 56);
}

/** For a key that has no sign on the map. */
export const LABEL = onPaper(
  shape("M-15 1l15-15h13v13l-15 15zM6-7h.1", `${stroke(ink("pen"), 2.6)} stroke-linecap="round"`),
  24,
);

/**
 * A tag lights the places that have it. The first whose places are all of one terrain has that for its sign,
 * unless the club's own picture stands for the land.
 */
function tagKeys(sheet: Sheet): Unworded[] {
  const tagged = [...sheet.all.values()].flatMap((place) => (place.tags ?? []).map((tag) => ({ tag, place })));
  const drawn = new Set<Terrain>(["plains"]);
  return Array.from(
    groupedBy(tagged, ({ tag }) => tag),
    ([tag, group], index) => {
      const [{ place }] = group;
      const isTerrain =
        !sheet.board.picture &&
        !drawn.has(place.terrain) &&
        group.every((each) => each.place.terrain === place.terrain);
      if (isTerrain) drawn.add(place.terrain);
      const swatch = isTerrain ? terrainSwatch(sheet, place, `tag${index}`) : LABEL;
      return { swatch, text: tag, hexes: group.map((each) => each.place.at) };
    },
  );
}

function sharesKey(sheet: Sheet): Unworded {
  const shared = [...sheet.all.values()].filter(({ shares }) => shares);
  const sample = shared.find(({ shares = [] }) => shares.length > 1) ?? shared[0];
  const ring = sample ? shareRing(sheet, { ...sample, ...ORIGIN }, 36, 16) : "";
  return { swatch: onPaper(ring, 50), text: says.shares(), hexes: shared.map(({ at }) => at) };
}

function wayKeys(sheet: Sheet): Unworded[] {
  const { roads = [], ridges = [], ridged = [] } = sheet.placeMap ?? {};
  const road = roadPaints(sheet).map((paint) => shape("M-20 12l40-24", paint));
  const isSky = sheet.look === "night";
  const peaks = (): string => terrainSwatch(sheet, { at: "", terrain: "mountain", ...ORIGIN }, "ridge");
  return [
    { swatch: onPaper(road.join(""), 24), text: isSky ? says.lane() : says.road(), hexes: roads.flat() },
    ...(isSky || sheet.board.picture || ridges.length === 0
      ? []
      : [{ swatch: peaks(), text: says.ridge(), hexes: ridged }]),
  ];
}

/** The signs of a club's own campaign. */
export const placeLegend = (sheet: Sheet): Unworded[] => [...tagKeys(sheet), ...wayKeys(sheet), sharesKey(sheet)];

export const gildingKey = ({ board }: Sheet): Unworded => ({
  swatch: onPaper(halo({ x: 0, y: 6 }, 32), 48),
  text: says.changed(),
  hexes: board.changed,
});
