import { groupedBy } from "../../../core/basics/collections.ts";
import type { Point } from "../../../core/map/point.ts";
import { ARGENT, SABLE } from "../../colour.ts";
import { border, ORIGIN } from "../../geometry/plane.ts";
import { sideAt } from "../../holders.ts";
import { ink } from "../../palette.ts";
import type { Sheet } from "../../sheet.ts";
import { circle, fill, moveTo, placed, shape, stroke } from "../../svg.ts";
import { shareRing } from "../shares.ts";
import { roads } from "./ground.ts";
import { type PlacedTile, placedTilesOf } from "./seats.ts";

/** One border round each realm, with a wash that deepens towards it. Clipping keeps both inside, whatever the outline. */
function realms(sheet: Sheet, seats: readonly PlacedTile[], isDistant: boolean): string {
  const held = groupedBy(seats, (seat) => (seat.form === "point" ? undefined : sideAt(sheet.board, seat)));
  const isSky = sheet.look === "night";
  const lands = Array.from(held, ([side, group], index) => {
    const tint = sheet.tint(side);
    const outline = border(sheet.outline(group));
    const edge = sheet.define(`realm${index}`, "g", "", () => shape(outline, ""));
    const clip = sheet.define(`inside${index}`, "clipPath", "", () => shape(outline, ""));
    const paints = [
      `${fill(tint, isDistant ? 0.36 : isSky ? 0.16 : 0.22)} ${stroke(tint, 42, isSky ? 0.12 : 0.2)}`,
      ...(sheet.placeMap?.picture ? [stroke(ARGENT, isDistant ? 25 : 19, 0.85)] : []),
      stroke(tint, isDistant ? 20 : isSky ? 6 : 14),
    ];
    const wash = `<g clip-path="url(${clip})">${paints.map((paint) => `<use href="${edge}" ${paint}/>`).join("")}</g>`;
    return { wash, line: `<use href="${edge}"/>` };
  });
  const pen = stroke(ink(sheet.look === "parchment" ? "ink" : "paper"), 2);
  return `${lands.map(({ wash }) => wash).join("")}<g ${pen}>${lands.map(({ line }) => line).join("")}</g>`;
}

/** A point has no land to colour, so its holder's colour spreads a little way round it. */
const auras = (sheet: Sheet, seats: readonly PlacedTile[]): string =>
  Array.from(
    groupedBy(seats, (seat) => (seat.form === "point" ? sideAt(sheet.board, seat) : undefined)),
    ([side, group]) =>
      [72, 56].map((radius) =>
        shape(group.map((seat) => circle(seat, Math.round(radius * seat.size))).join(""), fill(sheet.tint(side), 0.2)),
      ),
  )
    .flat()
    .join("");

const WORLDS = ["#d9a066", "#6fb7c9", "#9c8fd6", "#c9705a", "#86b97a", "#d8d2b8"];

/** Lit from the upper left. Some have bands of cloud, and some a ring. */
const planet = (variant: number): string =>
  [
    shape(circle(ORIGIN, 31), fill(WORLDS[variant] ?? "", 0.16)),
    shape(circle(ORIGIN, 25), fill(WORLDS[variant] ?? "")),
    variant % 2
      ? shape("M-17-10q8-9 15-4t2 9-10 3-7-8M3 6q8-6 13 0t-4 10-9-10", fill("#fff", 0.28))
      : shape("M-20-11q20 6 40-2M-23 0q24 8 46-2M-19 12q19 6 38-2", stroke("#fff", 3.5, 0.25)),
    shape("M17.7-17.7a25 25 0 0 1-35.4 35.4a32 32 0 0 0 35.4-35.4", fill("#05061a", 0.55)),
    variant % 3 ? "" : shape("M-24 2c-22 16 4 14 26 5s44-24 20-19", stroke("#f1ecff", 2.5, 0.75)),
  ].join("");

/** A walled town, as an engraver would mark it. */
const town = (): string =>
  shape("M-15 13v-17h3v3h3v-3h3v-11l6-7 6 7v11h3v3h3v-3h3v17z", fill(ink("pen"))) +
  shape("M-4 13v-7q4-6 8 0v7zM-1-13h2v6h-2z", fill(ink("lit")));

/** What a place's signs stand on, rimmed with the colour of whoever holds it. A region needs none. */
function medallion(sheet: Sheet, seat: PlacedTile, isTaken: boolean): string {
  const side = sideAt(sheet.board, seat);
  const isSky = sheet.look === "night";
  if (seat.form === "region" && !seat.shares) return "";
  const radius = Math.round((side === undefined && !seat.shares && !isTaken ? 26 : 36) * seat.size);
  const rim = seat.shares
    ? shareRing(sheet, seat, Math.round(38 * seat.size), 11 * seat.size)
    : shape(circle(seat, radius), side === undefined ? "" : stroke(sheet.tint(side), isSky ? 4 : 6));
  const figure = (name: string, draw: () => string): string => placed(seat, seat.size, sheet.stamp(name, ORIGIN, draw));
  if (isSky) {
    const variant = [...sheet.all.keys()].indexOf(seat.at) % WORLDS.length;
    return shape(circle(seat, radius), fill(ink("paper"))) + figure(`planet${variant}`, () => planet(variant)) + rim;
  }
  const disc = shape(
    circle(seat, radius + (side === undefined ? 0 : 3)),
    `${fill(ink("lit"))} ${stroke(ink("ink"), 2)}`,
  );
  return disc + rim + (side === undefined && !isTaken ? figure("town", town) : "");
}

/** For a place that changed this turn: gilded, with a star for those who do not see gold. */
export const halo = (at: Point, radius: number): string =>
  shape(circle(at, radius), stroke(ink("ink"), 12, 0.85)) +
  shape(circle(at, radius), stroke(ink("gold"), 7)) +
  shape(
    `${moveTo(at)}m0 ${-radius - 17}l5 12 12 5-12 5-5 12-5-12-12-5 12-5z`,
    `${fill(ink("gold"))} ${stroke(SABLE, 1.6)}`,
  );

const halos = (sheet: Sheet, seats: readonly PlacedTile[]): string =>
  seats
    .filter(({ at }) => sheet.board.changed.includes(at))
    .map((seat) => halo(seat, Math.round((seat.form === "region" && !seat.shares ? 38 : 48) * seat.size)))
    .join("");

function medallions(sheet: Sheet, seats: readonly PlacedTile[]): string {
  const capitals = new Set(sheet.overlay.markers.filter(({ icon }) => icon === "capital").map(({ at }) => at));
  return seats.map((seat) => medallion(sheet, seat, capitals.has(seat.at))).join("");
}

/** Who holds what, on a map of places. Roads run over the realms, and under the places that they join. */
export function holdings(sheet: Sheet, isDistant: boolean): string {
  const seats = placedTilesOf(sheet);
  return (
    realms(sheet, seats, isDistant) +
    auras(sheet, seats) +
    roads(sheet) +
    medallions(sheet, seats) +
    halos(sheet, seats)
  );
}
