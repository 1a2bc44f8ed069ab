import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deskOn } from "../../../testing/desk.ts";

const MAP = `# Our land
légende: { p: plaine, f: forêt }  # two will do
grille: |
  p f p

  p p f
rivières:
  Reik: [A1, B1] # the big one
hexagones:
  C2: Altdorf
`;
const SETUP = `règles: aucune
langue: fr
joueurs:
  orcs:
    capitale: A1   # their den
    hexagones: [A2]
  elfes: { capitale: C1, hexagones: [C2] }
`;
const PLACES = `places:
  mill: { name: The Mill, xy: [10, 10], touches: [The Ford] } # by the river
  ford: The Ford
`;

async function on(map = MAP, setup = SETUP) {
  const desk = await deskOn({ "content/a/campaign.yaml": setup, "content/a/map.yaml": map });
  return { ...desk, map: () => desk.read("content/a/map.yaml"), setup: () => desk.read("content/a/campaign.yaml") };
}
const onPlaces = () => on(PLACES, "rules: club\nplayers:\n  red: { places: [mill, ford] }\n  blue: {}\n");
const picture = (name = "isle.jpg") => new File([readFileSync("content/the-lantern-isle/isle.jpg")], name);

describe("painting", () => {
  test.each(["\n", "\r\n"])("changes only its cells, whatever ends a line (%j)", async (end) => {
    const desk = await on(MAP.replaceAll("\n", end));
    await desk.call("map.paint", { hexes: ["A1", "B1", "B2"], terrain: "forest" });
    expect(desk.map()).toBe(MAP.replace("p f p", "f f p").replace("p p f", "p f f").replaceAll("\n", end));
  });

  test("adds a terrain to the legend, in French, and columns and rows to the grid", async () => {
    const desk = await on();
    await desk.call("map.paint", { hexes: ["E1", "B3"], terrain: "mountain" });
    const wanted = MAP.replace("forêt }", "forêt, m: montagne }").replace("p f p", "p f p . m");
    expect(desk.map()).toBe(wanted.replace("p p f\n", "p p f\n  . m\n"));
  });

  test.each([
    ["grid: |\n  plains   plains\n  mountain plains", "grid: |\n  sea      plains\n  mountain plains"],
    ["grid: plains plains\n", "grid: sea    plains\n"],
  ])("writes names in a grid that has no legend: %j", async (before, after) => {
    const desk = await on(before, "rules: none\n");
    await desk.call("map.paint", { hexes: ["A1"], terrain: "sea" });
    expect(desk.map()).toBe(after);
  });

  test("a hex that is rubbed out takes its name and its owner with it, unless a river runs through it", async () => {
    const desk = await on();
    await expect(desk.call("map.paint", { hexes: ["B1"] })).rejects.toMatchObject({
      message: expect.stringMatching(/La rivière Reik/),
    });
    await desk.call("map.paint", { hexes: ["C2"] });
    expect(desk.map()).toBe(MAP.replace("p p f", "p p .").replace("hexagones:\n  C2: Altdorf\n", ""));
    expect(desk.setup()).toBe(SETUP.replace(", hexagones: [C2]", ""));
  });
});

test("rivers and names are added, changed and taken away, each on its own line", async () => {
  const desk = await on();
  await desk.call("map.river", { was: "Reik", name: "Reik", hexes: ["A1", "B1", "C2"] });
  await desk.call("map.river", { name: "Aver", hexes: ["A2"] });
  await desk.call("map.describe", { at: "C2", keys: { name: "Nuln" } });
  await desk.call("map.describe", { at: "A1", keys: { name: "Fort : l'ancien" } });
  const wanted = MAP.replace("B1] # the big one", "B1, C2] # the big one\n  Aver: [A2]").replace("Altdorf", "Nuln");
  expect(desk.map()).toBe(`${wanted}  A1: { nom: "Fort : l'ancien" }\n`);
  await expect(desk.call("map.river", { name: "Sol", hexes: ["A1", "C2"] })).rejects.toMatchObject({ kind: "refused" });
  await expect(desk.call("map.river", { name: "aver", hexes: ["A1"] })).rejects.toMatchObject({
    message: expect.stringMatching(/déjà pris/),
  });
  await desk.call("map.river", { was: "Aver", name: "Aver", hexes: [] });
  await desk.call("map.describe", { at: "A1", keys: { name: " " } });
  expect(desk.map()).toBe(wanted.replace("  Aver: [A2]\n", ""));
});

