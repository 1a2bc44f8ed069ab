import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { build } from "rolldown";
import sharp from "sharp";
import manifest from "../../package.json" with { type: "json" };
import { Chance } from "../../src/testing/chance.ts";
import { prose } from "../../src/testing/prose.ts";
import { inlineFonts, rawText } from "../compile-command.ts";

/** Inside the project, so that the stock site finds Astro. */
export const WORK = resolve(".bench");
export const WAR = "content/war";

export type Files = Record<string, string | Buffer>;

/** A site's files: those that it starts with, then those that each turn brings. */
export type History = readonly Files[];

interface Shape {
  readonly turns: number;
  readonly players: number;
  readonly columns?: number;
  readonly rows?: number;
}

export type Player = { playCampaign(shape: Shape & { seed: number }): Promise<Record<string, string>> };

export const SETTINGS = { "content/site.yaml": "title: Benchmark\nurl: https://example.org/\n" };

export function write(folder: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

export function remove(folder: string, ...names: string[]): void {
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
}

/** A new folder with these files. */
export function siteOf(name: string, history: History): string {
  const root = join(WORK, name);
  remove(root, ".");
  for (const files of history) write(root, files);
  return root;
}

/**
 * The first turns of a war of Mighty Empires. It is kept, since playing a thousand turns at random takes minutes:
 * campaign.yaml, map.yaml and each turn's orders, one YAML document after another.
 */
export function longWar(turns: number): History {
  const record = brotliDecompressSync(readFileSync(new URL("long-war.yaml.br", import.meta.url)));
  const [campaign = "", map = "", ...orders] = record.toString().split(/^---\n/m);
  const chance = new Chance(10);
  const filesOf = (keys: string, index: number): Files => {
    const reports = Array.from(keys.matchAll(/report: (\S+)/g), ([, name]) => [
      `${WAR}/reports/${name}.md`,
      `---\ntitle: Battle ${name}\n---\n\n${prose(chance, 300)}\n`,
    ]);
    return {
      [`${WAR}/turns/${index + 1}.md`]: `---\n${keys}---\n\n${prose(chance, 200)}\n`,
      ...Object.fromEntries(reports),
    };
  };
  const start = { ...SETTINGS, [`${WAR}/campaign.yaml`]: campaign, [`${WAR}/map.yaml`]: map };
  return [start, ...orders.slice(0, turns).map(filesOf)];
}

/** One of the tests' modules of random players, bundled since the rules import their tables as text. */
export async function playersOf<Module>(name: string): Promise<Module> {
  const file = join(WORK, `${name}.mjs`);
  await build({
    input: `src/testing/players/${name}.ts`,
    platform: "node",
    plugins: [rawText, inlineFonts],
    external: ["vitest", ...Object.keys(manifest.dependencies)],
    output: { file, codeSplitting: false },
  });
  return import(pathToFileURL(file).href);
}

/** A site of one campaign, played at random by the tests' own players. It is kept for later runs. */
export async function playedSite(name: string, rules: string, shape: Shape): Promise<string> {
  const root = join(WORK, name);
  if (existsSync(join(root, "content/site.yaml"))) return root;
  const { playCampaign } = await playersOf<Player>(rules === "club" ? "ready" : rules);
  write(join(root, WAR), await playCampaign({ seed: 10, ...shape }));
  write(root, SETTINGS);
  return root;
}

/** One report with photos of twelve million pixels, as a phone takes them. */
export async function albumSite(count: number): Promise<string> {
  const names = Array.from({ length: count }, (_, index) => `${index}.jpg`);
  const root = siteOf("album", [
    {
      [`${WAR}/campaign.yaml`]: "rules: none\nplayers: { red: {}, blue: {} }\n",
      [`${WAR}/turns/1.yaml`]: "battles: [{ attacker: red, defender: blue, winner: red, report: album }]\n",
      [`${WAR}/reports/album.md`]: `---\nphotos: [${names}]\n---\n`,
    },
  ]);
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  for (const name of names) {
    const grain = await sharp({ create: { width: 500, height: 375, channels: 3, background: "grey", noise } })
      .png()
      .toBuffer();
    await sharp(grain)
      .resize(4000)
      .jpeg({ quality: 90 })
      .toFile(join(root, WAR, "reports", name));
  }
  return root;
}
