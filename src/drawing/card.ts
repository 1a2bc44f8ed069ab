import type { Card } from "../core/chronicle/theme.ts";
import type { AreaKind, Look } from "../core/chronicle/vocabulary.ts";
import { armsKey, shield } from "./emblem.ts";
import { DISC } from "./geometry/places.ts";
import { boxAround, ORIGIN, plus } from "./geometry/plane.ts";
import { ringed } from "./layers/realms.ts";
import { ink } from "./palette.ts";
import { BINDINGS } from "./raster/binding.ts";
import { type Composition, captionOf, drawBoard, fitOf, pasteStamp, stampOf } from "./raster/composition.ts";
import { jpegWithin, qualityFor } from "./raster/jpeg.ts";
import { TYPE } from "./raster/lettering.ts";
import { type Paragraph, paragraph } from "./raster/paragraph.ts";
import { blank, type Canvas, paste } from "./raster/pixels.ts";
import { Sheet } from "./sheet.ts";
import { fill, polygon, rect, shape, stroke } from "./svg.ts";

const SIZE = { width: 1200, height: 630 };
const PANEL = 464;
const WINDOW = { x: PANEL, y: 0, width: SIZE.width - PANEL, height: SIZE.height };
const MIDDLE = PANEL / 2;
const COLUMN = PANEL - 84;
const MOST_SHIELDS = 8;
const EASELS = 4;
const MOST_BYTES = 90_000;
/** Of those, what is left for the map once the words have their share. */
const MAP_BYTES = 75_000;
/** A card has no legend, so mists and the like would only be noise. */
const TELLING: readonly AreaKind[] = ["territory", "claimed", "contested"];

function compositionOf(look: Look): Composition {
  const { cloth, gilt } = BINDINGS[look];
  const inside = (by: number, paint: string): string =>
    rect({ x: by, y: by, width: PANEL - 2 * by, height: SIZE.height - 2 * by }, `fill="none" ${paint}`);

  const backdrop = [
    rect(WINDOW, fill(ink("paper"))),
    rect({ ...ORIGIN, ...SIZE, width: PANEL }, fill(cloth)),
    inside(16, stroke(gilt, 2, 0.8)),
    inside(22, stroke(gilt, 1, 0.4)),
    shape(`M${MIDDLE - 110} 132h92m36 0h92`, stroke(gilt, 1.5, 0.8)),
    shape(`M${MIDDLE} 125l7 7-7 7-7-7z`, fill(gilt)),
  ];
  return { size: SIZE, window: WINDOW, backdrop: backdrop.join("") };
}

/** Two canvases, used over and over: fresh ones for each card would cost more to collect than to paint. */
interface Easel {
  /** The board last printed, which the turn's other cards will share. */
  readonly print: Canvas;
  readonly canvas: Canvas;
  readonly subject: Card;
  /** Gives the quality that its cards can afford. */
  readonly printing: Promise<number>;
  readonly free: Promise<void>;
}

async function shieldsOf(card: Card): Promise<Paragraph> {
  const players = card.featured
    .flatMap((id) => card.players.find((player) => player.id === id) ?? [])
    .slice(0, MOST_SHIELDS);
  const scale = Math.min(1.8, COLUMN / 54 / players.length);
  const stamps = await Promise.all(
    players.map((player) => stampOf(armsKey(player), card, boxAround([ORIGIN], 30), scale, () => shield(player))),
  );
  return {
    height: players.length > 0 ? 56 * scale : 0,
    drawOn(canvas, { x, y }) {
      stamps.forEach((stamp, index) => {
        pasteStamp(canvas, stamp, { x: x + (index - (stamps.length - 1) / 2) * 55 * scale, y: y + 27 * scale });
      });
    },
  };
}

const sheetOf = ({ look, board, placeMap, players }: Card): Sheet =>
  new Sheet({ look, board, placeMap, players, id: "card" }, WINDOW.width / WINDOW.height);

async function printBoard(card: Card, print: Canvas): Promise<number> {
  const board = { ...card.board, areas: card.board.areas.filter(({ kind }) => TELLING.includes(kind)) };
  await drawBoard(print, sheetOf({ ...card, board }), compositionOf(card.look));
  return qualityFor(print, MAP_BYTES);
}

async function compose(card: Card, print: Canvas, canvas: Canvas, quality: number): Promise<Buffer> {
  const { look } = card;
  const sheet = sheetOf(card);
  const { title, text, gilt } = BINDINGS[look];
  const plain = { look, face: TYPE[look].text, width: COLUMN };
  const [kicker, ...blocks] = await Promise.all([
    paragraph(card.kicker, {
      ...plain,
      colour: gilt,
      sizes: [
        [29, 2],
        [23, 3],
      ],
    }),
    shieldsOf(card),
    paragraph(card.title, {
      ...plain,
      face: TYPE[look].title,
      colour: title,
      sizes: [
        [56, 2],
        [44, 3],
        [32, 5],
      ],
    }),
    paragraph(card.subtitle, {
      ...plain,
      colour: text,
      sizes: [
        [29, 3],
        [24, 4],
      ],
    }),
  ]);
  print.data.copy(canvas.data);

  kicker.drawOn(canvas, { x: MIDDLE, y: 78 - kicker.height / 2 });
  const shown = blocks.filter(({ height }) => height > 0);
  let y = 372 - shown.reduce((sum, { height }) => sum + height + 20, -20) / 2;
  for (const block of shown) {
    block.drawOn(canvas, { x: MIDDLE, y });
    y += block.height + 20;
  }

  for (const hex of sheet.find(card.at ? [card.at] : [])) {
    const { scale, place } = fitOf(sheet, WINDOW);
    // On a great map the ring is larger than its hex, or it would not be seen.
    const corners = sheet.placeMap ? DISC : sheet.cornersOf(hex);
    const edge = polygon(corners.map((corner) => plus(ORIGIN, corner, 1.1)));
    const draw = (): string => `<g fill="none">${shape(edge, stroke(ink("ink"), 19))}${ringed([corners])}</g>`;
    pasteStamp(
      canvas,
      await stampOf(edge, sheet, boxAround([ORIGIN], 80), Math.max(1.15 * scale, 0.6), draw),
      place(hex),
    );
    // The ring must not hide the name of the very place that it shows.
    const caption = await captionOf(sheet, WINDOW);
    if (caption) paste(canvas, caption, WINDOW);
  }
  return jpegWithin(canvas, MOST_BYTES, quality);
}

/** The least recently used first. Cards queue for them, so memory stays flat however many are asked for at once. */
const easels: Easel[] = [];

const colours = ({ look, players }: Card): string =>
  JSON.stringify([look, players.map((player) => [player.id, armsKey(player)])]);

export function drawCard(card: Card): Promise<Buffer> {
  const place = easels.findIndex(({ subject }) => subject.board === card.board && colours(subject) === colours(card));
  const [used] = place >= 0 || easels.length === EASELS ? easels.splice(Math.max(0, place), 1) : [];
  const { print = blank(SIZE), canvas = blank(SIZE), free = Promise.resolve() } = used ?? {};
  const printing = used && place >= 0 ? used.printing : free.then(() => printBoard(card, print));
  const drawing = Promise.all([printing, free]).then(([quality]) => compose(card, print, canvas, quality));
  easels.push({ subject: card, print, canvas, printing, free: Promise.allSettled([free, drawing]).then(() => {}) });
  return drawing;
}
