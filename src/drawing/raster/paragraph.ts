import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Point } from "../../core/map/point.ts";
import { pasteStamp, stampOf } from "./composition.ts";
import { EM, type Face, printable, SPACE, type Word, wordOf } from "./lettering.ts";
import type { Canvas } from "./pixels.ts";

interface Setting {
  readonly look: Look;
  readonly face: Face;
  readonly colour: string;
  readonly width: number;
  /** Sizes to try, largest first, each with the most lines that it may take. */
  readonly sizes: readonly (readonly [size: number, lines: number])[];
}

export interface Paragraph {
  readonly height: number;
  /** Centred under the given point. */
  drawOn(canvas: Canvas, top: Point): void;
}

const LEADING = 1.14;
/** Far more than fits, so that a very long text costs no more than a long one. */
const MOST_LETTERS = 240;

const widthOf = (line: readonly Word[]): number => line.reduce((sum, { width }) => sum + width + SPACE, -SPACE);

function wrapped(words: readonly Word[], width: number): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && widthOf([...line, word]) <= width) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

/** The largest size at which the words fit; failing that, the smallest, cut short. */
function fitted(words: readonly Word[], { sizes, width, face }: Setting): { size: number; lines: Word[][] } {
  const widest = Math.max(...words.map((word) => word.width));
  const [least = EM, most = 1] = sizes.at(-1) ?? [];
  for (const [size, limit] of sizes) {
    const room = (width * EM) / size;
    const lines = wrapped(words, room);
    if (lines.length > limit || widest > room) continue;
    // Lines of like length look composed; a last word alone looks dropped.
    const even = wrapped(words, Math.min(room, (widthOf(words) / lines.length) * 1.2));
    return { size, lines: even.length === lines.length ? even : lines };
  }
  const size = Math.max(1, Math.min(least, Math.floor((width * EM) / widest)));
  const lines = wrapped(words, (width * EM) / size);
  if (lines.length > most) lines[most - 1]?.splice(-1, 1, wordOf("…", face));
  return { size, lines: lines.slice(0, most) };
}

export async function paragraph(text: string, setting: Setting): Promise<Paragraph> {
  const { face, colour } = setting;
  const texts =
    printable(text)
      .slice(0, MOST_LETTERS)
      .match(/[\S\u00a0]+/g) ?? [];
  const { size, lines } = fitted(
    texts.map((word) => wordOf(word, face)),
    setting,
  );
  const scale = size / EM;
  const placed = await Promise.all(
    lines.flatMap((line, row) =>
      line.map(async (word, index) => {
        const box = { x: -15, y: -EM, width: word.width + 30, height: 1.35 * EM };
        const draw = (): string => `<g fill="${colour}">${word.markup}</g>`;
        return {
          x: (widthOf(line.slice(0, index)) + SPACE - widthOf(line) / 2) * scale,
          y: (row * LEADING + 0.86) * size,
          stamp: await stampOf(`${face} ${colour} ${word.text}`, setting, box, scale, draw),
        };
      }),
    ),
  );
  return {
    height: lines.length * LEADING * size,
    drawOn(canvas, top) {
      for (const { stamp, x, y } of placed) pasteStamp(canvas, stamp, { x: top.x + x, y: top.y + y });
    },
  };
}
