import { dump } from "js-yaml";
import { playSetup } from "../../core/engine/replay/read-turn.ts";
import type { System } from "../../core/engine/system.ts";
import { mapOf as emptyMap, readMap } from "../../core/input/map/map.ts";
import { spellingOf } from "../../core/input/words/spelling.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { Grid } from "../../core/map/grid.ts";
import type { Files } from "../campaigns.ts";
import type { Chance } from "../chance.ts";
import { prose } from "../prose.ts";

export const yaml = (data, flowLevel = 3): string =>
  dump(data, { flowLevel, noRefs: true, lineWidth: -1, flowBracketPadding: true });

/** Rows of terrains. */
export const cellsOf = (columns: number, rows: number, terrainIn: (column: number) => string): string[][] =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, (_, column) => terrainIn(column)));

export function mapOf(cells: string[][], river?: string[]): string {
  const grid = `grid: |\n${cells.map((row) => `  ${row.join(" ")}\n`).join("")}`;
  return river ? `${grid}rivers:\n  Long Water: [${river}]\n` : grid;
}

/** Adds to a campaign's files the turns that `playOne` plays, each with a story, a rumour and its battles' reports. */
export function playedOut(system: System, files: Files, turns: number, chance: Chance, playOne): Files {
  const parsed = (path: string) => parseYaml({ path, text: files[path] ?? system.defaultMap });
  const terrains = spellingOf("", system.terrains);
  const mapText = files["map.yaml"] ?? system.defaultMap;
  let previous = playSetup({
    system,
    terrains,
    language: "en",
    hasOwnMap: "map.yaml" in files,
    setup: parsed("campaign.yaml"),
    map: mapText ? readMap(parsed("map.yaml"), terrains, system.hasPlaces) : emptyMap(new Grid("flat-even", [])),
  });
  for (let number = 1; number <= turns && !previous.world.ending; number++) {
    const { orders, turn } = playOne(previous, chance);
    for (const [index, battle] of (orders.battles ?? []).entries()) {
      battle.report = `${number}-${index + 1}`;
      files[`reports/${battle.report}.md`] =
        `---\ntitle: Battle ${index + 1} of turn ${number}\n---\n\n${prose(chance, 300)}\n`;
    }
    const rumours = [prose(chance, 1).split(".")[0].replaceAll("*", "")];
    files[`turns/${number}.md`] =
      `---\n${yaml({ title: `Turn ${number}`, ...orders, rumours })}---\n\n${prose(chance, 200)}\n`;
    previous = turn;
  }
  return files;
}