test("a starting hex is taken from whoever had it, and a capital that moves at home leaves its seat to the realm", async () => {
  const desk = await on();
  await desk.call("map.give", { player: "orcs", key: "capital", at: "C1" });
  expect(desk.setup()).toBe(SETUP.replace("C1", "A1").replace("A1 ", "C1 "));
  await desk.call("map.give", { player: "orcs", key: "capital", at: "A1" });
  await desk.call("map.give", { player: "orcs", key: "hexes", at: "C2" });
  await desk.call("map.give", { player: "orcs", key: "capital", at: "A2" });
  expect(desk.setup()).toBe(
    SETUP.replace("A1 ", "A2 ").replace("[A2]", "[A1, C2]").replace("C1, hexagones: [C2]", "C1"),
  );
});

test("places are added, linked, parted, outlined and removed", async () => {
  const desk = await onPlaces();
  expect(await desk.call("map.addPlace", { name: "The Old Keep", xy: [50, 20] })).toBe("old-keep");
  await desk.call("map.link", { from: "old-keep", to: "ford" });
  await desk.call("map.link", { from: "ford", to: "mill" });
  await desk.call("map.shape", {
    at: "ford",
    outline: [
      [0, 0],
      [9, 0],
      [9, 9],
    ],
  });
  expect((await desk.call("map.draught")).places).toEqual([
    { at: "mill", touches: [], xy: [10, 10] },
    {
      at: "ford",
      touches: [],
      outline: [
        [0, 0],
        [9, 0],
        [9, 9],
      ],
    },
    { at: "old-keep", touches: ["ford"], xy: [50, 20] },
  ]);
  await desk.call("map.removePlace", { at: "ford" });
  expect(desk.map()).toContain("xy: [10, 10] } # by the river\n");
  expect(desk.map() + desk.setup()).not.toMatch(/ford/i);
  expect((await desk.call("shell.campaign")).faults).toEqual([]);
});

test("a picture is kept beside the map with its two centres, unless they cannot be right", async () => {
  const desk = await on();
  const askew = desk.call("map.lay", { picture: picture(), centres: { A1: [100, 100], C1: [100, 400] } });
  await expect(askew).rejects.toMatchObject({ message: expect.stringMatching(/A1/) });
  await expect(desk.call("map.lay", { picture: new File(["no"], "a.png"), centres: {} })).rejects.toMatchObject({
    kind: "refused",
  });
  expect(await desk.call("files.list")).toHaveLength(2);
  await desk.call("map.lay", { picture: picture("../Scan.JPG"), centres: { A1: [100, 100], C1: [400, 100] } });
  expect(desk.map()).toMatch(/^# Our land.*\nimage:\s+\{?\s*fichier: map\.jpg/s);
  const { overview, faults } = await desk.call("shell.campaign");
  expect([faults, overview?.board.picture?.centres?.[1]]).toEqual([[], { at: "C1", x: 400, y: 100 }]);
});

test("an imported map or a blank one replaces the old, and a file that is no map changes nothing", async () => {
  const desk = await on();
  await expect(desk.call("map.import", { files: [picture()] })).rejects.toMatchObject({
    message: expect.stringMatching(/image/),
  });
  expect(desk.map()).toBe(MAP);
  await desk.call("map.import", { files: [new File(["0101 forest\n0102 water\n0201 mountain\n"], "ours.txt")] });
  expect((await desk.call("map.draught")).board.tiles.map(({ terrain }) => terrain)).toEqual([
    "forest",
    "sea",
    "mountain",
  ]);
  await desk.call("map.begin", { grid: { columns: 3, rows: 4, layout: "pointy-odd" } });
  const { board } = await desk.call("map.draught");
  expect([board.layout, board.tiles.length]).toEqual(["pointy-odd", 12]);
});

test("land under fog is neither shown nor changed until the GM asks to see it", async () => {
  const desk = await deskOn();
  await desk.call("start.begin", { game: "supply-lines", language: "en", players: [{}, {}], size: "small", seed: 1 });
  await expect(desk.call("map.draught")).rejects.toMatchObject({ kind: "secret" });
  await expect(desk.call("map.paint", { hexes: ["A1"] })).rejects.toMatchObject({ kind: "secret" });
  const { board } = await desk.call("map.draught", {}, { peeking: "yes" });
  expect(board.tiles.map(({ terrain }) => terrain)).not.toContain("fog");
});

test("when one place of a map that was laid out for the GM is moved, the others stay where they were seen", async () => {
  const desk = await on("places:\n  a: { touches: [b, c] }\n  b: { touches: c }\n  c: {}\n", "rules: club\n");
  const [, ...others] = (await desk.call("map.draught")).places;
  expect(others.map(({ xy }) => xy?.length)).toEqual([2, 2]);
  await desk.call("map.shape", { at: "a", xy: [7, 8] });
  expect((await desk.call("map.draught")).places).toEqual([{ at: "a", touches: ["b", "c"], xy: [7, 8] }, ...others]);
});
