import { cornersOf } from "../geometry/hexes.ts";
import { border, ORIGIN, plus } from "../geometry/plane.ts";
import { ink } from "../palette.ts";
import { numberOf } from "../recently-used.ts";
import type { Sheet } from "../sheet.ts";
import { polyline, shape, stroke, viewBox } from "../svg.ts";
import { picturedLand } from "./backdrop.ts";
import { compass, frame, openWater, paper, patina } from "./paper.ts";
import { placesLand } from "./places/ground.ts";
import { ground, relief } from "./relief.ts";
import { rivers, sea } from "./waters.ts";

/** Equal for two sheets whose land is drawn alike, as on most turns of a campaign. */
export const landKey = ({ id, look, view, focus, hexes, board, placeMap }: Sheet): string =>
  [
    [id, look, board.layout, JSON.stringify({ ...board.picture, href: "" }), viewBox(view), focus.length > 0].join(),
    hexes.map(({ at, terrain, name }) => at + terrain + (name ? "*" : "")).join(""),
    placeMap ? numberOf(placeMap) + board.tiles.map(({ terrain }) => terrain).join() : "",
    board.rivers.map((river) => river.hexes).join(";"),
  ].join();

function grid(sheet: Sheet): string {
  const { hexes, board, look } = sheet;
  // Each hex draws three of its sides, and its neighbours draw the others.
  const half = cornersOf(board.layout ?? "flat-even").slice(0, 4);
  const sides = hexes.map((hex) => polyline(half.map((corner) => plus(hex, corner))));
  return (
    // A picture may be of the grid's own colour.
    (board.picture ? shape(sides.join(""), stroke(ink("paper"), 3.4, 0.3)) : "") +
    shape(sides.join(""), stroke(ink("grid"), 1.2, look === "parchment" ? 0.3 : 0.28)) +
    shape(border(sheet.outline(hexes)), stroke(ink("grid"), 1.8, 0.7))
  );
}

/** All that lies under the realms. */
export function land(sheet: Sheet): string {
  if (sheet.placeMap) return placesLand(sheet, sheet.placeMap);
  if (sheet.board.picture)
    return sheet.layered(paper(sheet), patina(sheet), picturedLand(sheet), grid(sheet), frame(sheet));
  const rose = sheet.look === "parchment" && sheet.focus.length === 0 ? openWater(sheet) : undefined;
  // A hex of river needs no stream of its own where a named one runs through it.
  const courses = new Set(sheet.board.rivers.flatMap((river) => river.hexes));
  const hexes = sheet.hexes.filter((hex) => hex !== rose && !(hex.terrain === "river" && courses.has(hex.at)));
  return sheet.layered(
    paper(sheet),
    ground(sheet),
    sea(sheet),
    patina(sheet),
    grid(sheet),
    relief(sheet, hexes),
    rivers(sheet),
    rose ? compass(rose, 0.92) : "",
    // A campaign without a map still has cards.
    sheet.all.size === 0 ? compass(ORIGIN, 6) : "",
    frame(sheet),
  );
}
