import { comment, fileOf, indented, section, yamlText } from "../../core/edit/writing.ts";
import { type CampaignMap, mapKeys } from "../../core/input/map/map.ts";
import { COMMON_KEYS } from "../../core/input/messages/keys.ts";
import { Guide } from "../../core/input/words/guide.ts";
import { inLanguage } from "../../core/input/words/respell.ts";
import type { Language, Value } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { terrainIn } from "../../core/language/terrains.ts";
import { type Address, cellOf, inMapOrder } from "../../core/map/address.ts";
import type { Layout } from "../../core/map/layout.ts";
import { says } from "./messages.ts";

export interface LegendLine {
  readonly key: string;
  readonly terrain: string;
  readonly remark?: Value;
}

/** All that a map.yaml says. */
export interface MapFile {
  readonly heading: Value;
  readonly layout: Layout;
  readonly legend: readonly LegendLine[];
  /** The key of each hex in the legend. */
  readonly keys: ReadonlyMap<Address, string>;
  readonly rivers: CampaignMap["rivers"];
  readonly names: ReadonlyMap<Address, string>;
}

const widest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);

function gridLines({ keys, legend }: MapFile): string[] {
  const rows: string[][] = [];
  let columns = 0;
  for (const [at, key] of keys) {
    const { column, row } = cellOf(at);
    rows[row] ??= [];
    rows[row][column] = key;
    columns = Math.max(columns, column + 1);
  }
  const width = widest(legend.map(({ key }) => key));
  const line = (row: readonly string[] = []): string =>
    Array.from({ length: columns }, (_, column) => (row[column] ?? ".").padEnd(width))
      .join(" ")
      .trimEnd();
  return Array.from(rows, line);
}

function legendLines({ legend }: MapFile, language: Language): string[] {
  const pair = ({ key, terrain }: LegendLine): string => `${key}: ${terrainIn(terrain, language)}`;
  const width = widest(legend.map(pair));
  return legend.map((line) =>
    line.remark ? `${pair(line).padEnd(width)}  # ${say(line.remark, { language })}` : pair(line),
  );
}

export function writeMap(map: MapFile, language: Language): string {
  const note = (text: Value): string[] => comment(say(text, { language }));
  const explained = (text: Value, lines: string[]): string[] => (lines.length > 0 ? [...note(text), ...lines] : []);
  const key = (english: string): string => COMMON_KEYS.written(english)[language];
  const rivers = map.rivers.map(({ name, hexes }) => `${yamlText(name)}: [${hexes.join(", ")}]`);
  const names = inMapOrder(map.names.keys()).map(
    (at) => `${at}: { ${key("name")}: ${yamlText(map.names.get(at) ?? "")} }`,
  );
  return fileOf(
    note(map.heading),
    map.layout === "flat-even" ? [] : [inLanguage(`layout: ${map.layout}`, Guide.to(mapKeys, COMMON_KEYS), language)],
    section(key("legend"), legendLines(map, language)),
    explained(says.grid(), [`${key("grid")}: |`, ...indented(gridLines(map))]),
    explained(says.rivers(), section(key("rivers"), rivers)),
    section(key("hexes"), names),
  );
}
