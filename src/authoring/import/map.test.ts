import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMap } from "../../core/input/map/map.ts";
import { spellingOf } from "../../core/input/words/spelling.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { systemOf } from "../../node/campaigns/starting/starters.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { run, scratch } from "../../testing/campaigns.ts";
import { ENCODINGS, TEXT_MAPPER, TILESET, tmj, tmx } from "../../testing/imports.ts";

async function imported(text, rules = "none", others = {}) {
  const folder = scratch({ "maps/realm": text, "tiles/lands.tsx": TILESET, ...others });
  const result = await run(folder, "import", "map", "maps/realm", "--rules", rules);
  const terrains = spellingOf("", (await systemOf(rules)).terrains);
  const map = result.code === 0 ? readMap(parseYaml({ path: "map.yaml", text: result.stdout }), terrains) : undefined;
  return {
    ...result,
    map,
    terrain: Object.fromEntries(map?.terrain ?? []),
    names: Object.fromEntries(map?.names ?? []),
  };
}

const ROWS = [
  [1, 2, 0],
  [3, 4 + 0xa0000000, 9],
];
const TERRAIN = { A1: "plains", B1: "forest", A2: "mountain", B2: "sea", C2: "plains" };

describe("Text Mapper", () => {
  test("gives terrain, names and rivers, and nothing else of the file", async () => {
    const { terrain, names, map, stdout, stderr } = await imported(TEXT_MAPPER, "mighty-empires");
    expect(Object.values(terrain).join(" ")).toBe("mountain forest desert plains forest plains sea marsh farmland");
    expect(names).toEqual({ A1: "Old Horn", B1: "Tour d'Émeraude", C1: "Dry: #1, [east]" });
    expect(map.rivers).toEqual([{ name: "Orm", hexes: ["A1", "A2", "B2", "B3", "A3"] }]);
    expect(stdout).toMatch(/x: plains +# TO CHECK, no guess for gizmo, 1 hex/);
    expect(stdout).toMatch(/: marsh +# guessed from swamp, 1 hex/);
    expect(stdout).not.toMatch(/script|gnomeyland|stroke/);
    expect(stderr).toBe("");
  });

  test.each(Object.keys(SYSTEMS))("gives a map that loads under %s", async (rules) => {
    expect((await imported(TEXT_MAPPER, rules)).map.grid.ids).toHaveLength(9);
  });

  test("is read the same as Windows saves it", async () => {
    const saved = `\ufeff${TEXT_MAPPER.replace(/^#.*\n.*\n/, "").replaceAll("\n", " \r\n")}`;
    expect((await imported(saved)).stdout).toBe((await imported(TEXT_MAPPER)).stdout);
  });

  test.each([
    ["snow_field", "tundra", false],
    ["snow field", "tundra", false],
    ["Icefields", "tundra", false],
    ["champ-de-lave", "wasteland", false],
    ["WheatField", "farmland", false],
    ["light-green fields", "farmland", false],
    ["coastal_plain", "plains", false],
    ["battlefield", "farmland", true],
    ["mountain_lake", "sea", true],
    ["lac-de-montagne", "sea", true],
    ["sea_of_sand", "desert", true],
    ["snowy-plains", "tundra", true],
  ])("reads %s as %s", async (name, expected, isToCheck) => {
    const { terrain, stdout } = await imported(`0101 ${name}`);
    expect([terrain.A1, /# TO CHECK/.test(stdout)]).toEqual([expected, isToCheck]);
  });

  test("keeps the numbers of hexes where it can", async () => {
    expect((await imported("0203 forest\n02.04 hill")).terrain).toEqual({ B3: "forest", B4: "hill" });
    expect((await imported("900.901 forest")).terrain).toEqual({ A1: "forest" });
  });

  test("cuts a river where it leaves the map, and turns it to flow to the sea", async () => {
    const { map } = await imported("0101 sea\n0102 hill\n0104 hill\n0105 hill\n0100-0105 river");
    expect(map.rivers).toEqual([
      { name: "River", hexes: ["A5", "A4"] },
      { name: "River 2", hexes: ["A2", "A1"] },
    ]);
  });

  test("keeps any label as text", async () => {
    const label = fc.oneof(
      fc.constantFrom("null", "~", "*a", "1e3", "a\\", "- x", "{b}"),
      fc.stringMatching(/^[!#-~]+$/),
    );
    const property = fc.asyncProperty(label, async (name) => {
      const { names, map } = await imported(`0101 hill "${name}"\n0102 hill\n0101-0102 river "a${name}"`);
      expect([names.A1, map.rivers[0].name]).toEqual([name, `a${name}`]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("Tiled", () => {
  test.each(ENCODINGS)("is read from %s, as XML or JSON, whole or in chunks", async (encoding) => {
    for (const write of [tmx, tmj]) {
      for (const corner of [undefined, [-16, -4]])
        expect((await imported(write(ROWS, { encoding, corner }))).terrain).toEqual(TERRAIN);
    }
  });

  test("names hexes after objects, and follows a line that is called a river", async () => {
    const more = `<group offsetx="24"><objectgroup><object name="R&amp;R" x="16" y="30"/>
      <object name="Rivière Orm" x="-8" y="14"><polyline points="0,0 48,28"/></object>
      <object name="Trap" visible="0" x="-8" y="40"/></objectgroup></group>`;
    const objects = [
      { name: "R&R", x: 40, y: 30 },
      {
        name: "Rivière Orm",
        x: 16,
        y: 14,
        polyline: [
          { x: 0, y: 0 },
          { x: 48, y: 28 },
        ],
      },
    ];
    for (const text of [tmx(ROWS, { more }), tmj(ROWS, { objects })]) {
      const { names, map } = await imported(text);
      expect(names).toEqual({ B1: "R&R" });
      expect(map.rivers).toEqual([{ name: "Rivière Orm", hexes: ["A1", "B1", "C2"] }]);
    }
  });

  test.each([
    ["", 8, 56],
    ['objectalignment="center"', 40, 28],
    ['objectalignment="topleft"', 8, 0],
    ['objectalignment="right"', 72, 28],
    ['objectalignment="bottom"', 40, 56],
  ])("names the hex under the middle of a picture, with the tileset's %s", async (alignment, x, y) => {
    const more = `<objectgroup><object name="Keep" gid="${2 ** 31 + 1}" x="${x}" y="${y}" width="64" height="56"/></objectgroup>`;
    const tileset = TILESET.replace("<tileset ", `<tileset ${alignment} `);
    expect((await imported(tmx(ROWS, { more }), "none", { "tiles/lands.tsx": tileset })).names).toEqual({ B1: "Keep" });
  });

  test("takes the highest tile that it understands, from visible layers only", async () => {
    const layer = (cells, more) => `<layer ${more} width="2" height="1"><data encoding="csv">${cells}</data></layer>`;
    const more = layer("2,9", 'name="Trees"') + layer("4,4", 'name="Flood" visible="0"');
    const { terrain, stderr } = await imported(tmx([[1, 3]], { more }));
    expect(terrain).toEqual({ A1: "forest", B1: "mountain" });
    expect(stderr).toContain("The layer `Flood` is hidden, and is left out.");
  });

  test("takes guesses, and no word, from a tileset outside the map's folder", async () => {
    const tileset = '<tileset name="SECRET"><tile id="0" type="SECRET woods"/><tile id="1" type="SECRET"/></tileset>';
    const { terrain, stdout, stderr } = await imported(tmx([[1, 2]]), "none", { "tiles/lands.tsx": tileset });
    expect(terrain).toEqual({ A1: "forest", B1: "plains" });
    expect(stdout + stderr).not.toContain("SECRET");
  });

  test.each(["../tiles/notes.txt", "../tiles/notes.json", "broken.tsx", "missing.tsx", "link.tsx", "linked/real.tsx"])(
    "shows nothing of %s, which is no tileset",
    async (tileset) => {
      const secret = '{ "type": "tileset", "name": "SECRET" }';
      const folder = scratch({
        "maps/realm.tmx": tmx(ROWS, { tileset }),
        "maps/broken.tsx": "<SECRET",
        "tiles/notes.txt": secret,
        "tiles/notes.json": secret,
        "tiles/real.tsx": TILESET,
      });
      symlinkSync(join(folder, "tiles/real.tsx"), join(folder, "maps/link.tsx"));
      symlinkSync(join(folder, "tiles"), join(folder, "maps/linked"));
      const { code, stdout, stderr } = await run(folder, "import", "map", "maps/realm.tmx", "--rules", "none");
      expect(code).toBe(0);
      expect(stdout + stderr).not.toContain("SECRET");
      expect(stderr).toMatch(/realm.tmx:3:2[\s\S]*is not a tileset that can be read near this map/);
    },
  );
});

test("every hex keeps its neighbours, whatever the program, the stagger and the origin", async () => {
  const cell = fc.tuple(fc.nat(4), fc.nat(4));
  const sample = fc.record({
    cells: fc.uniqueArray(cell, { minLength: 2, selector: String, size: "max", maxLength: 15 }),
    corner: fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })),
    stagger: fc.constantFrom("x odd", "x even", "y odd", "y even", "x even text"),
  });
  const property = fc.asyncProperty(sample, async ({ cells, corner, stagger }) => {
    const [axis, index, isText] = stagger.split(" ");
    const placed = cells.map(([x, y], id) => ({ name: `n${id}`, x: x + corner[0], y: y + corner[1] }));
    // Where the other program draws each centre.
    const half = (line) => (Math.abs(line % 2) === (index === "odd" ? 1 : 0) ? 28 : 14);
    const objects = placed.map(({ name, x, y }) =>
      axis === "x" ? { name, x: x * 24 + 16, y: y * 28 + half(x) } : { name, x: x * 28 + half(y), y: y * 24 + 16 },
    );
    const two = (figure) => (figure < 0 ? `-0${-figure}` : `${figure}`.padStart(2, "0"));
    const side = [0, 1, 2, 3, 4];
    const rows = side.map((y) => side.map((x) => Number(cells.some((filled) => `${filled}` === `${x},${y}`))));
    const { map } = await imported(
      isText
        ? placed.map(({ name, x, y }) => `${two(x)}${two(y)} hill "${name}"`).join("\n")
        : tmj(rows, { axis, index, corner, objects }),
    );
    const where = new Map(Array.from(map.names, ([at, name]) => [name, at]));
    expect([where.size, map.terrain.size]).toEqual([cells.length, cells.length]);
    for (const a of objects) {
      const touching = objects.filter((b) => b !== a && Math.hypot(a.x - b.x, a.y - b.y) < 30);
      expect(new Set(map.grid.neighbours(where.get(a.name)))).toEqual(new Set(touching.map((b) => where.get(b.name))));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

const square = (side) => Array.from({ length: side }, () => Array(side).fill(1));

test.each([
  ["1:1", "There is no hex here.", () => "password: hunter2"],
  ["2:1", "`102` is neither a hex nor a path.", () => "0101 hill\n102 hill"],
  ["1:1", "lacks one of its quotation marks", () => '0101 hill "Old Horn'],
  ["2:1", "at most 500 rows and 500 columns", () => "0101 hill\n01.501 hill"],
  ["2:1", "within 100000 of the origin", () => "0101 hill\n01.01-01.99999999999 river"],
  ["2:1", "limit of 20000 hexes in all", () => "0101 hill\n01.01-01.99999 river"],
  ["1:1", "larger than the limit of 5 MB", () => "#".repeat(5_000_001)],
  ["5:3", "at most 10000 hexes", () => tmx(square(101), { encoding: "zlib" })],
  ["5:3", "limit of 1000000 cells", () => tmx(ROWS).replace('"Ground" width="3"', '"Ground" width="999999"')],
  ["5:3", "This layer is damaged", () => tmx(square(99), { encoding: "gzip" }).replaceAll('"99"', '"2"')],
  ["5:3", "This layer is damaged", () => tmx(ROWS).replace("1,2,", "1,")],
  ["5:3", "compressed with `zstd`", () => tmx(ROWS, { encoding: "zlib" }).replace("zlib", "zstd")],
  ["2:1", "Only a hexagonal map", () => tmx(ROWS).replace("hexagonal", "orthogonal")],
  ["2:1", "declares XML entities", () => tmx(ROWS).replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map')],
  ["8:2", "stops being valid XML", () => tmx(ROWS).replace("</layer>", "</lair>")],
  ["1:1", "limit of 64 levels", () => `<map>${"<group>".repeat(50_000)}`],
  ["1:1", "limit of 64 levels", () => `${'{"a":'.repeat(99)}1${"}".repeat(99)}`],
  ["1:1", "limit of 100000 elements", () => `<map>${"<a/>".repeat(100_001)}</map>`],
])("refuses at %s: %s", async (place, message, text) => {
  const { code, stdout, stderr } = await imported(text());
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`maps/realm:${place}`);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("hunter2");
});

test("speaks the site's language, and writes a file only where there is none", async () => {
  const folder = scratch({ "content/site.yaml": "language: fr", "val.txt": "0101 forêt" });
  const args = ["import", "carte", "val.txt", "--rules", "none", "--out", "map.yaml"];
  expect((await run(folder, ...args)).code).toBe(0);
  expect(readFileSync(join(folder, "map.yaml"), "utf8")).toContain("f: forêt  # déduit de forêt, 1 hexagone");
  expect((await run(folder, ...args)).stderr).toContain("map.yaml existe déjà");
});
