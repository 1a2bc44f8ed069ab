import { groupedBy } from "../../core/basics/collections.ts";
import type { Box } from "../../core/map/point.ts";
import { ARGENT, SABLE } from "../colour.ts";
import { alignmentsOf, FOG_REACH, isKnown, shownOf } from "../geometry/on-picture.ts";
import { border } from "../geometry/plane.ts";
import { sideAt } from "../holders.ts";
import { image } from "../images.ts";
import { ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { fill, rect, shape, stroke } from "../svg.ts";
import { ground, relief } from "./relief.ts";

/** A little of the paper over the picture: it calms a loud one, and dims a bright one at night. */
const VEIL = fill(ink("paper"), 0.2);

const transformed = (matrix: readonly number[], markup: string): string =>
  `<g transform="matrix(${matrix.map((term) => +term.toFixed(6)).join(" ")})">${markup}</g>`;

/** The club's picture of a map of places, filling a box. */
export function backdrop({ board: { picture } }: Sheet, box: Box): string {
  if (!picture) return "";
  const matrix = [box.width / picture.size.width, 0, 0, box.height / picture.size.height, box.x, box.y];
  return transformed(matrix, image(picture, picture.part)) + rect(box, VEIL);
}

/** The unexplored hexes, and a mist that laps over the blank rim of the picture. */
function fog(sheet: Sheet, shore: string): string {
  const hidden = sheet.hexes.filter((hex) => !isKnown(hex));
  return [
    shape(border(sheet.outline(hidden)), fill(ink("fog"))),
    shape(shore, stroke(ink("fog"), 7 * FOG_REACH, 0.35)),
    shape(shore, stroke(ink("fog"), 4 * FOG_REACH)),
    relief(sheet, hidden),
  ].join("");
}

/** Land that play has changed is drawn by us, over what the picture still shows there. */
function redrawn(sheet: Sheet, outdated: readonly string[]): string {
  const hexes = sheet.find(outdated);
  if (hexes.length === 0) return "";
  const seas = hexes.filter(({ terrain }) => terrain === "sea");
  return [
    shape(border(sheet.outline(hexes)), fill(ink("paper"))),
    ground(sheet, hexes),
    shape(border(sheet.outline(seas)), fill(ink("water"))),
    relief(sheet, hexes),
  ].join("");
}

/** The club's picture under its hexes, in place of the land that we would draw. */
export function picturedLand(sheet: Sheet): string {
  const { board } = sheet;
  const { picture } = board;
  if (!picture?.centres) return "";
  const shown = border(shownOf(board));
  const clip = sheet.define("shown", "clipPath", "", () => `<path d="${shown || "M0 0"}"/>`);
  const laid = transformed(alignmentsOf(board, picture.centres).toSheet.matrix, image(picture, picture.part));
  const edge = board.tiles.every(isKnown) ? shape(shown, stroke(ink("pen"), 2)) : fog(sheet, shown);
  return `<g clip-path="url(${clip})">${laid}</g>${shape(shown, VEIL)}${redrawn(sheet, picture.outdated)}${edge}`;
}

/** A realm's colour may be the picture's own, so its border runs on a band that is both light and dark. */
export function casings(sheet: Sheet): string {
  if (!sheet.board.picture?.centres) return "";
  const realms = Array.from(
    groupedBy(sheet.hexes, (hex) => sideAt(sheet.board, hex)),
    ([owner, hexes]) => ({ tint: sheet.tint(owner), rings: sheet.outline(hexes) }),
  );
  const edges = realms.map(({ rings }) => border(rings, 6)).join("");
  return [
    shape(edges, `${VEIL} ${stroke(SABLE, 20, 0.55)}`),
    shape(edges, stroke(ARGENT, 17)),
    ...realms.map(({ tint, rings }) => shape(border(rings, 5), stroke(tint, 10))),
  ].join("");
}
