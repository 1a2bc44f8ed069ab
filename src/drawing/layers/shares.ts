import { sum } from "../../core/basics/numbers.ts";
import { sharesOf } from "../holders.ts";
import { ink } from "../palette.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { circle, shape, stroke } from "../svg.ts";

/** A ring round a place's sign, divided clockwise from the top among those who share it. */
export function shareRing(sheet: Sheet, place: DrawnTile, radius: number, width: number): string {
  const shares = sharesOf(sheet.board, place);
  if (shares.length === 0) return "";
  const length = 2 * Math.PI * radius;
  const unit = length / sum(shares.map(({ amount }) => amount));
  const notch = shares.length > 1 ? 3 : 0;
  let start = 0;
  const arcs = shares.map(({ side, amount }) => {
    const dashes = `0 ${(start + notch / 2).toFixed(1)} ${Math.max(1, amount * unit - notch).toFixed(1)} ${Math.ceil(length)}`;
    start += amount * unit;
    return `<circle r="${radius}" stroke="${sheet.tint(side)}" stroke-dasharray="${dashes}"/>`;
  });
  return [
    shape(circle(place, radius), stroke(ink("ink"), width + 5, 0.8)),
    shape(circle(place, radius), stroke(ink("paper"), width + 2.5)),
    `<g class="map-shares" transform="translate(${place.x} ${place.y})rotate(-90)" stroke-width="${width}" stroke-linecap="butt">${arcs.join("")}</g>`,
  ].join("");
}
