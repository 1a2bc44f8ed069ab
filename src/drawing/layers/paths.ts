import type { Path } from "../../core/chronicle/board.ts";
import type { PathKind } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { SABLE } from "../colour.ts";
import { flowing, gap, heading, ORIGIN, plus, rightOf, swayed } from "../geometry/plane.ts";
import { type Ink, ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { between, circle, curve, fill, shape, stroke } from "../svg.ts";

interface Arrow {
  readonly width: number;
  /** Pointing right, with the end of the line at the origin. */
  readonly head: string;
  readonly dashes?: string;
  /** How far it bows out, as a share of its length. */
  readonly bow?: number;
  /** How far it zigzags. */
  readonly wave?: number;
  /** When it belongs to nobody. */
  readonly colour?: Ink;
  /** A solid ribbon under the line. */
  readonly casing?: Ink;
}

const POINT = "M-5-12l22 12-22 12 4-12z";

const ARROWS: Record<PathKind, Arrow> = {
  march: { width: 7, head: POINT },
  retreat: { width: 5, head: "M-6-11l16 11-16 11h8l16-11-16-11z", dashes: "7 11" },
  attack: { width: 10, head: "M-8-18l28 18-28 18 5-12-14 8 5-14-5-14 14 8z", colour: "alarm" },
  spell: { width: 7, head: "M2-20l5 15 15 5-15 5-5 15-5-15-15-5 15-5z", dashes: "0 17", bow: 0.12, colour: "gold" },
  voyage: { width: 4, head: POINT, wave: 7, colour: "shore" },
  storm: { width: 6, head: "M-4-14l9 9 2-7 12 16-11-5-1 8-11 7 3-14z", wave: 20, colour: "pen" },
  flight: {
    width: 5,
    head: "M-14-17q18 3 30 17q-12 14-30 17q12-9 12-17t-12-17z",
    dashes: "20 10 0 10",
    bow: 0.28,
    colour: "alarm",
  },
  supply: { width: 9, head: "M-8-8h16v16h-16z", dashes: "1 14", bow: 0, casing: "lit" },
  treaty: { width: 3, head: circle({ x: -3, y: 0 }, 7) + circle({ x: 7, y: 0 }, 7), dashes: "none", colour: "gold" },
};

const CROSS = "M0-6l8-8 6 6-8 8 8 8-6 6-8-8-8 8-6-6 8-8-8-8 6-6z";

/** A line that keeps clear of whatever stands at its two ends. */
function lineOf(stops: readonly Point[], { bow = 0.14, wave = 0 }: Arrow, sheet: Sheet): Point[] {
  const [first = ORIGIN, second = ORIGIN] = stops;
  const [before = ORIGIN, last = ORIGIN] = stops.slice(-2);
  // Keeping to the left parts two arrows that run opposite ways.
  const [out, back] = [heading(first, second), heading(last, before)];
  const from = plus(plus(first, out, sheet.placeMap ? 36 : 12), rightOf(out), -12);
  const to = plus(plus(last, back, sheet.placeMap ? 62 : sheet.look === "night" ? 54 : 44), rightOf(back), 12);
  const bowed = plus(between(from, to), rightOf(heading(from, to)), -Math.min(70, bow * gap(from, to)));
  const line = [from, ...(stops.length > 2 ? stops.slice(1, -1) : [bowed]), to];
  const legs = wave ? Math.max(2, Math.round(gap(from, to) / line.length / 11)) : 3;
  const points = flowing(line, legs);
  return swayed(points, (index) => (index > 0 && index < points.length - 2 ? (index % 2 ? wave : -wave) : 0));
}

function drawPath({ kind, hexes, player, failed }: Path, sheet: Sheet): string {
  const stops = sheet.find(hexes.filter((address, index) => address !== hexes[index - 1]));
  if (stops.length < 2) return "";
  const arrow = ARROWS[kind];
  const points = lineOf(stops, arrow, sheet);
  const [before = ORIGIN, end = ORIGIN] = points.slice(-2);
  const angle = Math.round((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI);
  const colour = player ? sheet.tint(player) : ink(arrow.colour ?? "pen");
  const [outline, width] = [curve(points), failed ? Math.min(6, arrow.width) : arrow.width];
  const head = failed ? CROSS : arrow.head;
  const turned = `transform="translate(${Math.round(end.x)} ${Math.round(end.y)})rotate(${angle})"`;
  // Ink on paper is edged with black; light on a dark ground is edged with white, and glows.
  const [edge, halo] =
    sheet.look === "parchment"
      ? [SABLE, stroke(ink("lit"), width + 8, 0.75)]
      : [ink("ink"), stroke(colour, width + 12, 0.2)];
  return [
    shape(outline, arrow.casing ? stroke(ink(arrow.casing), width + 8, 0.9) : halo),
    `<g stroke-dasharray="${arrow.dashes ?? (failed ? "8 12" : "none")}">`,
    shape(outline, stroke(edge, width + 3)),
    shape(outline, stroke(colour, width)),
    "</g>",
    shape(head, `${turned} ${stroke(ink("paper"), 7, 0.8)}`),
    shape(head, `${turned} ${fill(colour)} ${stroke(edge, 1.8)}`),
  ].join("");
}

export const paths = (sheet: Sheet, drawn: readonly Path[] = sheet.overlay.paths): string =>
  drawn.map((path) => drawPath(path, sheet)).join("");
