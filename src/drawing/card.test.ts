import sharp from "sharp";
import { expect, test } from "vitest";
import { LOOKS } from "../core/chronicle/vocabulary.ts";
import { boardOf, PLAYERS, realmsBoard } from "../testing/boards.ts";
import { sampleChronicle } from "../testing/sample-chronicle.ts";
import { drawCard } from "./card.ts";
import { drawMapPng, drawTimeLapse } from "./picture.ts";

const board = realmsBoard();
const cardOf = (rest = {}) => ({
  address: "card.jpg",
  look: "parchment",
  kicker: "The Marches · Turn 3",
  title: "Three Fords",
  subtitle: "A massacre.",
  board,
  players: PLAYERS,
  featured: ["orcs", "elves"],
  ...rest,
});
/** Seen from afar, since two cards may not have the same quality. */
const halves = (jpeg) =>
  Promise.all(
    [
      { left: 0, width: 448 },
      { left: 480, width: 720 },
    ].map((part) =>
      sharp(jpeg)
        .extract({ ...part, top: 0, height: 630 })
        .resize(part.width / 8)
        .greyscale()
        .raw()
        .toBuffer(),
    ),
  );
const differ = (one, other) => one.some((shade, index) => Math.abs(shade - other[index]) > 12);

/** Whether the words, and whether the map, differ from those of the plain card. */
async function differences(rest) {
  const [plain, other] = await Promise.all([cardOf(), cardOf(rest)].map((card) => drawCard(card).then(halves)));
  return { words: differ(plain[0], other[0]), map: differ(plain[1], other[1]) };
}

test.each(LOOKS)("a %s card of 600 hexes is a JPEG of at most 90 KB", async (look) => {
  const great = boardOf(30, 20, (column, row) => ({
    terrain: (column + row) % 2 ? "forest" : "mountain",
    owner: PLAYERS[(column * row) % 6].id,
  }));
  const jpeg = await drawCard(cardOf({ look, board: great }));
  expect(await sharp(jpeg).metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
  expect(jpeg.length).toBeLessThanOrEqual(90_000);
});

test("a card has the same bytes whatever is drawn before it or beside it", async () => {
  const alone = await drawCard(cardOf());
  const crowd = Array.from({ length: 10 }, (_, index) =>
    cardOf({ title: `Battle ${index}`, at: "F4", look: LOOKS[index % 3], board: realmsBoard() }),
  );
  const together = await Promise.all([...crowd, cardOf()].map(drawCard));
  expect(together.at(-1).equals(alone)).toBe(true);
});

test("a card shows its hex and its players' colours, even on a board that was drawn before", async () => {
  expect(await differences({ at: "F4" })).toEqual({ words: false, map: true });
  expect(await differences({ players: PLAYERS.map((player) => ({ ...player, colour: "#ff00ff" })) })).toEqual({
    words: true,
    map: true,
  });
});

test("Polish letters are drawn, and an emoji leaves no box", async () => {
  const [first, second] = await Promise.all(["ę", "ą"].map((title) => drawCard(cardOf({ title }))));
  expect(first.equals(second)).toBe(false);
  expect(await differences({ title: "Three 🎲 Fords" })).toEqual({ words: false, map: false });
});

test.each(["", "W".repeat(500), "word ".repeat(500)])("no title reaches the map (%#)", async (title) => {
  expect(await differences({ title, subtitle: title })).toEqual({ words: true, map: false });
});

test("a campaign without a map has cards", async () => {
  expect(await differences({ board: boardOf(0, 0, () => {}), featured: [] })).toEqual({ words: true, map: true });
});

test("a forum's map is a large PNG that bears the names of places", async () => {
  const named = (name) =>
    drawMapPng({
      board: boardOf(8, 2, () => ({ terrain: "plains", name })),
      players: [],
      look: "parchment",
      language: "en",
      title: "Turn 1",
    });
  const [one, other] = await Promise.all(["Avel", "Brix"].map(named));
  expect(await sharp(one).metadata()).toMatchObject({ format: "png", width: 1263 });
  expect(one.equals(other)).toBe(false);
});

test("a time-lapse has a frame for the setup and each turn, and rests on the last", async () => {
  const { pages, delay } = await sharp(await drawTimeLapse(sampleChronicle({ turns: 3 }))).metadata();
  expect({ pages, delay }).toEqual({ pages: 4, delay: [1000, 1000, 1000, 3000] });
});
