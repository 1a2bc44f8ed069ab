import { clamped } from "../../../core/basics/numbers.ts";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Backdrop, MapPicture, Size } from "../../../core/chronicle/pictures.ts";
import type { Point } from "../../../core/map/point.ts";
import { alignmentsOf, FOG_REACH, isKnown, shownOf } from "../../../drawing/geometry/on-picture.ts";
import { boxAround } from "../../../drawing/geometry/plane.ts";

/** The most pixels that are worth showing for one unit of a sheet, on which a hex is 120 wide. */
const FINEST = 2;

/** What may be published of the map's picture. All of it is in the pixels that the GM measured. */
export interface Cut {
  readonly size: Size;
  readonly part: Backdrop["part"];
  /** The longer side of the whole map. A part is drawn no finer than the whole would be. */
  readonly span: number;
  /** The most pixels worth keeping for each of the GM's. */
  readonly finest: number;
  /** All is blanked but the inside of these rings, less a rim. */
  readonly keep?: { readonly rings: readonly Point[][]; readonly rim: number } | undefined;
}

/** The least part of a picture that holds some points: one pixel, at worst. */
function partAround(points: readonly Point[], { width, height }: Size): Cut["part"] {
  const box = boxAround(points.length > 0 ? points : [{ x: 0, y: 0 }], 1);

  const [x, y] = [clamped(Math.floor(box.x), 0, width - 1), clamped(Math.floor(box.y), 0, height - 1)];
  return {
    x,
    y,
    width: clamped(Math.ceil(box.x + box.width), x + 1, width) - x,
    height: clamped(Math.ceil(box.y + box.height), y + 1, height) - y,
  };
}

export function cutFor(board: Board, { centres }: MapPicture, size: Size): Cut {
  if (!centres) return { size, part: { x: 0, y: 0, ...size }, span: Math.max(size.width, size.height), finest: 8 };
  const { toPicture, toSheet } = alignmentsOf(board, centres);
  const ringsOf = (seen: Board): Point[][] => shownOf(seen).map((ring) => ring.map(toPicture.place));
  const rings = ringsOf(board);
  const lifted = { ...board, tiles: board.tiles.map(({ at }) => ({ at, terrain: "plains" as const })) };
  const whole = partAround(ringsOf(lifted).flat(), size);
  return {
    size,
    part: partAround(rings.flat(), size),
    span: Math.max(whole.width, whole.height),
    finest: FINEST * toSheet.scale,
    keep: board.tiles.every(isKnown) ? undefined : { rings, rim: FOG_REACH * toPicture.scale },
  };
}
