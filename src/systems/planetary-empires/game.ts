import { type Context, known, type PlaceId, type PlayerId, type Read } from "../../kit.ts";
import type { BattleOrder, force, orders, setup } from "./keys.ts";
import type { Asset } from "./messages/terms.ts";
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

export type Bonuses = Record<"underdog" | "manufactorum" | "power" | "bunker" | "skills", number>;

/** What a player brings to a battle, and what the dice have made of it so far. */
export interface Strength {
  readonly hexes: number;
  readonly assets: Readonly<Record<Asset, number>>;
  /** What each installation of a kind is worth. */
  readonly worth: Partial<Record<Asset, number>>;
  skills?: number;
}

export type Strengths = ReadonlyMap<PlayerId, Strength>;

/** What a postponed battle keeps of its own turn. */
export interface Stakes {
  readonly strengths: Strengths;
  readonly declared: Pick<BattleOrder, "attacker" | "defender"> & {
    readonly [Key in "points" | "reinforcements" | "skills"]: BattleOrder[Key];
  };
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
  /** Who held each captured hex as the turn began. */
  readonly losers: Map<PlaceId, PlayerId | undefined>;
  /** What each side has to spend, by the index in the file of each battle that is still to be fought. */
  readonly fixtures: Map<number, Record<PlayerId, Bonuses>>;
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
  stakes: Stakes;
}

export type Turn = Context<PlanetaryEmpires>;

export const newRound = (): Round => ({
  controllers: new Map(),
  undecided: [],
  isRanked: false,
  captures: [],
  losers: new Map(),
  fixtures: new Map(),
});

export const forceOf = (turn: Turn, player: PlayerId): Force => known(turn.state.forces, player);
