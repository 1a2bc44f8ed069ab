import { groupedBy } from "../../core/basics/collections.ts";
import type { Board, Cost, Marker, Tile } from "../../core/chronicle/board.ts";
import type { Player } from "../../core/chronicle/chronicle.ts";
import type { Entry, PublishedTurn } from "../../core/chronicle/turn.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Language } from "../../core/language/phrase.ts";
import { plainText } from "../../core/language/say.ts";
import type { PlaceMap } from "../../core/map/place-map.ts";
import type { PlaceId } from "../../core/map/topology.ts";

/** A line of the log that concerns some hexes. */
export interface MapNews extends Pick<Entry, "players"> {
  readonly text: string;
  readonly hexes: readonly PlaceId[];
}

/** A board, and when it stood so: at the end of a turn, or after one of its steps, counted from 0. */
export interface Moment {
  readonly turn: number;
  readonly step?: number | undefined;
  readonly board: Board;
  /** Since the moment before. */
  readonly news: readonly MapNews[];
}

/** What holds for all the moments of a history. */
export interface MapSetting {
  readonly look: Look;
  readonly language: Language;
  readonly players: readonly Player[];
  readonly costs: readonly Cost[];
  readonly placeMap?: PlaceMap | undefined;
}

/** All that a living map can show beyond its page. */
export interface MapHistory extends MapSetting {
  readonly moments: readonly Moment[];
}

/** The one file of a history whose address does not change with its content. It names the others. */
export interface HistoryIndex {
  readonly lastTurn: number;
  /** Addresses, from the site's root. */
  readonly setting: string;
  readonly spans: readonly string[];
}

type Spot = readonly [tile: Tile, markers: readonly Marker[]];
type Lines = Omit<Board, "tiles" | "markers">;

/** Only what differs from the moment before, so that a hundred turns weigh little more than their logs. */
export interface BoardDifference extends Omit<Moment, "board"> {
  readonly spots: readonly Spot[];
  readonly lines: Partial<Lines>;
}

export function momentsOf({ number: turn, chapters, board }: PublishedTurn): Moment[] {
  const steps: Moment[] = [];
  let news: MapNews[] = [];
  for (const chapter of chapters) {
    for (const { text, hexes, players } of chapter.entries) {
      if (hexes) news.push({ text: plainText(text), hexes, players });
    }
    if (!chapter.board) continue;
    steps.push({ turn, step: steps.length, board: chapter.board, news });
    news = [];
  }
  return [...steps, { turn, board, news }];
}

/** `before` is the board on which the span before these moments ended. */
export function packed(moments: readonly Moment[], before?: Board): BoardDifference[] {
  const known = new Map<string, string>();
  const isNew = (key: string, value: unknown): boolean => {
    const [was, now] = [known.get(key), JSON.stringify(value)];
    known.set(key, now);
    return was !== now;
  };
  const changesTo = ({ tiles, markers, ...lines }: Board): Pick<BoardDifference, "spots" | "lines"> => {
    const standing = groupedBy(markers, ({ at }) => at);
    return {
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
  };
  if (before) changesTo(before);
  return moments.map(({ board, ...when }) => ({ ...when, ...changesTo(board) }));
}

export function unpacked(differences: readonly BoardDifference[]): Moment[] {
  const spots = new Map<PlaceId, Spot>();
  let lines: Lines = { rivers: [], paths: [], areas: [], changed: [] };
  return differences.map(({ spots: newSpots, lines: newLines, ...when }): Moment => {
    for (const spot of newSpots) spots.set(spot[0].at, spot);
    lines = { ...lines, ...newLines };
    const all = [...spots.values()];
    return { ...when, board: { ...lines, tiles: all.map(([tile]) => tile), markers: all.flatMap(([, here]) => here) } };
  });
}
