import { basename } from "node:path";
import { numbering, oneLine } from "../../core/edit/writing.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { says as mapSays } from "../../core/input/messages/map.ts";
import { type Problem, type Source, topOf, warning } from "../../core/input/problem.ts";
import { fold, foldText } from "../../core/language/fold.ts";
import type { Language } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { terrainIn } from "../../core/language/terrains.ts";
import { type Address, addressOf, type Cell } from "../../core/map/address.ts";
import type { Layout } from "../../core/map/layout.ts";
import { readBytes } from "../../node/files/disk.ts";
import { terrainAmong } from "../maps/terrains.ts";
import { type LegendLine, type MapFile, writeMap } from "../maps/write.ts";
import { isMarkup, reject, rootOf } from "./element.ts";
import { importedSource } from "./foreign.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";
import { isShifted, keyOf, type Survey } from "./survey.ts";
import { readTextMapper } from "./text-mapper.ts";
import { readTiled } from "./tiled.ts";

export interface Imported {
  readonly yaml: string;
  readonly warnings: readonly Problem[];
}

function surveyOf(source: Source): Survey {
  const root = isMarkup(source) ? rootOf(source) : undefined;
  const survey = root ? root.attributes.has("orientation") && readTiled(root) : readTextMapper(source);
  if (survey && survey.hexes.size > 0) return survey;
  return reject(topOf(source.path), survey && root ? says.noTiles() : says.notAMap());
}

/** The column or row that becomes our first. */
function firstOf({ hexes, origin }: Survey, axis: keyof Cell): number {
  const sorted = [...hexes.values()].sort((a, b) => a.cell[axis] - b.cell[axis]);
  const least = sorted[0]?.cell[axis] ?? 0;
  const beyond = (first: number): (typeof sorted)[number] | undefined =>
    sorted.find(({ cell }) => cell[axis] - first >= LIMITS.side);
  const stray = beyond(least);
  if (stray) reject(stray.position, mapSays.tooLong({ most: LIMITS.side }));
  return origin && origin[axis] < least && !beyond(origin[axis]) ? origin[axis] : least;
}

/** Moving a map by one column would give every hex other neighbours, unless the layout changes with it. */
function layoutFrom(first: Cell, { stagger }: Survey): Layout {
  const parity = isShifted(stagger.isFlat ? first.column : first.row, stagger) ? "odd" : "even";
  return `${stagger.isFlat ? "flat" : "pointy"}-${parity}`;
}

function legendOf({ hexes }: Survey, terrains: readonly string[], language: Language): Map<string, LegendLine> {
  const counts = new Map<string, number>();
  const grounds = new Map(Array.from(hexes.values(), ({ ground }) => [ground.name, ground]));
  for (const { ground } of hexes.values()) counts.set(ground.name, (counts.get(ground.name) ?? 0) + 1);
  const unique = numbering("");
  const commonestFirst = [...counts].sort(([, a], [, b]) => b - a);
  return new Map(
    commonestFirst.map(([name, count]) => {
      const { terrain: guessed, isDoubtful } = grounds.get(name) ?? {};
      const key = unique(guessed ? foldText(terrainIn(guessed, language)).charAt(0) : "x");
      const guess = isDoubtful ? says.doubtful : says.guessed;
      const remark = (guessed ? guess : says.unguessed)({ name: oneLine(name) || "–", count });
      return [name, { key, terrain: terrainAmong(terrains, guessed), remark }];
    }),
  );
}

/** A river is cut where it leaves the map, and where it comes back on itself. */
function stretchesOf(course: readonly (Address | undefined)[]): Address[][] {
  const stretches = [new Set<Address>()];
  for (const at of course) {
    if (at === undefined || stretches.at(-1)?.has(at)) stretches.push(new Set());
    if (at !== undefined) stretches.at(-1)?.add(at);
  }
  return stretches.filter(({ size }) => size > 0).map((stretch) => [...stretch]);
}

function riversOf(survey: Survey, addresses: ReadonlyMap<string, Address>, language: Language): MapFile["rivers"] {
  const unique = numbering();
  return survey.rivers.flatMap(({ name, course, position }) => {
    const keys = course.map(keyOf).filter((key) => addresses.has(key));
    if (keys.length === 0) survey.warnings.push(warning(position, says.riverOffMap()));
    const isSea = (key = ""): boolean => survey.hexes.get(key)?.ground.terrain === "sea";
    const downstream = isSea(keys[0]) && !isSea(keys.at(-1)) ? course.toReversed() : course;
    const known = fold(name) ? name : say(says.river(), { language });
    const stretches = stretchesOf(downstream.map((cell) => addresses.get(keyOf(cell))));
    return stretches.map((hexes) => ({ name: unique(known), hexes }));
  });
}

function namesOf(survey: Survey, addresses: ReadonlyMap<string, Address>): Map<Address, string> {
  const names = new Map<Address, string>();
  for (const [key, { name, position }] of survey.names) {
    const at = addresses.get(key);
    if (at) names.set(at, name);
    else survey.warnings.push(warning(position, says.nameOffMap({ name })));
  }
  return names;
}

/** A map.yaml from a file of Text Mapper or Tiled, in the terrains of one rule system. */
export function importMap(source: Source, terrains: readonly string[], language: Language): Imported {
  const survey = surveyOf(source);
  const first = { column: firstOf(survey, "column"), row: firstOf(survey, "row") };
  const legend = legendOf(survey, terrains, language);
  const addresses = new Map<string, Address>();
  const keys = new Map<Address, string>();
  for (const [key, { cell, ground }] of survey.hexes) {
    const at = addressOf({ column: cell.column - first.column, row: cell.row - first.row });
    addresses.set(key, at);
    keys.set(at, legend.get(ground.name)?.key ?? "");
  }
  const map: MapFile = {
    heading: says.mapHeading({
      file: oneLine(basename(source.path)),
      program: survey.program,
      count: keys.size,
      terrains: terrains.map((terrain) => terrainIn(terrain, language)),
    }),
    layout: layoutFrom(first, survey),
    legend: [...legend.values()],
    keys,
    rivers: riversOf(survey, addresses, language),
    names: namesOf(survey, addresses),
  };
  const yaml = writeMap(map, language);
  if (Buffer.byteLength(yaml) > LIMITS.fileBytes)
    reject(topOf(source.path), says.resultTooLarge({ most: LIMITS.fileBytes / 1e6 }));
  return { yaml, warnings: survey.warnings };
}

export const mapSourceAt = (path: string): Source =>
  importedSource(path, readBytes(path, IMPORT_LIMITS.bytes), says.mapsRead());
