import { sum } from "../basics/numbers.ts";
import type { Area, Marker, Path } from "../chronicle/board.ts";
import type { Change } from "../chronicle/turn.ts";
import type { Departure, Terrain } from "../chronicle/vocabulary.ts";
import type { Roll } from "../chronicle/words.ts";
import type { Phrase, Value } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";
import type { PlayerId } from "./world.ts";

export const EVERYONE = "everyone";

/** Who may know. An empty list is the GM alone. */
export type Audience = typeof EVERYONE | readonly PlayerId[];

/** Whether all who are in one audience are in the other. */
export const isWithin = (audience: Audience, wider: Audience): boolean =>
  wider === EVERYONE || (audience !== EVERYONE && audience.every((player) => wider.includes(player)));

export const isPublic = ({ audience }: { readonly audience: Audience }): boolean => audience === EVERYONE;

/** With no player, whether it is public. */
export const isKnownTo = (player: PlayerId | undefined, audience: Audience): boolean =>
  isWithin(player === undefined ? EVERYONE : [player], audience);

type Unworded<Drawn> = Omit<Drawn, "label" | "hexes"> & { readonly label?: Value };
type Spread = { readonly hexes: readonly PlaceId[] };

/** Things to draw, not yet worded. On an event, those without a label take the event's words. */
export interface Sketch {
  readonly markers?: readonly Unworded<Marker>[];
  readonly paths?: readonly (Unworded<Path> & Spread)[];
  readonly areas?: readonly (Unworded<Area> & Spread)[];
}

/** One term of a sum. */
export interface Addend {
  readonly text: Value;
  readonly amount: number;
}

export const totalOf = (terms: readonly Addend[]): number => sum(terms.map(({ amount }) => amount));

/** How great a piece of news is. */
export const NEWS = { small: 1, notable: 2, great: 3, historic: 4 } as const;

/** The players and hexes that an event concerns are those that its words name. */
export interface Details {
  /** Players whom it concerns although only their pieces are named, the one who acted first. */
  readonly players?: readonly PlayerId[] | undefined;
  readonly dice?: readonly (Roll | undefined)[] | undefined;
  /** Every change to a figure of the standings must be on some event. */
  readonly changes?: readonly Change[] | undefined;
  readonly working?: readonly Addend[] | undefined;
  readonly odds?: number | undefined;
  /** The number of the battle that it belongs to or follows from. */
  readonly battle?: number | undefined;
  readonly hero?: string | undefined;
  readonly departure?: Departure | undefined;
  readonly draws?: Sketch | undefined;
  readonly headline?: { readonly weight: number; readonly text: Phrase } | undefined;
}

export interface Event extends Details {
  readonly audience: Audience;
  readonly text: Phrase;
}

export interface Chapter {
  readonly title: Value;
  readonly season: Value | undefined;
  readonly events: Event[];
  /** What stood on the board as it ended, where a turn is followed step by step. */
  scene?: Sketch;
  /** The terrain at that moment, where it can change in the course of a turn. */
  terrainAt?: (at: PlaceId) => Terrain;
}
