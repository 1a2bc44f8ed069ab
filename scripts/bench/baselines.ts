/** The same stories, for other generators. They replay nothing: a plain map and a log come ready-made. */
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { addressOf } from "../../src/core/map/address.ts";
import { centreOf } from "../../src/core/map/layout.ts";
import { type Files, type History, WAR, WORK, write } from "./sites.ts";

export const ASTRO = resolve("node_modules/astro/bin/astro.mjs");
const FONT = "node_modules/@fontsource/eb-garamond/files/eb-garamond-latin-400-normal.woff";
const ELEVENTY_VERSION = "3.1.8";

function plainMap(turn: number): string {
  const hexagons = Array.from({ length: 96 }, (_, index) => {
    const { x, y } = centreOf(addressOf({ column: index % 12, row: Math.floor(index / 12) }), "flat-even");
    const fill = `hsl(${((index * 7 + turn) % 6) * 60} 40% 55%)`;
    return `<path transform="translate(${x} ${y.toFixed(2)})" d="M1 0 .5.87H-.5L-1 0-.5-.87H.5Z" fill="${fill}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 18.5 15" stroke="#222" stroke-width=".05">${hexagons.join("")}</svg>`;
}

function storiesOf(files: Files, turn: number, boards: string): Files {
  const entries = Object.entries(files).flatMap(([file, text]) => {
    const [, , story = ""] = text.toString().split(/^---$/m);
    const page = [
      file.replace(WAR, "content"),
      `---\ntitle: The story of ${basename(file)}\nturn: ${turn}\n---\n${story}`,
    ];
    const board = JSON.stringify({ map: plainMap(turn), log: story.split(". ").flatMap((line) => [line, line]) });
    return file.includes("/turns/") ? [page, [`${boards}/${turn}.json`, board]] : [page];
  });
  return Object.fromEntries(entries);
}

function baseline(template: string, more: Files, boards: string, [, ...turns]: History): History {
  const folder = join("scripts/bench", template);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.\w+$/.test(name));
  const start = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  return [{ ...start, ...more }, ...turns.map((files, index) => storiesOf(files, index + 1, boards))];
}

export function inAstro(ours: History): History {
  const more = {
    "package.json": '{ "type": "module", "dependencies": { "astro": "*" } }',
    "font.woff": readFileSync(FONT),
  };
  return baseline("stock-site", more, "content/boards", ours);
}

export const inEleventy = (ours: History): History =>
  baseline("eleventy-site", { "package.json": '{ "type": "module" }' }, "content/_data/boards", ours);

/** Its command. It is installed on first use, and apart, since nothing else needs it. */
export function eleventy(): string {
  const folder = join(WORK, `eleventy-${ELEVENTY_VERSION}`);
  const command = join(folder, "node_modules/@11ty/eleventy/cmd.cjs");
  if (existsSync(command)) return command;
  write(folder, { "package.json": JSON.stringify({ dependencies: { "@11ty/eleventy": ELEVENTY_VERSION } }) });
  execSync("npm install --ignore-scripts --no-audit --no-fund --silent", { cwd: folder });
  return command;
}
