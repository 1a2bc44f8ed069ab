import type { Area } from "../../chronicle/board.ts";
import type { AreaKind } from "../../chronicle/vocabulary.ts";
import type { Point } from "../../hex/layout.ts";
import { border, cornersOf, ORIGIN, outlinesOf, plus, round } from "../geometry.ts";
import { type Ink, ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { between, fill, moveTo, polygon, polyline, shape, stroke } from "../svg.ts";

/** The strokes that fill one hex, given its corners. An SVG pattern would take ten times as long to rasterise. */
type Texture = (corners: readonly Point[]) => string;

const strewn =
  (mark: string): Texture =>
  (corners) =>
    [ORIGIN, ...corners.map((corner) => plus(ORIGIN, corner, 0.56))].map((spot) => moveTo(spot) + mark).join("");

/** Lines that run the way of the diagonal from one corner, and carry on into the next hex. */
const hatched =
  (corner: number, shares: readonly number[]): Texture =>
  (corners) =>
    [corner, corner + 3]
      .flatMap((from) =>
        shares.map((share) =>
          polyline([
            between(round(corners, from), round(corners, from + 1), share),
            between(round(corners, from + 3), round(corners, from + 2), share),
          ]),
        ),
      )
      .join("");

interface Shading {
  readonly texture: Texture;
  /** Without one, it takes its player's colour. */
  readonly colour?: Ink;
  readonly veil?: readonly [colour: Ink, opacity: number];
  readonly dashes: string;
}

// biome-ignore format: a kind a line
const SHADINGS: Record<Exclude<AreaKind, "territory">, Shading> = {
  contested: { texture: hatched(2, [0.1, 0.3, 0.5, 0.7, 0.9]), colour: "ink", dashes: "none" },
  claimed: { texture: strewn("m-2 0l2-2 2 2-2 2z"), dashes: "14 9" },
  shield: { texture: strewn("m-8 0l4-7h8l4 7-4 7h-8z"), dashes: "26 5 2 5" },
  mists: { texture: strewn("m-12-3q6-5 12 0t12 0m-24 7q6-5 12 0t12 0"), colour: "pen", veil: ["snow", 0.7], dashes: "2 8" },
  "cut-off": { texture: hatched(1, [0.25, 0.75]), colour: "ink", veil: ["fog", 0.3], dashes: "5 7" },
  dry: { texture: strewn("m-10-4l7 4 5-5 8 3m-13 2l-1 8"), colour: "pen", veil: ["sand", 0.6], dashes: "10 5 1 5" },
  flooded: { texture: strewn("m-12-2q6 9 12 0q6 9 12 0"), colour: "shore", veil: ["water", 0.6], dashes: "none" },
  blocked: { texture: strewn("m-5-5l10 10m0-10l-10 10"), colour: "alarm", dashes: "none" },
  eased: { texture: strewn("m-6 3l6-7 6 7"), colour: "pen", veil: ["leaf", 0.35], dashes: "18 6" },
};

function drawArea({ kind, hexes, player }: Area, sheet: Sheet): string {
  const centres = sheet.find(hexes);
  const tint = sheet.tint(player);
  if (kind === "territory") {
    const outline = centres.length > 0 ? polygon(centres) : "";
    return shape(outline, `${fill(tint, 0.17)} ${stroke(tint, 16, 0.22)}`) + shape(outline, stroke(tint, 4));
  }
  const { texture, colour, veil, dashes } = SHADINGS[kind];
  const shown = centres.filter((hex) => sheet.shows(hex));
  if (shown.length === 0) return "";
  const outline = border(outlinesOf(shown, sheet.layout), 9);
  const paint = colour ? ink(colour) : tint;
  const marks = shown.map((hex) => sheet.stamp(kind, hex, () => shape(texture(cornersOf(sheet.layout)), "")));
  return [
    veil ? shape(outline, fill(ink(veil[0]), veil[1])) : "",
    `<g ${stroke(paint, kind === "claimed" ? 4 : 1.6, 0.6)}>${marks.join("")}</g>`,
    `<g stroke-dasharray="${dashes}" stroke-linecap="butt">`,
    // A player's colour may be as pale as the paper.
    colour ? "" : shape(outline, stroke(ink("ink"), 4.6, 0.6)),
    shape(outline, stroke(paint, 2.6, 0.9)),
    "</g>",
  ].join("");
}

export const areas = (sheet: Sheet): string => sheet.overlay.areas.map((area) => drawArea(area, sheet)).join("");
