import { groupedBy } from "../../core/basics/collections.ts";
import type { Point } from "../../core/map/point.ts";
import { SABLE } from "../colour.ts";
import { border, plus } from "../geometry/plane.ts";
import { sideAt } from "../holders.ts";
import { ink } from "../palette.ts";
import type { Sheet } from "../sheet.ts";
import { fill, moveTo, polygon, shape, stroke } from "../svg.ts";
import { areas } from "./areas.ts";
import { casings } from "./backdrop.ts";
import { holdings } from "./places/holdings.ts";
import { shareRing } from "./shares.ts";

/** One border round each realm, with a wash that deepens towards it as a colourist would lay it. */
function realms(sheet: Sheet, isDistant: boolean): string {
  const lands = Array.from(
    groupedBy(sheet.hexes, (hex) => sideAt(sheet.board, hex)),
    ([owner, hexes]) => ({ tint: sheet.tint(owner), rings: sheet.outline(hexes) }),
  );
  const washes = lands.map(({ tint, rings }) =>
    isDistant
      ? shape(border(rings, 5), `${fill(tint, 0.3)} ${stroke(tint, 8)}`)
      : shape(border(rings, 10), `${fill(tint, 0.17)} ${stroke(tint, 18, 0.2)}`) +
        shape(border(rings, 4), stroke(tint, 6)),
  );
  const line = stroke(ink(sheet.look === "parchment" ? "ink" : "paper"), 2);
  return washes.join("") + shape(lands.map(({ rings }) => border(rings)).join(""), line);
}

/** A hex that changed this turn is gilded, and bears a star for those who do not see gold. */
export function changes(sheet: Sheet): string {
  const hexes = sheet.find(sheet.board.changed).filter((hex) => sheet.shows(hex));
  const rings = hexes.map((hex) => polygon(sheet.cornersOf(hex).map((corner) => plus(hex, corner, 0.8)))).join("");
  const stars = hexes.map((hex) => `${moveTo(hex)}m29-54l6 16 16 6-16 6-6 16-6-16-16-6 16-6z`).join("");
  return (
    shape(rings, `${fill(ink("gold"), 0.28)} ${stroke(ink("ink"), 12, 0.85)}`) +
    shape(rings, stroke(ink("gold"), 7)) +
    shape(stars, `${fill(ink("gold"))} ${stroke(SABLE, 2.6)}`)
  );
}

const shares = (sheet: Sheet): string => sheet.hexes.map((hex) => shareRing(sheet, hex, 36, 9)).join("");

/** Singles out the hexes that a map is about. */
export function ringed(rings: readonly (readonly Point[])[]): string {
  const outline = border(rings, -5);
  return shape(outline, stroke(ink("lit"), 13)) + shape(outline, stroke(ink("alarm"), 7));
}

/** In hexes. */
const GREAT_MAP = 250;

/** What lies between the land and the markers. Seen from afar, realms need flat, bold colour. */
export const politics = (sheet: Sheet, isDistant = sheet.hexes.length > GREAT_MAP): string =>
  (sheet.placeMap
    ? areas(sheet) + holdings(sheet, isDistant)
    : casings(sheet) + realms(sheet, isDistant) + areas(sheet) + changes(sheet) + shares(sheet)) +
  ringed(sheet.outline(sheet.focus));
