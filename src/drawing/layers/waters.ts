import type { River } from "../../core/chronicle/board.ts";
import type { Point } from "../../core/map/point.ts";
import { type Corner, centresAround, outlinesOf } from "../geometry/hexes.ts";
import { border, flowing, inset, jittered, keyOf, noise, pointAround, swayed } from "../geometry/plane.ts";
import { ink } from "../palette.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { between, closedCurve, curve, fill, shape, stroke } from "../svg.ts";

/** How far the beach reaches into a hex of sea, so that borders and buildings stay dry. */
const BEACH = 9;

/** The edge of a sea, ragged along the land and straight along the edge of the map; and its stretches of coast. */
function shoreOf(ring: readonly Corner[], land: ReadonlySet<number>): { edge: Point[]; coasts: Point[][] } {
  const isCoast = ring.map(({ beyond }) => land.has(keyOf(beyond)));
  const beach = inset(ring, BEACH);
  const corners = ring.map((corner, index) =>
    isCoast[index] && isCoast.at(index - 1)
      ? jittered(
          between(
            pointAround(beach, index),
            between(pointAround(beach, index - 1), pointAround(beach, index + 1)),
            0.22,
          ),
          6,
        )
      : corner,
  );
  const edge: Point[] = [];
  const coasts: Point[][] = [[]];
  corners.forEach((from, index) => {
    const to = pointAround(corners, index + 1);
    if (!isCoast[index]) {
      edge.push(from, from, to);
      coasts.push([]);
      return;
    }
    const coves = [0.25, 0.5, 0.75].map((share) =>
      jittered(between(pointAround(beach, index), pointAround(beach, index + 1), share), 9),
    );
    edge.push(from, ...coves);
    coasts.at(-1)?.push(from, ...coves, ...(isCoast[index + 1] ? [] : [to]));
  });
  return { edge, coasts };
}

export function sea(sheet: Sheet): string {
  const { hexes, board } = sheet;
  const waters = hexes.filter(({ terrain }) => terrain === "sea");
  if (waters.length === 0) return "";
  const land = new Set(hexes.filter(({ terrain }) => terrain !== "sea").map(keyOf));
  const rings = outlinesOf(waters, board.layout ?? "flat-even");
  const shores = rings.map((ring) => shoreOf(ring, land));
  const extent = shores.map(({ edge }) => closedCurve(edge)).join("");
  const clip = sheet.define("sea", "clipPath", "", () => shape(extent, ""));
  const coast = sheet.define("coast", "g", "", () =>
    shape(shores.flatMap(({ coasts }) => coasts.map(curve)).join(""), ""),
  );
  const line = (paint: string): string => `<use href="${coast}" ${paint}/>`;
  // A broad line with a slightly narrower one over it leaves a ripple that follows the coast.
  const ripples = [44, 26, 12].map(
    (width) => line(stroke(ink("shore"), width, 0.6 - width / 110)) + line(stroke(ink("water"), width - 2.4)),
  );
  return [
    shape(border(rings), fill(ink("grass"))),
    shape(extent, fill(ink("water"))),
    `<g clip-path="url(${clip})">${ripples.join("")}</g>`,
    line(stroke(ink("pen"), 2.4)),
  ].join("");
}

/** The hexes that a river runs through, on to the sea if it ends beside it and joins no other. */
function courseOf(river: River, { board }: Sheet, hexes: DrawnTile[], seas: ReadonlySet<number>): Point[] {
  const last = hexes.at(-1);
  if (!last) return [];
  const joins = board.rivers.some((other) => other !== river && other.hexes.slice(0, -1).includes(last.at));
  const mouth = centresAround(last, board.layout ?? "flat-even").find((centre) => seas.has(keyOf(centre)));
  const course: Point[] = mouth && !joins && last.terrain !== "sea" ? [...hexes, mouth] : hexes;
  const bends = course.flatMap((hex, index) => {
    const before = course[index - 1];
    if (!before) return [jittered(hex, 16)];
    return seas.has(keyOf(hex)) ? [between(before, hex, 0.7)] : [jittered(between(before, hex), 15), jittered(hex, 16)];
  });
  return bends.length > 1 ? bends : [jittered(last, 40, 1), ...bends, jittered(last, 40, 2)];
}

export function rivers(sheet: Sheet): string {
  if (sheet.board.rivers.length === 0) return "";
  const seas = new Set([...sheet.all.values()].filter(({ terrain }) => terrain === "sea").map(keyOf));
  const streams = sheet.board.rivers.flatMap((river) => {
    const hexes = sheet.find(river.hexes);
    if (!hexes.some((hex) => sheet.shows(hex))) return [];
    const line = swayed(flowing(courseOf(river, sheet, hexes, seas), 3), (index, point) =>
      index % 3 ? (index % 3 === 1 ? 7 : -7) * noise(point) : 0,
    );
    const breadth = (index: number): number => Math.min(7.5, 1 + Math.sqrt(index) * 1.05);
    return { left: swayed(line, (index) => -breadth(index)).reverse(), right: swayed(line, breadth) };
  });
  // All the banks go under all the water, so that rivers merge where they meet.
  const banks = streams.map(({ left, right }) => curve([...left, ...right])).join("");
  return shape(banks, `${stroke(ink("shore"), 3.4)} stroke-linecap="butt"`) + shape(banks, fill(ink("water")));
}
