import { keysOf, under } from "../../core/edit/differences.ts";
import { numbering } from "../../core/edit/writing.ts";
import { Slot } from "../../core/input/slot.ts";
import type { Node } from "../../core/input/yaml/node.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { foldText, slug } from "../../core/language/fold.ts";
import type { Language } from "../../core/language/phrase.ts";
import { terrainIn } from "../../core/language/terrains.ts";
import { type Address, cellOf } from "../../core/map/address.ts";
import type { KeyedFile } from "../../core/session/forms/keyed-file.ts";

const NO_HEX = ".";

/** The grid's word for a terrain. A file that has a legend gets a line in it, if it must. */
function wordFor(file: KeyedFile, terrain: string, language: Language): { file: KeyedFile; word: string } {
  const legend = file.at("legend");
  const keys = keysOf(legend);
  const known = keys.find((key) => under(legend, key) === terrain);
  const name = terrainIn(terrain, language);
  if (known !== undefined || keys.length === 0) return { file, word: known ?? slug(name) };
  const unique = numbering("");
  for (const key of keys) unique(key);
  const word = unique(foldText(name).slice(0, keys[0]?.length));
  return { file: file.with(["legend", word], terrain), word };
}

/** One word of a row replaced. The words after it stay where they were, if the spaces allow. */
function withWord(line: string, column: number, word: string): string {
  const cells = [...line.matchAll(/(\S+)([ \t]*)/g)];
  const cell = cells[column];
  if (cell) {
    const [whole, old = "", gap] = cell;
    const isKept = word.length === old.length || column === cells.length - 1;
    const written = isKept ? word + gap : `${word.padEnd(whole.length - 1)} `;
    return line.slice(0, cell.index) + written + line.slice(cell.index + whole.length);
  }
  if (word === NO_HEX) return line;
  const last = cells.at(-1)?.[1] ?? "";
  const padded = [last, ...Array.from({ length: column - cells.length }, () => NO_HEX)].map(
    (one) => `${one.padEnd(word.length)} `,
  );
  const start = line.trimEnd().length - last.length;
  return line.slice(0, start) + padded.join("") + word + line.slice(start + last.length);
}

/** The lines of a grid, blank ones included, with a word at each of these addresses. Rows and columns are added as needed. */
function withWords(lines: readonly string[], hexes: readonly Address[], word: string): string[] {
  const all = [...lines];
  const rows = all.flatMap((line, index) => (line.trim() ? [index] : []));
  const indent = /^\s*/.exec(all[rows[0] ?? 0] ?? "")?.[0];
  for (const { row, column } of hexes.map(cellOf)) {
    while (word !== NO_HEX && rows.length <= row) {
      const next = (rows.at(-1) ?? -1) + 1;
      all.splice(next, 0, indent + NO_HEX);
      rows.push(next);
    }
    const index = rows[row];
    if (index !== undefined) all[index] = withWord(all[index] ?? "", column, word);
  }
  return all;
}

/** The text of map.yaml with these hexes of one terrain, or with none there. Only their cells change. */
export function painted(
  map: KeyedFile,
  hexes: readonly Address[],
  terrain: string | undefined,
  language: Language,
): string {
  const { file, word } = terrain === undefined ? { file: map, word: NO_HEX } : wordFor(map, terrain, language);
  const { text } = file.source;
  const { start, end } = Slot.root(parseYaml(file.source)).at("grid").node as Node;
  const first = text.lastIndexOf("\n", start - 1) + 1;
  // A grid that is not under a bar has no lines of its own.
  if (text.slice(first, start).trim() !== "")
    return file.with(["grid"], withWords(`${file.at("grid")}`.split("\n"), hexes, word).join("\n")).source.text;
  const lineEnd = text[first - 2] === "\r" ? "\r\n" : "\n";
  const lines = withWords(text.slice(first, end).split(lineEnd), hexes, word);
  return text.slice(0, first) + lines.join(lineEnd) + text.slice(end);
}
