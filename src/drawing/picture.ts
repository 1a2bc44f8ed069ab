import sharp from "sharp";
import { clamped } from "../core/basics/numbers.ts";
import type { Chronicle } from "../core/chronicle/chronicle.ts";
import type { Look } from "../core/chronicle/vocabulary.ts";
import { ORIGIN } from "./geometry/plane.ts";
import { addressLabels } from "./layers/addresses.ts";
import { badgeLabels } from "./layers/labels.ts";
import { land } from "./layers/land.ts";
import { tokensOf } from "./layers/tokens.ts";
import { placeMapOf } from "./layout/place-map.ts";
import { type MapOptions, nameLabels, overLand } from "./map.ts";
import { turnName } from "./messages.ts";
import { BINDINGS } from "./raster/binding.ts";
import { type Composition, drawBoard, windowed } from "./raster/composition.ts";
import { lettered, TYPE } from "./raster/lettering.ts";
import { paragraph } from "./raster/paragraph.ts";
import { blank, type Canvas, canvasOf, pictured } from "./raster/pixels.ts";
import { Sheet } from "./sheet.ts";
import { fill, rect } from "./svg.ts";

const LEAST_WIDTH = 480;
const MOST_FRAMES = 60;

/** A map at the given scale, under a band for its title. */
function compositionOf({ view, look }: Sheet, scale: number): Composition {
  const width = Math.max(LEAST_WIDTH, Math.round(view.width * scale));
  const window = { x: 0, y: Math.round(width / 14), width, height: Math.ceil(view.height * scale) };
  const size = { width, height: window.y + window.height };
  return { size, window, backdrop: rect({ ...ORIGIN, ...size }, fill(BINDINGS[look].cloth)) };
}

async function entitle(canvas: Canvas, title: string, look: Look, { window }: Composition): Promise<void> {
  const sizes = [0.52, 0.4, 0.3].map((share) => [Math.round(window.y * share), 1] as const);
  const words = await paragraph(title, {
    look,
    face: TYPE[look].title,
    colour: BINDINGS[look].title,
    width: window.width - 40,
    sizes,
  });
  words.drawOn(canvas, { x: window.width / 2, y: (window.y - words.height) / 2 });
}

/** A large map with its addresses and names, for a forum. */
export async function drawMapPng(options: Omit<MapOptions, "id">): Promise<Buffer> {
  const { look, title } = options;
  const sheet = new Sheet({ ...options, id: "picture" });
  const { view } = sheet;
  const scale = Math.min(1.5, 4000 / Math.max(view.width, view.height));
  const composition = compositionOf(sheet, scale);
  const tokens = tokensOf(sheet);
  const addresses = lettered(addressLabels(sheet), look);
  const names = lettered([...nameLabels(sheet), ...badgeLabels(tokens)], look);
  const markup = windowed(land(sheet) + overLand(sheet, tokens, addresses, names), sheet, composition);
  const canvas = await canvasOf(pictured(markup, look, { ...ORIGIN, ...composition.size }, composition.size));
  await entitle(canvas, title, look, composition);
  return sharp(canvas.data, { raw: { ...composition.size, channels: 3 } })
    .png()
    .toBuffer();
}

/** The campaign from its setup to its end. A long one skips turns, to stay small enough for a chat. */
export async function drawTimeLapse(chronicle: Chronicle): Promise<Buffer> {
  const { turns, players, look, language, title } = chronicle;
  const stride = Math.ceil(turns.length / MOST_FRAMES);
  const shown = turns.filter(({ number }) => number % stride === 0 || number === turns.length - 1);
  const sheets = shown.map(({ board, number }) => ({
    number,
    sheet: new Sheet({ board, placeMap: placeMapOf(chronicle), players, look, id: "frame" }),
  }));
  const first = sheets[0]?.sheet;
  if (!first) throw new RangeError("A chronicle has at least its setup");
  const composition = compositionOf(first, 760 / Math.max(first.view.width, first.view.height));
  const { width, height } = composition.size;
  const reel = blank({ width, height: height * shown.length });
  const bytes = reel.data.length / shown.length;
  for (const [index, { sheet, number }] of sheets.entries()) {
    const frame = { width, height, data: reel.data.subarray(index * bytes, (index + 1) * bytes) };
    await drawBoard(frame, sheet, composition);
    await entitle(frame, `${title.slice(0, 48)} · ${turnName(number, language)}`, look, composition);
  }
  const pace = clamped(Math.round(12_000 / shown.length), 300, 1000);
  return sharp(reel.data, {
    raw: { width, height: reel.height, pageHeight: height, channels: 3 },
  })
    .webp({
      delay: shown.map((_, index) => (index === shown.length - 1 ? 3000 : pace)),
      loop: 0,
      effort: 0,
      quality: 80,
    })
    .toBuffer();
}
