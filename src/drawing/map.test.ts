import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { pickIcons } from "../../scripts/pick-icons.ts";
import { AREA_KINDS, ICONS, LOOKS, PATH_KINDS, TERRAINS } from "../core/chronicle/vocabulary.ts";
import { addressOf } from "../core/map/address.ts";
import { around, LAYOUTS } from "../core/map/layout.ts";
import { boardOf, PLAYERS, realmsBoard, specimenBoard } from "../testing/boards.ts";
import { placesChronicle } from "../testing/places.ts";
import { drawChart } from "./chart.ts";
import { legibleOn, luminance } from "./colour.ts";
import { geometryOf } from "./geometry/of-board.ts";
import { gap } from "./geometry/plane.ts";
import icons from "./icons.json" with { type: "json" };
import { tokensOf } from "./layers/tokens.ts";
import { placeMapOf } from "./layout/place-map.ts";
import { legendOf } from "./legend.ts";
import { drawMap } from "./map.ts";
import { Sheet } from "./sheet.ts";
import { between } from "./svg.ts";

const optionsOf = (board, rest = {}) => ({
  board,
  players: PLAYERS,
  look: "parchment",
  language: "en",
  id: "m",
  title: "Map",
  ...rest,
});
const draw = (board, rest = {}) => drawMap(optionsOf(board, rest));
const plains = (columns, rows) => boardOf(columns, rows, () => ({ terrain: "plains" }));
const all = (svg, pattern) => Array.from(svg.matchAll(pattern), ([, found]) => found);

function expectSound(svg) {
  expect(XMLValidator.validate(`<page>${svg}</page>`)).toBe(true);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  const ids = all(svg, / id="([^"]+)"/g);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining([...new Set(all(svg, /(?:href="|url\()#([^")]+)/g))]));
}

const address = fc.record({ column: fc.nat(4), row: fc.nat(3) }).map(addressOf);
const hexes = fc.array(address, { maxLength: 5 });
const player = fc.constantFrom(undefined, "orcs", "dead", "nobody");
const few = (fields) => fc.array(fc.record({ label: fc.string(), player, ...fields }), { maxLength: 5 });
const anyBoard = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  tiles: fc.uniqueArray(
    fc.record({ at: address, terrain: fc.constantFrom("sea", "sea", ...TERRAINS), owner: player, name: fc.string() }),
    { selector: ({ at }) => at, size: "medium", maxLength: 20 },
  ),
  rivers: fc.array(fc.record({ name: fc.string(), hexes }), { maxLength: 3 }),
  markers: few({ at: address, icon: fc.constantFrom(...ICONS) }),
  paths: few({ hexes, kind: fc.constantFrom(...PATH_KINDS), failed: fc.boolean() }),
  areas: few({ hexes, kind: fc.constantFrom(...AREA_KINDS) }),
  changed: hexes,
});

