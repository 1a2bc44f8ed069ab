import { groupedBy } from "../../../core/basics/collections.ts";
import type { Terrain } from "../../../core/chronicle/vocabulary.ts";
import type { PlaceMap } from "../../../core/map/place-map.ts";
import type { Point } from "../../../core/map/point.ts";
import { pointOf } from "../../geometry/places.ts";
import { border, gap, heading, noise, ORIGIN, plus, rightOf } from "../../geometry/plane.ts";
import { ink } from "../../palette.ts";
import type { DrawnTile, Sheet } from "../../sheet.ts";
import { between, curve, fill, moveTo, placed, rect, shape, stroke } from "../../svg.ts";
import { backdrop } from "../backdrop.ts";
import { compass, frame, paper, patina } from "../paper.ts";
import { GROUNDS, relief } from "../relief.ts";
import { type PlacedTile, placedTilesOf } from "./seats.ts";

const cellsOf = (sheet: Sheet, seats: readonly PlacedTile[]): string =>
  seats.map((seat) => border(sheet.outline([seat]))).join("");

/** What a land looks like where the club gave no terrain at all. */
const SCENERY: readonly Terrain[] = ["plains", "forest", "farmland", "plains", "hill", "forest"];

/** The ground's colour under each kind of terrain. */
const washes = (sheet: Sheet, seats: readonly PlacedTile[]): string =>
  Array.from(
    groupedBy(seats, ({ terrain }) => (terrain === "sea" ? "water" : GROUNDS[terrain])),
    ([name, group]) => shape(cellsOf(sheet, group), fill(ink(name))),
  ).join("");

/** The motifs of the hexes, at a smaller size. */
const motifs = (sheet: Sheet, spots: readonly DrawnTile[], scale: number): string =>
  placed(
    ORIGIN,
    scale,
    relief(
      sheet,
      spots.filter((spot) => sheet.shows(spot)).map((spot) => ({ ...spot, ...plus(ORIGIN, spot, 1 / scale) })),
    ),
  );

/** Far from every place, in a corner of the sheet. */
function rose({ view, focus }: Sheet, { sites, tray }: PlaceMap): string {
  const bottom = (tray?.y ?? view.y + view.height) - 92;
  const corners = [bottom, view.y + 92].flatMap((y) => [view.x + 92, view.x + view.width - 92].map((x) => ({ x, y })));
  const shore = sites.flatMap(({ cell }) => cell.map(pointOf));
  const free = corners.find((corner) => shore.every((point) => gap(point, corner) > 70));
  return free && focus.length === 0 ? compass(free, 1.15) : "";
}

/** A land in the sea, with ripples along its coast. */
function country(sheet: Sheet, placeMap: PlaceMap, lands: readonly PlacedTile[]): string {
  const isBare = [...sheet.all.values()].every(({ terrain }) => terrain === "plains");
  const seats = lands.map((seat) =>
    isBare ? { ...seat, terrain: SCENERY[Math.floor(noise(seat) * SCENERY.length)] ?? "plains" } : seat,
  );
  const coast = sheet.define("coast", "g", "", () => shape(border(sheet.outline(seats)), ""));
  const line = (paint: string): string => `<use href="${coast}" ${paint}/>`;
  const ripples = [62, 38, 18].map(
    (width) => line(stroke(ink("shore"), width, 0.62 - width / 140)) + line(stroke(ink("water"), width - 2.6)),
  );
  const scenery = seats.flatMap(({ at, terrain, clearings }) =>
    // Tufts of grass are lost on a great map, and would double its weight.
    terrain === "plains" && seats.length > 80 ? [] : clearings.map((spot) => ({ at, terrain, ...pointOf(spot) })),
  );
  const ridges = placeMap.ridges.map((spot): DrawnTile => ({ at: "", terrain: "mountain", ...pointOf(spot) }));
  return [
    rect(sheet.view, fill(ink("water"))),
    ...ripples,
    line(fill(ink("grass"))),
    washes(sheet, seats),
    patina(sheet),
    shape(cellsOf(sheet, seats), stroke(ink("grid"), 1.4, 0.4)),
    line(stroke(ink("pen"), 2.6)),
    motifs(sheet, scenery, 0.64),
    motifs(sheet, ridges, 0.5),
    sheet.look === "parchment" ? rose(sheet, placeMap) : "",
  ].join("");
}

