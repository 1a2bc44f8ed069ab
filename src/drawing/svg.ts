import type { Box, Point } from "../core/map/point.ts";

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const viewBox = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

export const rect = ({ x, y, width, height }: Box, paint: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${paint}/>`;

export const shape = (outline: string, paint: string): string => (outline ? `<path d="${outline}" ${paint}/>` : "");

export const stroke = (colour: string, width: number, opacity = 1): string =>
  `stroke="${colour}" stroke-width="${width}"${opacity < 1 ? ` stroke-opacity="${opacity}"` : ""}`;

export const fill = (colour: string, opacity = 1): string =>
  `fill="${colour}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ""}`;

export const placed = ({ x, y }: Point, scale: number, markup: string): string =>
  `<g transform="translate(${Math.round(x)} ${Math.round(y)})${scale === 1 ? "" : `scale(${+scale.toFixed(3)})`}">${markup}</g>`;

/** Steps between rounded points: short to write, and no error builds up. */
const step = (from: Point, to: Point): string =>
  `${Math.round(to.x) - Math.round(from.x)} ${Math.round(to.y) - Math.round(from.y)}`;

export const moveTo = ({ x, y }: Point): string => `M${Math.round(x)} ${Math.round(y)}`;

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const polyline = (points: readonly Point[]): string =>
  points.map((point, index) => (index ? `l${step(points[index - 1] ?? point, point)}` : moveTo(point))).join("");

export const polygon = (points: readonly Point[]): string => `${polyline(points)}z`;

/** A smooth line from the first point to the last, drawn towards the others. A point given twice is a sharp corner. */
export function curve(points: readonly Point[]): string {
  let [pen] = points;
  if (!pen) return "";
  let outline = moveTo(pen);
  for (const [index, point] of points.entries()) {
    const next = points[index + 1];
    if (index === 0 || (!next && index > 1)) continue;
    const end = index >= points.length - 2 ? (next ?? point) : between(point, next ?? point);
    outline += `q${step(pen, point)} ${step(pen, end)}`;
    pen = end;
  }
  return outline;
}

export function closedCurve(points: readonly Point[]): string {
  const [first, last] = [points[0], points.at(-1)];
  return first && last ? `${curve([between(last, first), ...points, between(last, first)])}z` : "";
}

export const circle = ({ x, y }: Point, radius: number): string =>
  `M${Math.round(x) - radius} ${Math.round(y)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
