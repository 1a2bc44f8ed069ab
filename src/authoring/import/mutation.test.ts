import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { read } from "../../core/input/fields/field.ts";
import { readMap } from "../../core/input/map/map.ts";
import { Slot } from "../../core/input/slot.ts";
import { spellingOf } from "../../core/input/words/spelling.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { systemOf } from "../../node/campaigns/starting/starters.ts";
import { units } from "../../systems/supply-lines/keys.ts";
import { run, scratch } from "../../testing/campaigns.ts";
import { ENCODINGS, ros, rosterJson, rosz, TEXT_MAPPER, TILESET, tmj, tmx } from "../../testing/imports.ts";
import { anyAmong, seededChance } from "../maps/chance.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

const ROWS = [
  [1, 2, 0],
  [3, 4, 9],
];
const more = '<objectgroup><object name="River Orm" x="9" y="9"><polyline points="0,0 48,28"/></object></objectgroup>';
const objects = [{ name: "Orm", x: 40, y: 30, width: 4, rotation: 10 }];
const SAMPLES = [
  ...ENCODINGS.flatMap((encoding) => [
    ["map", tmx(ROWS, { encoding, more, corner: encoding === "csv" && [-2, 3] })],
    ["map", tmj(ROWS, { encoding, objects, corner: encoding === "zlib" && [-2, 3] })],
    ["map", TEXT_MAPPER],
  ]),
  ["tileset", TILESET],
  ...[ros(), rosterJson(), rosz()].map((file) => ["roster", file]),
];

// biome-ignore format: a list of words reads best as prose
const WORDS = [
  "", "0", "-1", "0.5", "1e999", "99999", "4294967296", "NaN", "null", "true", "[]", "{}", "__proto__", "constructor",
  '"', "#", ": ", "-", "\n", "\r", "\u2028", "\u0085", "\u00a0", "\u200b", "\u001b", "&#10;", "&a;", "\\ud800", "../", "😀",
];

function mutated(bytes: Buffer, chance): Buffer {
  const text = bytes.toString("latin1");
  const somewhere = () => Math.floor(chance() * text.length);
  const word = () => Buffer.from(anyAmong(WORDS, chance)).toString("latin1");
  const splice = (at, length, put) => text.slice(0, at) + put + text.slice(at + length);
  const replace = (pattern, put) => {
    const match = anyAmong([...text.matchAll(pattern)], chance);
    return match ? splice(match.index, match[0].length, put(match[0])) : text;
  };
  const mutations = [
    () => splice(somewhere(), Math.floor(chance() * 4), word()),
    () => splice(somewhere(), 1, String.fromCharCode(chance() * 256)),
    () => text.slice(0, somewhere()),
    () => replace(/\d+/g, word),
    () => replace(/\d/g, () => `${Math.floor(chance() * 10)}`),
    () => replace(/(?<=")[^"=<>\n]+(?=")/g, word),
    () => replace(/(?<=")[^"=<>\n]+(?=")/g, (value) => value + word()),
    () => replace(/.*\n/g, (line) => anyAmong(["", line + line], chance)),
  ];
  return Buffer.from(anyAmong(mutations, chance)(), "latin1");
}

test(`each of ${RUNS} damaged files gives YAML that loads, or a located problem`, {
  timeout: 30_000 + RUNS * 100,
}, async () => {
  const folder = scratch({ "maps/realm.tmx": tmx(ROWS), "tiles/lands.tsx": TILESET });
  const terrains = spellingOf("", (await systemOf("none")).terrains);
  const codes = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const chance = seededChance(seed);
    const [kind, sample] = anyAmong(SAMPLES, chance);
    let bytes: Buffer = Buffer.from(sample);
    do bytes = mutated(bytes, chance);
    while (chance() < 0.4);
    writeFileSync(join(folder, "tiles/lands.tsx"), kind === "tileset" ? bytes : TILESET);
    writeFileSync(join(folder, "maps/file"), kind === "tileset" ? tmx(ROWS) : bytes);
    const args = kind === "roster" ? ["roster", "maps/file"] : ["map", "maps/file", "--rules", "none"];
    const { code, stdout, stderr } = await run(folder, "import", ...args);
    const load = () => {
      const node = parseYaml({ path: "imported.yaml", text: stdout });
      return kind === "roster" ? read(units, Slot.root(node).entries()[0].at("units")) : readMap(node, terrains);
    };
    if (code === 0) expect(load, `seed ${seed}\n${stdout}`).not.toThrow();
    else expect(stdout + stderr, `seed ${seed}`).toMatch(/^Error in maps\/file:\d+:\d+\n/);
    codes.add(code);
  }
  expect(codes).toEqual(new Set([0, 1]));
});
