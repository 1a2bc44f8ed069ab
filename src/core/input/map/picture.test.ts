import sharp from "sharp";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf } from "../../../testing/campaigns.ts";
import { pictureLines, scan } from "../../../testing/pictures.ts";

const filesWith = async (picture: string, emblem = "anchor", more = {}) => ({
  "campaign.yaml": `rules: none\nplayers:\n  orcs:\n    emblem: ${emblem}\n  elves: {}\n`,
  "map.yaml": `grid: |\n  plains plains plains\n  plains plains plains\n${picture}`,
  "scan.png": await scan(),
  "broken.png": "not a picture",
  "notes.txt": "",
  ...more,
});
const centred = (centres: string) => `picture:\n  file: scan.png\n  centres: { ${centres} }\n`;

test("a picture and arms are found as Windows would find them", async () => {
  const files = await filesWith(pictureLines("C2", "./SCAN.png"), "Armes\\Écu.PNG", { "armes/écu.png": await scan() });
  const { chronicle } = await chronicleAt(campaignOf(files));
  expect(chronicle.picture).toMatchObject({ file: "scan.png", centres: [{ at: "A1", x: 150, y: 110 }, { at: "C2" }] });
  expect(chronicle.players.map(({ arms }) => arms)).toEqual(["armes/écu.png", undefined]);
  expect(await messagesOf(files)).toEqual([]);
});

test.each([
  ["picture: scan.png\n", /map.yaml:4 To lay the hexes.*centres: \{ A1: \[120, 95\], C2:/],
  [centred("A1: [10, 10]"), /map.yaml:6 To lay the hexes/],
  [centred("A1: [10, 10], B1: [90, 60], C1: [170, 10]"), /map.yaml:6 To lay the hexes/],
  [centred("A1: [10, 10], C1: [10, 10]"), /map.yaml:6 These two points are so close/],
  [centred("A1: [300, 10], C1: [10, 10]"), /map.yaml:6 .*turned by 180°/],
  [centred("A1: [10, 10], C1: [10, 300]"), /map.yaml:6 .*turned by 90°/],
  [centred("A1: [10, 10], C1: [1300, 10]"), /map.yaml:6 This point is outside the picture, which is 1,?200 .* C1/],
  [centred("A1: [10, 10], Z9: [300, 10]"), /map.yaml:6 .*Z9/],
  [pictureLines("C2", "carte.jpg"), /map.yaml:5 There is no picture "carte.jpg"/],
  [pictureLines("C2", "../campaign/scan.png"), /map.yaml:5 There is no picture/],
  [pictureLines("C2", "broken.png"), /map.yaml:5 This picture cannot be read/],
])("%j is refused at its line", async (picture, message) => {
  expect(await messagesOf(await filesWith(picture))).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["blason.png", /campaign.yaml:4 There is no picture "blason.png"/],
  ["notes.txt", /campaign.yaml:4 "notes.txt" is not a picture/],
  ["broken.png", /campaign.yaml:4 This picture cannot be read/],
  ["anchr", /campaign.yaml:4 .*anchor/],
])("the emblem %s is refused at its line", async (emblem, message) => {
  expect(await messagesOf(await filesWith("", emblem))).toEqual([expect.stringMatching(message)]);
});

test("a photo of the map is measured upright", async () => {
  const sideways = await sharp(await scan())
    .resize(100, 400)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const picture = "picture: { file: photo.jpg, centres: { A1: [10, 10], C1: [390, 10] } }\n";
  expect(await messagesOf(await filesWith(picture, "anchor", { "photo.jpg": sideways }))).toEqual([]);
});
