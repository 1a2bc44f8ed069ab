import { type Context, known, type PlaceId, type PlayerId, type Read } from "../../kit.ts";
import type { orders, setup, wizardKeys } from "./keys.ts";
import { type Profile, type Tables, WIZARD } from "./tables.ts";

export const D10 = { count: 1, sides: 10 } as const;
export const MOST_WIZARDS = 6;

/** Scores are counted in sixtieths, so that a globe splits exactly among any number of wizards up to six. */
export const PARTS = 60;

interface Wizard {
  home: PlaceId;
  flux: number;
  /** These three are as the last draw left them. `held` counts the globes held alone. */
  income: number;
  parts: number;
  held: number;
  /** What this turn's rulings have added, so that one made before the draw outlasts it. */
  granted: { income: number; parts: number };
}

export interface Piece {
  /** A wizard's is the player's. */
  readonly id: string;
  readonly name?: string | undefined;
  owner: PlayerId;
  kind: string;
  at: PlaceId;
}

export interface Land {
  owner: PlayerId;
  kind: string;
  /** In map order. */
  readonly at: readonly PlaceId[];
}

/** What lasts one turn. */
interface Round {
  readonly moved: Set<Piece>;
  readonly cast: Set<Piece>;
  readonly tried: Set<Piece>;
  /** Their counters are not yet free. */
  readonly killed: Piece[];
  readonly razed: Land[];
  /** The hexes whose fate hangs on a missing die or a faulty order. */
  readonly unsure: Set<PlaceId>;
  /** The last wizard whose written go was played. */
  lastToGo?: PlayerId;
}

interface State {
  readonly wizards: Map<PlayerId, Wizard>;
  readonly pieces: Map<string, Piece>;
  /** Oldest first. */
  lands: Land[];
  /** The flux of each, home globes aside. */
  readonly globes: Map<PlaceId, number>;
  /** The homes of those who have left. */
  readonly vacated: PlaceId[];
  round: Round;
}

export interface Grob {
  readonly state: State;
  readonly tables: Tables;
  readonly player: Read<typeof wizardKeys>;
  readonly setup: Read<typeof setup>;
  readonly orders: Read<typeof orders>;
}
export type Turn = Context<Grob>;

export const newRound = (): Round => ({
  moved: new Set(),
  cast: new Set(),
  tried: new Set(),
  killed: [],
  razed: [],
  unsure: new Set(),
});

export const newState = (): State => ({
  wizards: new Map(),
  pieces: new Map(),
  lands: [],
  globes: new Map(),
  vacated: [],
  round: newRound(),
});

export const wizardOf = (turn: Turn, player: PlayerId): Wizard => known(turn.state.wizards, player);

export const profileOf = (turn: Turn, kind: string): Profile =>
  kind === WIZARD ? turn.tables.wizard : known(turn.tables.animates, kind);

/** The chance of rolling this or less. */
export const oddsOf = (most: number): number => Math.min(most / D10.sides, 1);
