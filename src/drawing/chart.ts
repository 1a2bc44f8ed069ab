import { scaleLinear } from "d3-scale";
import { curveMonotoneX, line } from "d3-shape";
import type { Player } from "../core/chronicle/chronicle.ts";
import { formatNumber } from "../core/language/formats.ts";
import type { Language } from "../core/language/phrase.ts";
import { lifted } from "./colour.ts";
import { shield } from "./emblem.ts";
import { escaped, placed, shape, stroke } from "./svg.ts";

interface Series {
  readonly player: string;
  /** By turn, from the setup; nothing where the player was not in the campaign. */
  readonly values: readonly (number | undefined)[];
}

interface ChartOptions {
  readonly players: readonly Player[];
  readonly series: readonly Series[];
  readonly title: string;
  readonly language: Language;
  readonly id: string;
}

const WIDTH = 420;
const [LEFT, RIGHT, TOP, FOOT] = [40, 372, 16, 30];
const SHIELD_ROOM = 24;
/** Any more would be closer than a line is thick. */
const MOST_POINTS = 120;
const DASHES = ["none", "9 5", "1 6", "12 5 1 5", "5 6", "18 6", "9 5 1 5 1 5"];

/** Pushes heights apart, given from the top down, so that no two shields overlap. */
function spread(heights: readonly number[], bottom: number): number[] {
  let above = -Infinity;
  return heights.map((height, index) => {
    above = Math.min(Math.max(height, above + SHIELD_ROOM), bottom - (heights.length - 1 - index) * SHIELD_ROOM);
    return above;
  });
}

type Point = readonly [turn: number, value: number | undefined];

/** Every so many turns, and each at which a line starts or stops. */
function thinned(values: Series["values"], step: number): Point[] {
  const isAtAnEnd = (turn: number): boolean => values[turn - 1] === undefined || values[turn + 1] === undefined;
  return [...values.entries()].filter(([turn]) => turn % step === 0 || isAtAnEnd(turn));
}

/** A figure over the turns. Each line has its own dashes, and ends at its player's shield. */
export function drawChart({ players, series, title, language, id }: ChartOptions): string {
  const bottom = TOP + Math.max(220, series.length * SHIELD_ROOM);
  const figures = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const lastTurn = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const x = scaleLinear([0, lastTurn], [LEFT, RIGHT]);
  const range = [figures.reduce((a, b) => Math.min(a, b), 0), figures.reduce((a, b) => Math.max(a, b), 1)];
  const y = scaleLinear(range, [bottom, TOP]).nice(5);
  const trace = line<Point>()
    .defined(([, value]) => value !== undefined)
    .x(([turn]) => x(turn))
    .y(([, value]) => y(value ?? 0))
    .curve(curveMonotoneX)
    .digits(lastTurn > 30 ? 0 : 1);

  const levels = y.ticks(5).filter(Number.isInteger);
  const rules = levels.map((level) => `M${LEFT} ${Math.round(y(level))}H${RIGHT}`).join("");
  const figure = (value: number, left: number, top: number, anchor: string): string =>
    `<text x="${Math.round(left)}" y="${Math.round(top)}" text-anchor="${anchor}">${formatNumber(value, language)}</text>`;
  const turns = x.ticks(7).filter(Number.isInteger);
  const axes = [
    ...levels.map((level) => figure(level, LEFT - 6, y(level) + 5, "end")),
    ...turns.map((turn) => figure(turn, x(turn), bottom + 22, "middle")),
  ];

  const ends = players
    .flatMap((player, seat) => {
      const values = series.find((each) => each.player === player.id)?.values ?? [];
      const turn = values.findLastIndex((value) => value !== undefined);
      return turn < 0 ? [] : [{ player, seat, values, end: { x: x(turn), y: y(values[turn] ?? 0) } }];
    })
    .sort((a, b) => a.end.y - b.end.y);
  const heights = spread(
    ends.map(({ end }) => end.y),
    bottom,
  );
  const weight = lastTurn > 30 ? 1.8 : 3;
  const lines = ends.map(({ player, seat, values, end }, index) => {
    const arms = { x: WIDTH - 14, y: heights[index] ?? end.y };
    const outline = trace(thinned(values, Math.ceil(lastTurn / MOST_POINTS))) ?? "";
    const dashes = `stroke-dasharray="${DASHES[seat % DASHES.length]}"`;
    return `<g data-player="${escaped(player.id)}"><title>${escaped(player.name)}</title>${[
      shape(outline, `${stroke("currentColor", weight + 1, 0.55)} ${dashes}`),
      shape(outline, `${stroke(lifted(player.colour, 0.1), weight)} ${dashes}`),
      shape(
        `M${Math.round(end.x)} ${Math.round(end.y)}L${arms.x - 10} ${Math.round(arms.y)}`,
        stroke("currentColor", 1, 0.4),
      ),
      placed(arms, 0.44, shield(player)),
    ].join("")}</g>`;
  });

  return `<svg class="chart" id="${escaped(id)}" viewBox="0 0 ${WIDTH} ${bottom + FOOT}" role="img" aria-label="${escaped(title)}" fill="none" stroke-linecap="round">${shape(rules, stroke("currentColor", 1, 0.16))}<g fill="currentColor" font-size="15">${axes.join("")}</g>${lines.join("")}</svg>`;
}