test("any board gives a well-formed map and legend, in which every reference leads somewhere", () => {
  fc.assert(
    fc.property(anyBoard, fc.constantFrom(...LOOKS), hexes, (board, look, focus) => {
      const keys = legendOf(optionsOf(board, { look }));
      expectSound(
        draw(board, { look }) + keys.map(({ swatch }) => swatch).join("") + draw(board, { look, focus, id: "n" }),
      );
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("a border has one edge for each side that faces another's land, in every layout", () => {
  fc.assert(
    fc.property(fc.uniqueArray(address), fc.constantFrom(...LAYOUTS), (realm, layout) => {
      const open = realm.flatMap((at) => around(at, layout)).filter((next) => !realm.includes(next));
      expect(geometryOf({ layout }).outline(realm).flat()).toHaveLength(open.length);
    }),
    { seed: 2 },
  );
});

test.each(LAYOUTS)("in %s, a tap finds its hex, and an arrow key steps over a hole and stops at the edge", (layout) => {
  const tiles = ["A1", "A2", "B2", "C1"].map((at) => ({ at }));
  const { anchor, hit, step } = geometryOf({ layout }, tiles);
  expect(["A1", "B1", "B2", "C1"].map((at) => hit(anchor(at)))).toEqual(["A1", undefined, "B2", "C1"]);
  expect(hit(anchor("H1"), Infinity)).toBe("C1");
  expect(["A1", "C1"].map((at) => step(at, { x: 1, y: 0 }))).toEqual(["C1", "C1"]);
  expect(["A2", "A1"].map((at) => step(at, { x: 0, y: -1 }))).toEqual(["A1", "A1"]);
});

test.each(LOOKS)("in the %s look, no two words of the vocabulary differ by colour alone", (look) => {
  const board = plains(1, 3);
  const two = ["A1", "A3"];
  const boards = [
    ...TERRAINS.map((terrain) => boardOf(1, 3, () => ({ terrain }))),
    ...ICONS.map((icon) => ({ ...board, markers: [{ at: "A1", icon, label: "", player: "orcs" }] })),
    ...PATH_KINDS.map((kind) => ({ ...board, paths: [{ kind, hexes: two, label: "" }] })),
    { ...board, paths: [{ kind: "march", hexes: two, label: "", failed: true }] },
    ...AREA_KINDS.map((kind) => ({ ...board, areas: [{ kind, hexes: two, label: "" }] })),
    { ...board, changed: two },
  ];
  const shapes = boards.map((each) => all(draw(each, { look }), / d="([^"]+)"/g).join());
  expect(new Set(shapes).size).toBe(boards.length);
});

test.each(around("C3", "flat-even"))("a battle on a castle keeps clear of an attack from %s", (from) => {
  const board = {
    ...plains(5, 5),
    layout: "flat-even",
    markers: ["battle", "castle"].map((icon) => ({ at: "C3", icon, label: "" })),
    paths: [{ kind: "attack", hexes: [from, "C3"], label: "" }],
  };
  const [centre, source] = ["C3", from].map(geometryOf(board).anchor);
  const [castle, battle] = tokensOf(new Sheet(optionsOf(board)));
  expect(castle).toMatchObject(centre);
  expect(gap(battle, between(centre, source, 0.4))).toBeGreaterThan(30);
});

test("names stay text", () => {
  const name = `<script>"&`;
  const board = {
    ...boardOf(2, 1, (column) => ({ terrain: "plains", name: column ? name : undefined })),
    rivers: [{ name, hexes: ["A1", "B1"] }],
  };
  const svg = draw(board, { title: name, id: name });
  expectSound(svg);
  expect(svg).not.toContain("<script");
  expect(all(svg, /(&#60;script&#62;&#34;&#38;)/g)).toHaveLength(3);
});

test("a cropped map draws only what is in view, however great the map", () => {
  const addresses = (board) => all(draw(board, { focus: ["H8"] }), />([A-Z]+\d+)</g);
  expect(addresses(plains(40, 40))).toEqual(addresses(plains(16, 16)));
  expect(addresses(plains(40, 40))).toContain("H8");
});

test("land drawn earlier is not reused once fog has lifted", () => {
  const explored = (terrain) => draw(boardOf(2, 2, (_, row) => ({ terrain: row ? terrain : "plains" })));
  expect(explored("fog")).not.toContain("#m-forest");
  expect(explored("forest")).toContain("#m-forest");
  expect(explored("forest")).not.toContain("#m-fog");
});

test("a map of 96 hexes weighs about 20 KB gzipped", () => {
  expect(gzipSync(draw(realmsBoard())).length).toBeLessThan(21_000);
});

test("a legend has what is on its map and nothing else, in the reader's language", () => {
  const board = {
    ...boardOf(2, 1, (column) => ({ terrain: column ? "marsh" : "fog" })),
    markers: ["A1", "B1"].map((at) => ({ at, icon: "battle", label: `Bataille de ${at}` })),
    paths: [{ kind: "attack", hexes: ["A1", "B1"], label: "", failed: true }],
  };
  expect(legendOf(optionsOf(board, { language: "fr" })).map(({ text, hexes }) => `${text} ${hexes}`)).toEqual([
    "Marécage B1",
    "Inexploré A1",
    "Bataille A1,B1",
    "Attaque (échec) A1,B1",
  ]);
  expect(legendOf(optionsOf(specimenBoard()))).toHaveLength(
    TERRAINS.length + ICONS.length + PATH_KINDS.length + 2 + AREA_KINDS.length,
  );
});

test("a legend names a sign in the rules' word, but never with a sentence", () => {
  const markers = [
    { at: "A1", icon: "factory", label: "Foundry" },
    { at: "A1", icon: "ruin", label: "The Orcs razed A1." },
  ];
  const keys = legendOf(optionsOf({ ...plains(1, 1), markers }));
  expect(keys.map(({ text }) => text)).toEqual(["Plains", "Foundry", "Ruin"]);
});

test("an emblem stands out on a shield of any colour", () => {
  const colour = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(colour, (field) => {
      const [dark, light] = [field, legibleOn(field)].map(luminance).sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(3);
    }),
    { seed: 3 },
  );
});

test("a chart keeps the shields of level players apart, and copes with gaps and a single turn", () => {
  const chart = (values) =>
    drawChart({
      players: PLAYERS,
      series: PLAYERS.map(({ id }) => ({ player: id, values })),
      title: "<",
      language: "en",
      id: "c",
    });
  for (const values of [[0], [undefined, 3, -2], []]) expectSound(chart(values));
  const heights = all(chart([0, 0]), /translate\(406 (\d+)\)/g).map(Number);
  expect(heights.slice(1).map((height, index) => height - heights[index])).toEqual([24, 24, 24, 24, 24]);
});

test("icons.json is what `npm run icons` writes", () => {
  expect(icons).toEqual(pickIcons());
});

test("a team's members share one border in its colour, and their shares are one arc", () => {
  const places = placesChronicle("outlines", 12, { teams: true });
  const board = { ...places.turns[3].board, markers: [], paths: [] };
  const shares = [
    { player: "orcs", amount: 1 },
    { player: "elves", amount: 2 },
    { player: "dwarfs", amount: 1 },
  ];
  board.tiles = board.tiles.map(({ at, terrain }, index) => ({
    at,
    terrain,
    owner: ["elves", "dwarfs"][index],
    shares: index === 5 ? shares : undefined,
  }));
  const map = drawMap({ ...places, board, placeMap: placeMapOf(places), id: "m" });
  const realms = Array.from(map.matchAll(/id="m-realm\d+"><path d="([^"]*)"/g), ([, outline]) => outline);
  expect(realms.map((outline) => outline.match(/M/g).length)).toEqual([1]);
  const arcs = Array.from(map.matchAll(/<circle r="\d+" stroke="(#\w+)" stroke-dasharray="0 \S+ (\S+)/g));
  expect(arcs.map(([, colour]) => colour === "#1f8a86")).toEqual([true, false]);
  expect(arcs[0][2] / arcs[1][2]).toBeCloseTo(3, 0);
});
