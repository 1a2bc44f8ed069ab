import sharp from "sharp";
import type { Board } from "../chronicle/board.ts";
import type { Card } from "../chronicle/theme.ts";
import type { Look } from "../chronicle/vocabulary.ts";
import { shield } from "./emblem.ts";
import { boxAround, ORIGIN } from "./geometry.ts";

import { ringed } from "./layers/realms.ts";
import { memory } from "./memory.ts";
import { ink } from "./palette.ts";
import { BINDINGS } from "./raster/binding.ts";
import { TYPE } from "./raster/lettering.ts";
import { type Paragraph, paragraph } from "./raster/paragraph.ts";
import type { Canvas } from "./raster/pixels.ts";
import { fitOf, type Plate, press, printed, stampOf } from "./raster/plate.ts";
import { Sheet } from "./sheet.ts";
import { fill, rect, shape, stroke } from "./svg.ts";

/** A painted map is several times smaller as a JPEG, and WhatsApp shows nothing over 300 KB. */
export const CARD_EXTENSION = "jpg";

const SIZE = { width: 1200, height: 630 };
const PANEL = 464;
const WINDOW = { x: PANEL, y: 0, width: SIZE.width - PANEL, height: SIZE.height };
const MIDDLE = PANEL / 2;
const COLUMN = PANEL - 84;
const MOST_SHIELDS = 8;

function plateOf(look: Look): Plate {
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

/** A turn's cards come one after another, and share its board. */
const boards = memory<Board, Map<string, Promise<Canvas>>>(4);

function boardOf(card: Card, sheet: Sheet, plate: Plate): Promise<Canvas> {
  const prints = boards(card.board, () => new Map());
  const key = JSON.stringify([card.look, card.players.map(({ id, colour, emblem }) => [id, colour, emblem])]);
  const print = prints.get(key) ?? printed(sheet, plate);
  prints.set(key, print);
  return print;
}

async function shieldsOf(card: Card): Promise<Paragraph> {
  const players = card.featured
    .flatMap((id) => card.players.find((player) => player.id === id) ?? [])
    .slice(0, MOST_SHIELDS);
  const scale = Math.min(1.8, COLUMN / 54 / players.length);
  const stamps = await Promise.all(
    players.map((player) =>
      stampOf(player.emblem + player.colour, card, boxAround([ORIGIN], 30), scale, () => shield(player)),
    ),
  );
  return {
    height: players.length > 0 ? 56 * scale : 0,
    printOn(canvas, { x, y }) {
      stamps.forEach((stamp, index) => {
        press(canvas, stamp, { x: x + (index - (stamps.length - 1) / 2) * 55 * scale, y: y + 27 * scale });
      });
    },
  };
}

async function compose(card: Card, canvas: Canvas): Promise<Buffer> {
  const { look, board, players } = card;
  const sheet = new Sheet({ look, board, players, id: "card" }, WINDOW.width / WINDOW.height);
  const plate = plateOf(look);
  const { title, text, gilt } = BINDINGS[look];
  const plain = { look, face: TYPE[look].text, width: COLUMN };
  const [print, kicker, ...blocks] = await Promise.all([
    boardOf(card, sheet, plate),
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

  kicker.printOn(canvas, { x: MIDDLE, y: 78 - kicker.height / 2 });
  const shown = blocks.filter(({ height }) => height > 0);
  let y = 372 - shown.reduce((sum, { height }) => sum + height + 20, -20) / 2;
  for (const block of shown) {
    block.printOn(canvas, { x: MIDDLE, y });
    y += block.height + 20;
  }

  for (const hex of sheet.find(card.at ? [card.at] : [])) {
    const { scale, place } = fitOf(sheet, plate);
    // On a great map the ring is larger than its hex, or it would not be seen.
    const draw = (): string => `<g fill="none">${ringed([ORIGIN], sheet)}</g>`;
    press(canvas, await stampOf(sheet.layout, sheet, boxAround([ORIGIN], 76), Math.max(scale, 0.55), draw), place(hex));
  }
  return sharp(canvas.data, { raw: { ...SIZE, channels: 3 } })
    .jpeg({ quality: 80, optimiseCoding: false })
    .toBuffer();
}

/** Cards queue for a few canvases: enough to keep sharp's threads busy, and memory stays flat however many are asked for. */
const easels = Array.from({ length: 4 }, () => ({
  canvas: { ...SIZE, data: Buffer.alloc(SIZE.width * SIZE.height * 3) },
  free: Promise.resolve<unknown>(undefined),
  used: 0,
}));

export function drawCard(card: Card): Promise<Buffer> {
  const easel = easels.reduce((least, next) => (next.used < least.used ? next : least));
  const drawing = easel.free.then(() => compose(card, easel.canvas));
  easel.free = Promise.allSettled([drawing]);
  easel.used++;
  return drawing;
}
