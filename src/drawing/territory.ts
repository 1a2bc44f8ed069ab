import type { Area, Board } from "../core/chronicle/board.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { geometryOf } from "./geometry/of-board.ts";
import { boxAround, pointAround } from "./geometry/plane.ts";

/** All the hexes of an area. A territory lists only its corners, and has those within them or on its edge. */
export function hexesOf({ kind, hexes }: Area, board: Board): PlaceId[] {
  if (kind !== "territory") return hexes;
  const { anchor } = geometryOf(board);
  const corners = hexes.map(anchor);
  const box = boxAround(corners, 0);
  const isWithin = (at: PlaceId): boolean => {
    const { x, y } = anchor(at);
    const sides = corners.map((from, index) => {
      const to = pointAround(corners, index + 1);
      return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
    });
    // A territory that is only a line has no side to stop it at its ends.
    const isBetween = x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    return isBetween && !(sides.includes(1) && sides.includes(-1));
  };
  return board.tiles.map(({ at }) => at).filter(isWithin);
}

/** Where no hex has an owner, as in Grob, players hold the land that they raised, and around it their territory. */
export const isClaim = ({ kind }: Area): boolean => kind === "claimed" || kind === "territory";
