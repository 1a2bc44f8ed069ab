import { groupedBy } from "../../../core/basics/collections.ts";
import { clamped } from "../../../core/basics/numbers.ts";
import type { Box } from "../../../core/map/point.ts";
import { overlap } from "../../geometry/plane.ts";
import type { Sheet } from "../../sheet.ts";
import { type Label, LETTER, SCRIPTS } from "../labels.ts";
import { type PlacedTile, placedTilesOf } from "./seats.ts";

const shortened = (text: string, letters: number): string =>
  [...text].length > letters
    ? `${[...text]
        .slice(0, letters - 1)
        .join("")
        .trimEnd()}…`
    : text;

/** Broken after spaces and hyphens, into lines of about so many letters. */
function wrapped(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/[^ -]*[ -]|[^ -]+/g) ?? []) {
    const joined = `${lines.at(-1) ?? ""}${word}`;
    if (lines.length > 0 && joined.trimEnd().length <= letters) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** As large as fits on two lines. Only the smallest size takes a third, or is cut short: a tap gives the whole name. */
function fitted(name: string, room: number, size: number): { lines: string[]; scale: number } {
  const lettersAt = (scale: number): number => Math.floor(room / (LETTER * size * scale));
  const fits =
    (most: number) =>
    (scale: number): boolean => {
      const lines = wrapped(name, lettersAt(scale));
      return lines.length <= most && lines.every((line) => line.trimEnd().length <= lettersAt(scale));
    };
  const scale = [1, 0.88].find(fits(1)) ?? [1, 0.88].find(fits(2)) ?? 0.76;
  const lines = wrapped(name, lettersAt(scale));
  const kept = [...lines.slice(0, 2), lines.slice(2).join("")].filter(Boolean);
  return { lines: kept.map((line) => shortened(line.trimEnd(), lettersAt(scale) + 2)), scale };
}

const LEADING = 0.92;

/** Where a name starts, under the place's sign. */
const topOf = ({ y, size, form, shares }: PlacedTile): number => y + (form === "region" && !shares ? 28 : 42) * size;

const linesAt = (x: number, y: number, kind: Label["kind"], lines: readonly string[], scale: number): Label[] =>
  lines.map((text, line) => ({ kind, text, x, y, scale, drop: 0.8 + LEADING * line }));

/** Every name, with its place's tags under it. */
export const nearNames = (sheet: Sheet): Label[] =>
  placedTilesOf(sheet).flatMap((seat) => {
    const { lines, scale } = fitted(seat.name ?? seat.at, sheet.geometry.nameWidth, SCRIPTS.name.size);
    const depth = lines.length * LEADING * SCRIPTS.name.size * scale * seat.size;
    const tags = seat.tags?.length ? [shortened(seat.tags.join(" · "), 22)] : [];
    return [
      ...linesAt(seat.x, topOf(seat), "name", lines, scale * seat.size),
      ...linesAt(seat.x, topOf(seat) + depth + 2, "tag", tags, seat.size),
    ];
  });

/** A map wider than this has names too small for a phone, and one twice as wide for a laptop. */
export const WIDE = 1080;

/** For a wide map seen whole: as many names as have room at a size that can be read, capitals and crossroads first. */
export function farNames(sheet: Sheet): Label[] {
  const { view, placeMap } = sheet;
  if (view.width <= WIDE || !placeMap?.sites.some(({ form }) => form !== "card")) return [];
  const size = view.width / 38;
  const capitals = groupedBy(sheet.board.markers, ({ at, icon }) => (icon === "capital" ? at : undefined));
  const merit = ({ at, touches }: PlacedTile): number => touches.length + (capitals.has(at) ? 1000 : 0);
  // Where names hide whole places, they are thinned so as to leave the map to be seen.
  const air = Math.max(0, size - 44);
  const taken: Box[] = [];
  return placedTilesOf(sheet)
    .toSorted((a, b) => merit(b) - merit(a))
    .flatMap((seat) => {
      const { lines, scale } = fitted(shortened(seat.name ?? seat.at, 36), 6 * size, size);
      const width = Math.max(...lines.map(({ length }) => length)) * LETTER * size * scale;
      const height = lines.length * LEADING * size * scale;
      const x = clamped(seat.x, view.x + width / 2 + 20, view.x + view.width - width / 2 - 20);
      const boxAt = (y: number): Box => ({
        x: x - width / 2 - air,
        y: y - air,
        width: width + 2 * air,
        height: height + 2 * air,
      });
      // Under its sign, or else over it.
      const y = [topOf(seat), seat.y - 44 * seat.size - height].find(
        (top) =>
          top > view.y && top + height < view.y + view.height && !taken.some((other) => overlap(boxAt(top), other)),
      );
      if (y === undefined) return [];
      taken.push(boxAt(y));
      return linesAt(x, y, "far", lines, (size * scale) / SCRIPTS.far.size);
    });
}

/** For a picture, which cannot be zoomed. */
export const legibleNames = (sheet: Sheet): Label[] =>
  sheet.view.width > 1.4 * WIDE ? farNames(sheet) : nearNames(sheet).filter(({ kind }) => kind === "name");
