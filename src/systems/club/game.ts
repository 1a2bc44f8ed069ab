import { type Bearings, type Context, known, type PlaceId, type PlayerId, type Read } from "../../kit.ts";
import type { member, orders, setup } from "./keys.ts";
import type { Rules } from "./rules/model.ts";
import { rulesIn } from "./rules/rules.ts";
import type { Tables } from "./tables.ts";

/** By figure. */
export type Purse = Map<string, number>;

export interface Member {
  team: string | undefined;
  capital: PlaceId | undefined;
  tags: readonly string[];
  /** By folded name. */
  readonly numbers: ReadonlyMap<string, number>;
  /** Of a figure `per: place`, this holds what they have wherever it has never changed. */
  readonly purse: Purse;
  readonly atPlaces: Map<PlaceId, Purse>;
  wins: number;
  draws: number;
  losses: number;
  /** How often they have been paired with each rival. */
  readonly meetings: Map<PlayerId, number>;
}

export interface Team extends Bearings {
  readonly name: string;
  readonly colour: string | undefined;
  readonly purse: Purse;
}

export interface Banner {
  readonly player: PlayerId;
  at: PlaceId;
  isFortified: boolean;
  /** In this turn. */
  hasMoved: boolean;
}

/** What lasts one turn. */
interface Round {
  readonly taken: { readonly player: PlayerId; readonly action: string }[];
  /** Whether orders are being kept from the public, or cannot be carried out yet. Nothing that follows them is played. */
  isHeld: boolean;
}

interface State {
  /** As formulas read it. It moves on with an event, so that the log explains what follows from it. */
  turn: number;
  /** Of all who have ever played. */
  readonly members: Map<PlayerId, Member>;
  readonly teams: Map<string, Team>;
  /** Of the places whose tags are no longer the map's. */
  readonly tags: Map<PlaceId, readonly string[]>;
  /** The top rung first. */
  ladder: readonly PlayerId[];
  banners: readonly Banner[];
  /** As last announced. */
  readonly titles: Map<string, readonly PlayerId[]>;
  round: Round;
}

export interface Club {
  state: State;
  tables: Tables;
  player: Read<typeof member>;
  setup: Read<typeof setup>;
  orders: Read<typeof orders>;
}

export type Turn = Context<Club>;

export const newRound = (): Round => ({ taken: [], isHeld: false });

export const newState = (): State => ({
  turn: 0,
  members: new Map(),
  teams: new Map(),
  tags: new Map(),
  ladder: [],
  banners: [],
  titles: new Map(),
  round: newRound(),
});

export const rulesOf = ({ tables }: Turn): Rules => rulesIn(tables);

export const memberOf = (turn: Turn, player: PlayerId): Member => known(turn.state.members, player);

export const playedBy = ({ wins, draws, losses }: Member): number => wins + draws + losses;