/** The rings and spokes of a star chart, and the faint bounds of each system. */
function heavens(sheet: Sheet, { box }: PlaceMap, seats: readonly PlacedTile[]): string {
  const middle = plus(box, { x: box.width, y: box.height }, 0.5);
  const reach = Math.round(Math.max(box.width, box.height) / 7);
  const rings = [1, 2, 3, 4].map((ring) => `<circle cx="${middle.x}" cy="${middle.y}" r="${ring * reach}"/>`);
  const spokes = [0, 30, 60, 90, 120, 150].map((angle) =>
    shape(`${moveTo(middle)}m${-5 * reach} 0h${10 * reach}`, `transform="rotate(${angle} ${middle.x} ${middle.y})"`),
  );
  const regions = seats.filter(({ form }) => form === "region");
  return `${patina(sheet)}<g ${stroke(ink("grid"), 1.2, 0.22)}>${[...rings, ...spokes].join("")}</g>${shape(cellsOf(sheet, regions), stroke(ink("grid"), 1.6, 0.6))}`;
}

/** A road bends a little, and a lane among the stars runs straight. */
function courseOf(from: Point, to: Point, bend: number): string {
  const aside = rightOf(heading(from, to));
  const sway = (share: number, salt: number): Point =>
    plus(between(from, to, share), aside, (noise(between(from, to), salt) - 0.5) * Math.min(70, bend * gap(from, to)));
  return curve([from, sway(0.33, 1), sway(0.67, 2), to]);
}

export const roadPaints = ({ look }: Sheet): string[] =>
  look === "night"
    ? [stroke(ink("shore"), 9, 0.14), stroke(ink("shore"), 2.4, 0.8)]
    : [stroke(ink("lit"), 9, 0.85), `${stroke(ink("pen"), 3.6)} stroke-dasharray="9 8"`];

export function roads(sheet: Sheet): string {
  const isSky = sheet.look === "night";
  const courses = (sheet.placeMap?.roads ?? []).map((ends) => {
    const [from, to] = sheet.find(ends);
    return from && to && (sheet.shows(from) || sheet.shows(to)) ? courseOf(from, to, isSky ? 0 : 0.3) : "";
  });
  if (!courses.some(Boolean)) return "";
  const all = sheet.define("roads", "g", "", () => shape(courses.join(""), ""));
  return roadPaints(sheet)
    .map((paint) => `<use href="${all}" ${paint}/>`)
    .join("");
}

/** Each on the table, with its shadow, and a vignette of its terrain on either side of its sign. */
function cards(sheet: Sheet, { tray, box }: PlaceMap, seats: readonly PlacedTile[]): string {
  if (!tray) return "";
  const table = { ...sheet.view, y: tray.y > box.y ? tray.y : sheet.view.y };
  const outline = cellsOf(sheet, seats);
  const vignettes = seats.flatMap((seat) =>
    seat.terrain === "plains" ? [] : [-62, 62].map((x) => ({ ...seat, ...plus(seat, { x, y: -14 }) })),
  );
  return [
    rect(table, fill(ink("paper"))),
    rect(table, fill(ink("stain"), 0.24)),
    shape(outline, `transform="translate(3 5)" ${fill("#000", 0.22)}`),
    shape(outline, `${fill(ink(sheet.look === "parchment" ? "paper" : "shade"))} ${stroke(ink("pen"), 2)}`),
    shape(seats.map((seat) => `${moveTo(seat)}m-87-60h174v190h-174z`).join(""), stroke(ink("pen"), 1, 0.45)),
    motifs(sheet, vignettes, 0.5),
  ].join("");
}

/** On a picture of any colour, so both light and dark. */
function bounds(sheet: Sheet, regions: readonly PlacedTile[]): string {
  const outline = cellsOf(sheet, regions);
  return shape(outline, stroke(ink("paper"), 4, 0.35)) + shape(outline, stroke(ink("pen"), 1.4, 0.6));
}

/** All that lies under the realms on a map of places. */
export function placesLand(sheet: Sheet, placeMap: PlaceMap): string {
  const groups = groupedBy(placedTilesOf(sheet), ({ form }) => form === "card");
  const lands: readonly PlacedTile[] = groups.get(false) ?? [];
  const regions = lands.filter(({ form }) => form === "region");
  const ground = (): string => {
    if (placeMap.picture)
      return backdrop(sheet, placeMap.picture) + rect(placeMap.picture, 'class="map-dusk"') + bounds(sheet, regions);
    if (lands.length === 0) return "";
    return sheet.look === "night" ? heavens(sheet, placeMap, lands) : country(sheet, placeMap, lands);
  };
  return sheet.layered(paper(sheet), ground(), cards(sheet, placeMap, groups.get(true) ?? []), frame(sheet));
}
