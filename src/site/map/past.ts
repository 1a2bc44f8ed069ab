import { groupedBy } from "../../core/basics/collections.ts";
import type { Board, Marker, Tile } from "../../core/chronicle/board.ts";
import { type Icon, PIECE_ICONS } from "../../core/chronicle/vocabulary.ts";
import type { Value } from "../../core/language/phrase.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { holderOf } from "../../drawing/holders.ts";
import { TERRAIN_NAMES } from "../../drawing/messages.ts";
import type { MapNews, Moment } from "./history.ts";
import { says } from "./messages.ts";

export const PIECES = new Set<Icon>(PIECE_ICONS);

export const tileOf = (board: Board | undefined, at: PlaceId): Tile | undefined =>
  board?.tiles.find((tile) => tile.at === at);
export const markersOf = (board: Board | undefined, at: PlaceId): Marker[] =>
  board?.markers.filter((marker) => marker.at === at) ?? [];

/** The log does not name each hex that is dealt at the setup, inherited or left. The boards tell of those. */
function untold(at: PlaceId, before: Board | undefined, after: Board, told: readonly MapNews[]): Value[] {
  const [was, now] = [tileOf(before, at), tileOf(after, at)];
  const [loser, holder] = [was, now].map((tile) => tile && holderOf(tile));
  const gained = before ? says.taken : says.held;
  const isNamed = told.some(({ players }) => now?.team !== undefined || players?.includes(holder ?? loser ?? ""));
  const hands = holder === loser || isNamed ? [] : [(holder ? gained : says.lost)({ player: holder ?? loser ?? "" })];
  if (told.length > 0) return hands;
  const old = new Set(markersOf(before, at).map(({ label }) => label));
  // Pieces come and go too often to be history.
  const raised = markersOf(after, at).filter(
    ({ icon, label }) => icon === "battle" || !(PIECES.has(icon) || old.has(label)),
  );
  const land = was && now && was.terrain !== now.terrain ? [TERRAIN_NAMES[now.terrain]] : [];
  return [...land, ...hands, ...raised.map(({ label }) => label)];
}

export interface TurnOfHex {
  readonly turn: number;
  /** The public lines of the log that concern it, as `explain` gives them. */
  readonly told: readonly string[];
  readonly untold: readonly Value[];
}

/** What has happened to a hex by the last of these moments, turn by turn. */
export function pastOf(at: PlaceId, moments: readonly Moment[]): TurnOfHex[] {
  let before: Board | undefined;
  return Array.from(
    groupedBy(moments, ({ turn }) => turn),
    ([turn, own]) => {
      const told = own.flatMap(({ news }) => news).filter(({ hexes }) => hexes.includes(at));
      const end = own.find(({ step }) => step === undefined)?.board;
      const past = { turn, told: told.map(({ text }) => text), untold: end ? untold(at, before, end, told) : [] };
      before = end;
      return past;
    },
  );
}
