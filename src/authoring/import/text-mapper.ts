import { oneLine } from "../../core/edit/writing.ts";
import { type Position, type Source, warning } from "../../core/input/problem.ts";
import type { Cell } from "../../core/map/address.ts";
import { reject } from "./element.ts";
import { type Ground, groundOf, namesARiver } from "./guess.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";
import { cellsAround, nearest, type Stagger, Survey } from "./survey.ts";

const STAGGER: Stagger = { isFlat: true, shifted: 0 };

/** `100.120` or `0304`, perhaps with a level, then a hyphen if a path goes on. */
const POINT = /(?:(-?\d\d+)\.(-?\d\d+)(?:\.(\d\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)(?:-(?=.)|$)/gy;
/** `"Altdorf"` or `name="Altdorf"`, perhaps with a size and SVG's transforms. */
const LABEL = /(?:\b([a-z]{1,20})=)?("[^"]*"|["“][^"“”]*["”]|«[^«»]*»)(?:\s*\d+\b)?(?:\s*[a-z]{1,20}\([^()]*\))*/g;
/** How a type is drawn. Its name may well be a number. */
const DEFINITION = /^\S+\s+(?:attributes|path|lib|xml)\s+(?:<|\S+=|[Mm][\s\d-]|attributes\s)/;
/** A note that opens with dice, a small number or a rank: `1d6 goblins`, `3 wolves`, `1-2: rain`, `2nd floor`. */
const NOTE = /^(?:\d{1,3}d\d|[1-9](?:\d|-\d\d?)?\p{L}*[.):%]?(?:\s|$))/iu;

interface Point extends Cell {
  readonly level: number;
}

function pointsIn(word: string): Point[] | undefined {
  const matches = [...word.matchAll(POINT)];
  if (matches.map(([typed]) => typed).join("") !== word) return undefined;
  return matches.map((match) => {
    const [column = 0, row = 0, level = 0] = match.slice(1).filter(Boolean).map(Number);
    return { column, row, level };
  });
}

/** As Text Mapper draws a path: by the numbers of columns and rows, not by distance on the page. */
const step = (from: Cell, to: Cell): Cell =>
  nearest(cellsAround(from, STAGGER), ({ column, row }) => (to.column - column) ** 2 + (to.row - row) ** 2);

function nameIn(words: string): string {
  const labels = [...words.matchAll(LABEL)];
  const [, , name = ""] = labels.find(([, key]) => key === "name") ?? labels.find(([, key]) => !key) ?? [];
  return oneLine(name.slice(1, -1));
}

function* linesOf(source: Source): Generator<{ line: string; position: Position }> {
  let count = 0;
  for (const { 0: line, index: offset } of source.text.matchAll(/\S.*/g)) {
    const position = { source, offset };
    if (++count > IMPORT_LIMITS.elements) reject(position, says.tooManyElements({ most: IMPORT_LIMITS.elements }));
    if (!/^-?\d/.test(line) || NOTE.test(line) || DEFINITION.test(line)) continue;
    if (line.length > IMPORT_LIMITS.line) reject(position, says.lineTooLong({ most: IMPORT_LIMITS.line }));
    yield { line, position };
  }
}

/** Reads hexes and paths. Every other line says how things are drawn, or what to fetch, and is left alone. */
export function readTextMapper(source: Source): Survey {
  const survey = new Survey("Text Mapper", STAGGER, { column: 1, row: 1 });
  const grounds = new Map<string, Ground>();
  const groundFor = (types: string, position: Position): Ground => {
    const ground = grounds.get(types) ?? groundOf(types.split(" ").filter((type) => /^[\p{L}\p{N}_-]+$/u.test(type)));
    grounds.set(types, ground);
    if (grounds.size > IMPORT_LIMITS.tiles) reject(position, says.tooManyTiles({ most: IMPORT_LIMITS.tiles }));
    return ground;
  };
  let mainLevel: number | undefined;
  for (const { line, position } of linesOf(source)) {
    const [word = ""] = line.split(/\s/, 1);
    const [first, ...others] = pointsIn(word) ?? reject(position, says.badCoordinates({ word: oneLine(word) }));
    const rest = line.slice(word.length);
    const types = oneLine(rest.replace(LABEL, " "));
    if (/["“”«»]/.test(types)) reject(position, says.openLabel());
    mainLevel ??= first?.level;
    if (!first || first.level !== mainLevel) survey.warnings.push(warning(position, says.otherLevel()));
    else if (others.length === 0) {
      survey.lay(first, groundFor(types, position), position);
      survey.label(first, nameIn(rest), position);
    } else if (namesARiver(types)) survey.addRiver(nameIn(rest), [first, ...others], position, step);
  }
  return survey;
}
