import type { XY } from "../../core/map/place-map.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { pairOf } from "../geometry/places.ts";
import { plus } from "../geometry/plane.ts";

/** With the gap round it. */
const CARD = { width: 216, height: 232 };
const EDGE = 30;

/** From its anchor, under which its name and tags have room. */
// biome-ignore format: points read best in a row
const CORNERS: readonly Point[] = [
  { x: -89, y: -72 }, { x: 89, y: -72 }, { x: 99, y: -62 }, { x: 99, y: 132 },
  { x: 89, y: 142 }, { x: -89, y: 142 }, { x: -99, y: 132 }, { x: -99, y: -62 },
];

export const cardAround = (anchor: Point): XY[] => CORNERS.map((corner) => pairOf(plus(anchor, corner)));

/** Cards in rows, under the map if there is one. Four abreast can still be read on a phone. */
export function dealt(count: number, map: Box | undefined): { anchors: Point[]; tray: Box } {
  const alone = count <= 9 && count !== 8 ? 3 : Math.max(4, Math.round(Math.sqrt(count * 0.6)));
  const columns = map ? Math.max(1, Math.floor((map.width - 2 * EDGE) / CARD.width)) : alone;
  const tray = {
    x: map?.x ?? 0,
    y: map ? map.y + map.height : 0,
    width: map?.width ?? columns * CARD.width + 2 * EDGE,
    height: Math.ceil(count / columns) * CARD.height + 2 * EDGE,
  };
  const anchors = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const abreast = Math.min(columns, count - row * columns);
    return {
      x: tray.x + tray.width / 2 + ((index % columns) - (abreast - 1) / 2) * CARD.width,
      y: tray.y + EDGE + row * CARD.height + 81,
    };
  });
  return { anchors, tray };
}
