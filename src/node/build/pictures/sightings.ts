import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { type Memory, spansOf } from "../../../core/chronicle/memory.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import type { Terrain } from "../../../core/chronicle/vocabulary.ts";
import { isKnown } from "../../../drawing/geometry/on-picture.ts";
import { boardsIn } from "./boards.ts";

/** How much of the map's picture a board shows. */
interface Sighting {
  readonly fog: string;
  /** The picture is taken to show each hex as it was first seen. These have changed since. */
  readonly outdated: string[];
}

type FirstSeen = readonly (readonly [at: string, terrain: Terrain])[];

/** Equal for boards that show the same part of the picture. */
export const fogOf = ({ tiles }: Board): string => tiles.map((tile) => Number(isKnown(tile))).join("");

function sighted([turns, before]: readonly [readonly PublishedTurn[], FirstSeen]): [Sighting[][], FirstSeen] {
  const drawn = new Map(before);
  const sightingOf = (board: Board): Sighting => {
    const known = board.tiles.filter(isKnown);
    for (const { at, terrain } of known) if (!drawn.has(at)) drawn.set(at, terrain);
    const outdated = known.filter(({ at, terrain }) => terrain !== drawn.get(at)).map(({ at }) => at);
    return { fog: fogOf(board), outdated };
  };
  return [turns.map((turn) => boardsIn(turn).map(sightingOf)), [...drawn]];
}

/** For each turn, one for each of its boards. */
export function sightingsOf({ turns }: Chronicle, memory: Memory): Sighting[][] {
  let firstSeen: FirstSeen = [];
  return spansOf(turns).flatMap((span) => {
    const [sightings, after] = memory.recall("sightings", [span, firstSeen] as const, sighted);
    firstSeen = after;
    return sightings;
  });
}
