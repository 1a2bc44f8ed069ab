import type { Board, Overlay } from "../../core/chronicle/board.ts";
import type { Chronicle, Player } from "../../core/chronicle/chronicle.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Language } from "../../core/language/phrase.ts";
import type { PlaceMap } from "../../core/map/place-map.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";

interface ViewOptions {
  /** The hexes to crop around and ring. */
  readonly focus?: readonly PlaceId[] | undefined;
  /** What one player alone may see. */
  readonly overlay?: Overlay | undefined;
  /** Whether it can be zoomed and tapped, and has a legend. */
  readonly living?: boolean | undefined;
  /** Whether a living map can be played through the turns. */
  readonly history?: boolean | undefined;
}

/** All that a map on a page is made from. */
export interface MapView extends ViewOptions {
  readonly campaign: string;
  readonly turn: number;
  readonly board: Board;
  readonly placeMap: PlaceMap | undefined;
  readonly players: readonly Player[];
  readonly look: Look;
  readonly language: Language;
  /** The titles of the turn's chapters that have a board of their own. */
  readonly steps: readonly string[];
}

export function mapView(chronicle: Chronicle, turnNumber: number, options: ViewOptions = {}): MapView {
  const turn = chronicle.turns[turnNumber];
  if (!turn) throw new RangeError(`${chronicle.slug} has no turn ${turnNumber}`);
  return {
    ...options,
    campaign: chronicle.slug,
    turn: turnNumber,
    board: turn.board,
    placeMap: placeMapOf(chronicle),
    players: chronicle.players.filter(({ joined }) => joined <= turnNumber),
    look: chronicle.look,
    language: chronicle.language,
    steps: options.history ? turn.chapters.filter(({ board }) => board).map(({ title }) => title) : [],
  };
}
