import { type Context, known, type PlaceId, type PlayerId, type Read } from "../../kit.ts";
import type { force, orders, setup } from "./keys.ts";
import type { Tables } from "./tables.ts";

interface Force {
  faction: string;
  victories: number;
}

interface Special {
  readonly name: string | undefined;
  readonly text: string | undefined;
}

interface Capture {
  readonly player: PlayerId;
  readonly hex: PlaceId;
  readonly needed: number;
  readonly modifier: number;
  readonly taken: boolean;
}

/** What lasts one turn. */
interface Round {
  readonly controllers: Map<PlaceId, PlayerId>;
  /** The special hexes whose die is missing or wrong. */
  readonly undecided: PlaceId[];
  /** Whether the initiative is settled. */
  isRanked: boolean;
  /** In the order tried. */
  readonly captures: Capture[];
}

interface State {
  readonly forces: Map<PlayerId, Force>;
  /** In map order. */
  readonly specials: Map<PlaceId, Special>;
  round: Round;
}

export interface PlanetaryEmpires {
  state: State;
  tables: Tables;
  player: Read<typeof force>;
  setup: Read<typeof setup>;
  orders: Read<typeof orders>;
}

export type Turn = Context<PlanetaryEmpires>;

export const newRound = (): Round => ({ controllers: new Map(), undecided: [], isRanked: false, captures: [] });

export const forceOf = (turn: Turn, player: PlayerId): Force => known(turn.state.forces, player);
