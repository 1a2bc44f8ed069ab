import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { timeDesk } from "./desk.ts";
import { timePhone } from "./phone.ts";
import { timeSaving } from "./preview.ts";
import { albumSite, ourSite, remove, type Shape, stockSite, WORK, withoutTurn, write } from "./sites.ts";
import { CHRONICLE, compare, type Sample, timed, weighed } from "./timing.ts";

const ASTRO = resolve("node_modules/astro/bin/astro.mjs");
const LONG: Shape = { rules: "mighty-empires", players: 6, turns: 100 };
const PHOTOS = 20;

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);

const figure = ({ ms, mb }: Sample): string => `${Math.round(ms)} ms${mb ? `, ${Math.round(mb)} MB` : ""}`;
const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

function cold(root: string, program: string): () => Sample {
  return () => {
    remove(root, "dist", ".chronicle", ".cache", ".astro");
    return weighed(root, [program, "build"]);
  };
}

function weekly(root: string, program: string): () => Sample {
  const build = (): Sample => weighed(root, [program, "build"], { INCREMENTAL: "1" });
  return () => {
    withoutTurn(join(root, "content"), LONG.turns, build);
    return build();
  };
}

async function builds(): Promise<void> {
  for (const [name, turns] of [
    ["club", 10],
    ["long", LONG.turns],
  ] as const) {
    const root = await ourSite(name, { ...LONG, turns });
    const { ours, stock } = await compare(rounds, {
      ours: cold(root, CHRONICLE),
      stock: cold(stockSite(`stock-${name}`, root), ASTRO),
    });
    row(`Cold build of ${name}`, figure(ours), `Astro: ${figure(stock)}`, `${times(stock.ms / ours.ms)} faster`);
  }
  const root = await ourSite("long", LONG);
  const { ours, stock } = await compare(rounds, {
    ours: weekly(root, CHRONICLE),
    stock: weekly(stockSite("stock-long", root), ASTRO),
  });
  row(
    "One new turn of long",
    figure(ours),
    `Astro, incremental: ${figure(stock)}`,
    `${times(stock.ms / ours.ms)} faster`,
  );
  for (const turn of [LONG.turns, 1]) {
    const save = await timeSaving(root, turn, rounds * 2 + 1);
    row(
      `\`dev\`, from saving turn ${turn} to its page`,
      figure(save),
      "Astro, incremental",
      `${times(stock.ms / save.ms)} faster`,
    );
  }
}

async function commands(): Promise<void> {
  const root = await ourSite("long", LONG);
  const file = `content/war/turns/${LONG.turns}.md`;
  const text = readFileSync(join(root, file), "utf8");
  const command =
    (...args: string[]) =>
    (): Sample =>
      timed(root, [CHRONICLE, ...args]);
  const roll = (): Sample => {
    write(root, { [file]: text.replace(/^taxes:\n(?: .*\n)+/m, "") });
    try {
      return command("roll")();
    } finally {
      write(root, { [file]: text });
    }
  };
  const { node, ...ours } = await compare(rounds * 4 + 1, {
    node: () => timed(root, ["-e", "0"]),
    check: command("check"),
    state: command("state"),
    status: command("status"),
    options: command("options", "realm1"),
    roll,
  });
  const { bare, first } = await compare(rounds * 2 + 1, {
    bare: () => timed(root, ["-e", "0"]),
    first: () => {
      remove(root, ".chronicle");
      return command("check")();
    },
  });
  row(
    "`check` on long, with no cache",
    figure(first),
    `Bare Node: ${figure(bare)}`,
    `${times(first.ms / bare.ms)} as long`,
  );
  for (const [name, sample] of Object.entries(ours)) {
    row(`\`${name}\` on long`, figure(sample), `Bare Node: ${figure(node)}`, `${times(sample.ms / node.ms)} as long`);
  }
}

async function desk(): Promise<void> {
  const { node, action, page } = await timeDesk(await ourSite("long", LONG), LONG.turns, rounds * 4 + 1);
  for (const [name, sample] of Object.entries({ "an action on long": action, "the same, with the new map": page })) {
    row(`The desk, ${name}`, figure(sample), `Bare Node: ${figure(node)}`, `${times(sample.ms / node.ms)} as long`);
  }
}

async function growth(): Promise<void> {
  const { base, ...grown } = await compare(1, {
    base: cold(await ourSite("long", LONG), CHRONICLE),
    turns: cold(await ourSite("turns", { ...LONG, turns: 1000 }), CHRONICLE),
    hexes: cold(await ourSite("hexes", { ...LONG, columns: 40, rows: 24 }), CHRONICLE),
  });
  for (const [name, sample] of Object.entries(grown)) {
    const ratios = `${times(sample.ms / base.ms)} the time, ${times(sample.mb / base.mb)} the memory`;
    row(`Cold build, ten times the ${name}`, figure(sample), `Long: ${figure(base)}`, ratios);
  }
}

async function others(): Promise<void> {
  for (const rules of ["supply-lines", "planetary-empires", "wizards-of-grob", "club"]) {
    const root = await ourSite(`system-${rules}`, { rules, players: 6, turns: 30 });
    const { build, check } = await compare(rounds, {
      build: cold(root, CHRONICLE),
      check: () => timed(root, [CHRONICLE, "check"]),
    });
    row(`Cold build of ${rules}`, figure(build), `\`check\`: ${figure(check)}`, "");
  }
}

async function extras(): Promise<void> {
  const album = await albumSite(PHOTOS);
  const photos = await compare(rounds, {
    first: cold(album, CHRONICLE),
    again: () => timed(album, [CHRONICLE, "build"]),
  });
  row(`Cold build of ${PHOTOS} photos`, figure(photos.first), `Built again: ${figure(photos.again)}`, "");

  const sealed = join(WORK, "sealed");
  remove(sealed, ".");
  cpSync(join(await ourSite("long", LONG), "content"), join(sealed, "content"), { recursive: true });
  const sealing = weighed(sealed, [CHRONICLE, "archive", "--yes"]);
  const { again } = await compare(rounds, { again: () => timed(sealed, [CHRONICLE, "build"]) });
  row("`archive` of long, with its zip", figure(sealing), `Built again: ${figure(again)}`, "");
}

async function phone(): Promise<void> {
  const root = await ourSite("long", LONG);
  timed(root, [CHRONICLE, "build"]);
  for (const [name, sample] of Object.entries(await timePhone(join(root, "dist/war"), LONG.turns, rounds))) {
    row(`On a slow phone, ${name}`, figure(sample), "", "");
  }
}

if (Number.parseInt(process.versions.node, 10) < 24)
  throw new Error("Run the benchmark on Node 24: stock Astro refuses Node 20.");
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores\n`);
for (const [name, part] of Object.entries({ builds, commands, desk, growth, others, extras, phone })) {
  if (positionals.length === 0 || positionals.includes(name)) await part();
}
