import type { Box, Point } from "../../core/map/point.ts";
import { noise } from "../geometry/plane.ts";
import { ink } from "../palette.ts";
import type { DrawnTile, Sheet } from "../sheet.ts";
import { circle, fill, moveTo, placed, rect, shape, stroke } from "../svg.ts";

const shrunk = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

const spotIn = ({ x, y, width, height }: Box, index: number): Point => ({
  x: x + width * noise({ x: index, y: 1 }),
  y: y + height * noise({ x: index, y: 2 }),
});

const stop = (offset: number, opacity: number): string =>
  `<stop offset="${offset}" stop-color="${ink("stain")}" stop-opacity="${opacity}"/>`;

export function paper({ view, look }: Sheet): string {
  const specks = (first: number, count: number): string =>
    Array.from({ length: count }, (_, index) => `${moveTo(spotIn(view, first + index))}h.1`).join("");
  const stars =
    shape(specks(10, 110), stroke(ink("ink"), 1.8, 0.5)) + shape(specks(200, 30), stroke(ink("ink"), 3.2, 0.8));
  return rect(view, fill(ink("paper"))) + (look === "night" ? stars : "");
}

/** Age on parchment, nebulae in the night. Gradients, because a noise filter would make a phone stutter. */
export function patina(sheet: Sheet): string {
  const { view } = sheet;
  const blot = sheet.define(
    "blot",
    "radialGradient",
    "",
    () => stop(0, sheet.look === "night" ? 0.3 : 0.11) + stop(1, 0),
  );
  const rim = sheet.define("rim", "radialGradient", 'r=".72"', () => stop(0.62, 0) + stop(1, 0.3));
  const blots = [1, 2, 3, 4, 5].map((index) =>
    shape(circle(spotIn(view, index), Math.round(view.height * (0.14 + index / 25))), `fill="url(${blot})"`),
  );
  return blots.join("") + rect(view, `fill="url(${rim})"`);
}

export function frame({ view, look, focus }: Sheet): string {
  if (focus.length > 0) return "";
  const inner = shrunk(view, 12);
  const { x, y, width, height } = shrunk(view, 8);
  const corners = [0, 1, 2, 3].map((corner) => {
    const [across, down] = [corner % 2 ? -1 : 1, corner < 2 ? 1 : -1];
    return { across, down, at: { x: across > 0 ? x : x + width, y: down > 0 ? y : y + height } };
  });
  if (look === "tactical") {
    const brackets = corners.map(({ at, across, down }) => `${moveTo(at)}m0 ${44 * down}v${-44 * down}h${44 * across}`);
    return rect(shrunk(view, 8), stroke(ink("grid"), 1, 0.3)) + shape(brackets.join(""), stroke(ink("grid"), 3));
  }
  const colour = ink(look === "night" ? "gold" : "pen");
  const fans = corners.map(
    ({ at, across, down }) =>
      `${moveTo(at)}m${4 * across} ${34 * down}q${30 * across} 0 ${30 * across} ${-30 * down}m${-30 * across} 0l${17 * across} ${8 * down} ${3 * across} ${12 * down} ${-12 * across} ${-3 * down}z`,
  );
  return (
    rect(shrunk(view, 6), stroke(colour, 3, 0.85)) +
    rect(inner, stroke(colour, 1, 0.85)) +
    shape(fans.join(""), stroke(colour, 1.2, 0.85))
  );
}

/** Open water that can take a compass rose: a nameless hex of sea, with as much sea about it as can be found. */
export function openWater({ all, geometry }: Sheet): DrawnTile | undefined {
  const waters = [...all.values()].filter(({ terrain }) => terrain === "sea");
  let best: { hex?: DrawnTile; depth: number } = { depth: 3 };
  for (const hex of waters) {
    const depth = geometry.bordering(hex.at).filter((at) => all.get(at)?.terrain === "sea").length;
    if (depth > best.depth && !hex.name) best = { hex, depth };
  }
  return best.hex;
}

export function compass(at: Point, size: number): string {
  const points = (scale: number): string =>
    `<g transform="rotate(${scale < 1 ? 45 : 0})scale(${scale})">${[
      shape("M0-46l8 38 38 8-38 8-8 38-8-38-38-8 38-8z", fill(ink("lit"))),
      shape("M0 0v-46l8 38zh46l-38 8zv46l-8-38zh-46l38-8z", fill(ink("pen"))),
    ].join("")}</g>`;
  const dial = shape(circle({ x: 0, y: 0 }, 31) + circle({ x: 0, y: 0 }, 27), "");
  const north = shape("M0 0v-46l8 38z", fill(ink("alarm")));
  return placed(at, size, `<g ${stroke(ink("pen"), 1.1)}>${dial}${points(0.66)}${points(1)}${north}</g>`);
}
