import type { Board, Tile } from "../../core/chronicle/board.ts";
import type { Centre } from "../../core/chronicle/pictures.ts";
import { type Alignment, alignmentOf } from "../../core/map/alignment.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { geometryOf } from "./of-board.ts";
import { boxAround, RADIUS } from "./plane.ts";

/** How far into an explored hex the fog reaches, so that a grid drawn a little off gives nothing away. */
export const FOG_REACH = 4;

/** The ways between a map of hexes and the club's picture of it. */
export function alignmentsOf(
  board: Board,
  centres: readonly [Centre, Centre],
): Record<"toSheet" | "toPicture", Alignment> {
  const { anchor } = geometryOf(board);
  const anchors = [anchor(centres[0].at), anchor(centres[1].at)] as const;
  return { toSheet: alignmentOf(centres, anchors), toPicture: alignmentOf(anchors, centres) };
}

export const isKnown = ({ terrain }: Tile): boolean => terrain !== "fog";

/** The part of a sheet that the picture fills, inside the margins that bear the letters. */
const windowOn = (anchors: readonly Point[]): Box => boxAround(anchors, RADIUS);

/** The rings within which a board shows its picture. Under fog even what lies beyond the hexes would be a hint. */
export function shownOf(board: Board): Point[][] {
  const { anchor, outline } = geometryOf(board);
  if (!board.tiles.every(isKnown)) return outline(board.tiles.filter(isKnown).map(({ at }) => at));
  const { x, y, width, height } = windowOn(board.tiles.map(({ at }) => anchor(at)));
  const [right, bottom] = [x + width, y + height];
  // biome-ignore format: one ring a line
  return [[{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }]];
}
