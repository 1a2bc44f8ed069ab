import type { Area } from "../../chronicle/board.ts";
import type { AreaKind } from "../../chronicle/vocabulary.ts";
import { border, outlinesOf } from "../geometry.ts";
import { type Ink, ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { fill, polygon, shape, stroke } from "../svg.ts";

interface Shading {
  /** Drawn in a square of 24, and repeated. */
  readonly pattern: string;
  /** Without one, it takes its player's colour. */
  readonly colour?: Ink;
  readonly veil?: readonly [colour: Ink, opacity: number];
  readonly dashes: string;
}

const SHADINGS: Record<Exclude<AreaKind, "territory">, Shading> = {
  contested: { pattern: "M-6 6l12-12M-6 18l24-24M-6 30l36-36M6 30l24-24M18 30l12-12", colour: "ink", dashes: "none" },
  claimed: { pattern: "M6 6h.1M18 18h.1M18 6h.1M6 18h.1", dashes: "14 9" },
  shield: { pattern: "M4 12l4-7h8l4 7-4 7h-8z", colour: "shore", dashes: "26 5 2 5" },
  mists: { pattern: "M0 6q6-5 12 0t12 0M0 18q6-5 12 0t12 0", colour: "pen", veil: ["snow", 0.7], dashes: "1 8" },
  "cut-off": { pattern: "M-6-6l36 36M-6 18l12 12M18-6l12 12", colour: "ink", veil: ["fog", 0.45], dashes: "5 7" },
  dry: { pattern: "M2 8l7 4 5-5 8 3M9 12l-1 8", colour: "pen", veil: ["sand", 0.6], dashes: "10 5 1 5" },
  flooded: { pattern: "M0 10q6 9 12 0q6 9 12 0", colour: "shore", veil: ["water", 0.6], dashes: "none" },
  blocked: { pattern: "M8 8l8 8m0-8l-8 8", colour: "alarm", dashes: "none" },
  eased: { pattern: "M7 15l5-6 5 6", colour: "pen", veil: ["leaf", 0.35], dashes: "18 6" },
};

function drawArea({ kind, hexes, player }: Area, index: number, sheet: Sheet): string {
  const centres = sheet.find(hexes);
  if (centres.length === 0) return "";
  if (kind === "territory") {
    const tint = sheet.tint(player);
    const outline = polygon(centres);
    return shape(outline, `${fill(tint, 0.17)} ${stroke(tint, 16, 0.22)}`) + shape(outline, stroke(tint, 4));
  }
  const { pattern, colour, veil, dashes } = SHADINGS[kind];
  const shown = centres.filter((hex) => sheet.shows(hex));
  const outline = border(outlinesOf(shown, sheet.layout), 9);
  const paint = colour && !(kind === "shield" && player) ? ink(colour) : sheet.tint(player);
  const tile = sheet.define(`area${index}`, "pattern", 'width="24" height="24" patternUnits="userSpaceOnUse"', () =>
    shape(pattern, `fill="none" stroke-linecap="round" ${stroke(paint, kind === "claimed" ? 4 : 1.6, 0.6)}`),
  );
  return (
    (veil ? shape(outline, fill(ink(veil[0]), veil[1])) : "") +
    (colour ? "" : shape(outline, `${stroke(ink("ink"), 4.6, 0.7)} stroke-dasharray="${dashes}"`)) +
    shape(outline, `fill="url(${tile})" ${stroke(paint, 2.6, 0.9)} stroke-dasharray="${dashes}"`)
  );
}

export const areas = (sheet: Sheet): string =>
  sheet.overlay.areas.map((area, index) => drawArea(area, index, sheet)).join("");
