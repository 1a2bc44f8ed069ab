import type { Board, Cost, Marker, Tile } from "../../core/chronicle/board.ts";
import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Language } from "../../core/language/phrase.ts";
import type { PlaceMap } from "../../core/map/place-map.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { groupedBy } from "../../drawing/grouped.ts";

/** A board, and when it stood so: at the end of a turn, or after one of its steps, counted from 0. */
export interface Moment {
  readonly turn: number;
  readonly step?: number | undefined;
  readonly board: Board;
}

/** All that a living map can show beyond its page. */
export interface History {
  readonly look: Look;
  readonly language: Language;
  readonly players: readonly Player[];
  readonly costs: readonly Cost[];
  readonly placeMap?: PlaceMap | undefined;
  readonly moments: readonly Moment[];
}

type Spot = readonly [tile: Tile, markers: readonly Marker[]];
type Lines = Omit<Board, "tiles" | "markers">;

/** Only what differs from the moment before, so that a hundred turns weigh little more than one. */
interface Difference extends Omit<Moment, "board"> {
  readonly spots: readonly Spot[];
  readonly lines: Partial<Lines>;
}

export interface PackedHistory extends Omit<History, "moments"> {
  readonly differences: readonly Difference[];
}

export function historyOf({ look, language, players, costs, turns }: Chronicle, placeMap?: PlaceMap): History {
  const moments = turns.flatMap(({ number: turn, chapters, board }): Moment[] => [
    ...chapters.flatMap((chapter) => chapter.board ?? []).map((each, step) => ({ turn, step, board: each })),
    { turn, board },
  ]);
  return { look, language, players, costs, placeMap, moments };
}

export function packed({ moments, ...rest }: History): PackedHistory {
  const known = new Map<string, string>();
  const isNew = (key: string, value: unknown): boolean => {
    const [before, now] = [known.get(key), JSON.stringify(value)];
    known.set(key, now);
    return before !== now;
  };
  const differences = moments.map(({ board: { tiles, markers, ...lines }, ...when }): Difference => {
    const standing = groupedBy(markers, ({ at }) => at);
    return {
      ...when,
      spots: tiles
        .map((tile): Spot => [tile, standing.get(tile.at) ?? []])
        .filter((spot) => isNew(`at ${spot[0].at}`, spot)),
      // Teams that are no more must be said to be gone.
      lines: Object.fromEntries(
        Object.entries(known.has("teams") ? { teams: [], ...lines } : lines).filter(([key, value]) =>
          isNew(key, value),
        ),
      ),
    };
  });
  return { ...rest, differences };
}

export function unpacked({ differences, ...rest }: PackedHistory): History {
  const spots = new Map<PlaceId, Spot>();
  let lines: Lines = { rivers: [], paths: [], areas: [], changed: [] };
  const moments = differences.map(({ spots: newSpots, lines: newLines, ...when }): Moment => {
    for (const spot of newSpots) spots.set(spot[0].at, spot);
    lines = { ...lines, ...newLines };
    const all = [...spots.values()];
    return { ...when, board: { ...lines, tiles: all.map(([tile]) => tile), markers: all.flatMap(([, here]) => here) } };
  });
  return { ...rest, moments };
}

/** A classic script, which unlike JSON loads from `file://`. It leaves its data on its own element. */
export const historyScript = (history: History): string =>
  `document.currentScript.delivers=JSON.parse(${JSON.stringify(JSON.stringify(packed(history)))});\n`;
