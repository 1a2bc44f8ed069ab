import type { Board } from "../../../core/chronicle/board.ts";
import { type Address, addressOf, cellOf } from "../../../core/map/address.ts";
import type { Point } from "../../../core/map/layout.ts";
import { gap, hexagon, pointOf, RADIUS } from "../../../drawing/geometry.ts";
import { ofCampaign, recall } from "../../scripts/memory.ts";
import type { Figure } from "./figure.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A pointer that moved further than this, in pixels, was dragging the map. */
const SLOP = 8;

function nearest({ tiles, layout }: Board, point: Point, within: number): Address | undefined {
  let best: { at?: Address; distance: number } = { distance: within };
  for (const { at } of tiles) {
    const distance = gap(pointOf(at, layout), point);
    if (distance < best.distance) best = { at, distance };
  }
  return best.at;
}

/** The next hex along a row or column, over any hole in the map; at its edge, the same hex. */
function next({ tiles }: Board, from: Address, { x, y }: Point): Address {
  const { column, row } = cellOf(from);
  const line = tiles.map(({ at }) => cellOf(at)).filter((cell) => (x ? cell.row === row : cell.column === column));
  const place = line.findIndex((cell) => cell.row === row && cell.column === column);
  return addressOf(line[place + x + y] ?? { column, row });
}

/** A tap or the arrow keys choose a hex, and a panel tells of it. */
export function enableInspector(figure: Figure, centreOn: (point: Point) => void): void {
  const { layout, turnLink } = figure.setup;
  const panel = figure.part(".map-hex");
  let chosen: Address | undefined;

  async function choose(pick: (board: Board) => Address | undefined): Promise<void> {
    const atlas = await figure.atlas();
    const moment = atlas?.momentAt(figure.shown.turn, figure.shown.step);
    if (!atlas || !moment) return;
    chosen = pick(moment.board);
    const outline = chosen && hexagon(pointOf(chosen, layout), layout);
    figure.mark(
      "map-chosen",
      outline ? `<path class="map-edge" d="${outline}"/><path class="map-glow" d="${outline}"/>` : "",
    );
    panel.classList.toggle("is-open", chosen !== undefined);
    figure.part(".map-hex-text").innerHTML = chosen
      ? atlas.describe({ at: chosen, moment, realm: recall(ofCampaign("realm")), turnLink })
      : "";
  }

  const pointUnder = (x: number, y: number): Point =>
    new DOMPoint(x, y).matrixTransform(figure.svg.getScreenCTM()?.inverse());
  const refresh = (): unknown => chosen && choose(() => chosen);
  const close = (): void => {
    if (!chosen) return;
    choose(() => undefined);
    if (panel.contains(document.activeElement)) figure.window.focus({ preventScroll: true });
  };

  let pressed: Point = { x: 0, y: 0 };
  figure.window.addEventListener("pointerdown", ({ x, y }) => {
    pressed = { x, y };
  });
  figure.window.addEventListener("click", ({ x, y }) => {
    const point = pointUnder(x, y);
    if (gap(pressed, { x, y }) < SLOP) choose((board) => nearest(board, point, RADIUS));
  });
  figure.window.addEventListener("keydown", async (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.metaKey || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    const { x, y, width, height } = figure.window.getBoundingClientRect();
    const middle = pointUnder(x + width / 2, y + height / 2);
    await choose((board) => {
      const from = chosen ?? nearest(board, middle, Infinity);
      return from && arrow ? next(board, from, arrow) : from;
    });
    if (chosen) centreOn(pointOf(chosen, layout));
  });
  figure.root.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  figure.part(".map-close").addEventListener("click", close);
  figure.addEventListener("redrawn", refresh);
  document.addEventListener("chronicle:realm", refresh);
}
