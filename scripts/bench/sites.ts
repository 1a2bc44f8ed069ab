import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import sharp from "sharp";
import { addressOf } from "../../src/core/map/address.ts";
import { centreOf } from "../../src/core/map/layout.ts";
import { rawText } from "../compile-command.ts";

/** Inside the project, so that the stock site finds Astro. */
export const WORK = resolve(".bench");

export interface Shape {
  readonly rules: string;
  readonly turns: number;
  readonly players: number;
  readonly columns?: number;
  readonly rows?: number;
}

type Player = { playCampaign(shape: Shape & { seed: number }): Promise<Record<string, string>> };

export function write(folder: string, files: Record<string, string | Buffer>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

export function remove(folder: string, ...names: string[]): void {
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
}

/** A site of one campaign, played at random by the tests' own players. It is kept for later runs. */
export async function ourSite(name: string, shape: Shape): Promise<string> {
  const root = join(WORK, name);
  if (existsSync(join(root, "content/site.yaml"))) return root;
  const file = join(WORK, `${shape.rules}.mjs`);
  const input = `src/testing/players/${shape.rules === "club" ? "ready" : shape.rules}.ts`;
  await build({
    input,
    platform: "node",
    plugins: [rawText],
    external: ["vitest", "sharp", "satori"],
    output: { file, codeSplitting: false },
  });
  const { playCampaign }: Player = await import(pathToFileURL(file).href);
  write(join(root, "content/war"), await playCampaign({ seed: 10, ...shape }));
  write(root, { "content/site.yaml": "title: Benchmark\nurl: https://example.org/\n" });
  return root;
}

/** One report with photos of twelve million pixels, as a phone takes them. */
export async function albumSite(count: number): Promise<string> {
  const root = join(WORK, "album");
  const names = Array.from({ length: count }, (_, index) => `${index}.jpg`);
  write(join(root, "content/war"), {
    "campaign.yaml": "rules: none\nplayers: { red: {}, blue: {} }\n",
    "turns/1.yaml": "battles: [{ attacker: red, defender: blue, winner: red, report: album }]\n",
    "reports/album.md": `---\nphotos: [${names}]\n---\n`,
  });
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  for (const name of names) {
    const grain = await sharp({ create: { width: 500, height: 375, channels: 3, background: "grey", noise } })
      .png()
      .toBuffer();
    await sharp(grain)
      .resize(4000)
      .jpeg({ quality: 90 })
      .toFile(join(root, "content/war/reports", name));
  }
  return root;
}

function plainMap(turn: number): string {
  const hexagons = Array.from({ length: 96 }, (_, index) => {
    const { x, y } = centreOf(addressOf({ column: index % 12, row: Math.floor(index / 12) }), "flat-even");
    const fill = `hsl(${((index * 7 + turn) % 6) * 60} 40% 55%)`;
    return `<path transform="translate(${x} ${y.toFixed(2)})" d="M1 0 .5.87H-.5L-1 0-.5-.87H.5Z" fill="${fill}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 18.5 15" stroke="#222" stroke-width=".05">${hexagons.join("")}</svg>`;
}

/** The same stories as a stock Astro site. It replays nothing: its plain map and its log come ready-made. */
export function stockSite(name: string, ours: string): string {
  const root = join(WORK, name);
  remove(root, ".");
  cpSync("scripts/bench/stock-site", root, { recursive: true });
  cpSync("node_modules/@fontsource/eb-garamond/files/eb-garamond-latin-400-normal.woff", join(root, "font.woff"));
  write(root, { "package.json": '{ "type": "module", "dependencies": { "astro": "*" } }' });
  for (const kind of ["turns", "reports"]) {
    for (const file of readdirSync(join(ours, "content/war", kind))) {
      const [, , story = ""] = readFileSync(join(ours, "content/war", kind, file), "utf8").split(/^---$/m);
      const turn = Number.parseInt(file, 10);
      write(root, { [`content/${kind}/${file}`]: `---\ntitle: The story of ${file}\nturn: ${turn}\n---\n${story}` });
      const log = story.split(". ").flatMap((line) => [line, line]);
      if (kind === "turns")
        write(root, { [`content/boards/${turn}.json`]: JSON.stringify({ map: plainMap(turn), log }) });
    }
  }
  return root;
}

/** Does something while the files of one turn are set aside. */
export function withoutTurn(content: string, turn: number, action: () => void): void {
  const isOfTurn = (file: string): boolean => new RegExp(`[\\\\/]${turn}[.-][^\\\\/]*$`).test(file);
  const files = readdirSync(content, { recursive: true, encoding: "utf8" }).filter(isOfTurn);
  const aside = (index: number): string => join(WORK, `aside-${index}`);
  for (const [index, file] of files.entries()) renameSync(join(content, file), aside(index));
  try {
    action();
  } finally {
    for (const [index, file] of files.entries()) renameSync(aside(index), join(content, file));
  }
}
