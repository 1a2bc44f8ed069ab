import type { Addend, Context, PlaceId, PlayerId, Read } from "../../kit.ts";
import type { orders, realm, setup } from "./keys.ts";
import type { Finding, Stance, UnitType } from "./messages/terms.ts";
import type { Tables } from "./tables.ts";

/** A bank, a chest of crowns or an army's reserve, with this turn's account. */
export interface Purse {
  held: number;
  lines: Addend[];
}

export interface Treasury {
  readonly supply: Purse;
  readonly crowns: Purse;
}

export interface Unit {
  readonly name: string;
  readonly type: UnitType;
  readonly points: number;
  readonly items: readonly string[];
}

/** What an army has done this turn. */
interface March {
  stance: Stance;
  /** The upkeep that it could not pay. */
  shortfall: number;
  /** The points that its player has yet to name as deserters. */
  deserters: number;
  /** The hex of its last step but one. */
  cameFrom: PlaceId | undefined;
  isHalted: boolean;
  /** The part of a merged reserve that must wait for the next turn. */
  withheld: number;
}

export interface Army {
  readonly id: string;
  readonly name: string;
  owner: PlayerId;
  at: PlaceId;
  readonly reserve: Purse;
  units: Map<string, Unit>;
  /** What rulings have added to its upkeep. */
  surcharge: number;
  march: March;
}

/** All that is public of an army. */
export type Sighting = Readonly<Pick<Army, "id" | "name" | "owner" | "at">>;

/** A fight that is set, and not yet fought. */
export interface Meeting {
  readonly at: PlaceId;
  readonly attacker: PlayerId;
  readonly defender: PlayerId;
  /** Who picks the table edge, and whether by stolen plans, which is their secret. */
  readonly edge: PlayerId | undefined;
  readonly hasPlans: boolean;
}

/** What a postponed battle keeps of its own turn. */
export interface Stakes {
  readonly meeting: Meeting;
  /** By the id of each attacking army. */
  readonly cameFrom: ReadonlyMap<string, PlaceId | undefined>;
}

export interface Intel {
  readonly player: PlayerId;
  readonly target: Pick<Army, "id" | "name">;
  readonly learned: Finding | "blocked";
  /** As they were when the spy saw them. */
  readonly units: readonly Unit[];
}

/** What lasts one turn. */
interface Round {
  /** The armies that the public last heard of. */
  readonly banners: readonly Army[];
  blocked: readonly PlaceId[];
  eased: readonly PlaceId[];
  isUpkeepPaid: boolean;
  readonly intel: Intel[];
  meetings: Meeting[];
  /** In an open turn: the armies raised, and the players whose moves wait, behind someone who owes orders. */
  unseen: readonly Army[];
  queued: readonly PlayerId[];
  /** The armies in sight as the moves began. */
  rollCall?: readonly Sighting[];
  /** In the world as one player knows it: those whose lists and purses are stand-ins, and their armies that are known to fall. */
  readonly veil?: { readonly players: readonly PlayerId[]; readonly fallen: readonly string[] };
}

export interface Treaty {
  readonly by: PlayerId;
  readonly to: PlayerId;
}

interface State {
  readonly treasuries: Map<PlayerId, Treasury>;
  /** The oldest first. */
  armies: Army[];
  /** The id of every army that there has been, the oldest first. */
  readonly armyIds: string[];
  readonly capitals: Set<PlaceId>;
  readonly explored: Set<PlaceId>;
  treaties: Treaty[];
  /** A fixed game master's weather was voted down. */
  isWeatherBarred: boolean;
  round: Round;
}

export interface SupplyLines {
  state: State;
  tables: Tables;
  player: Read<typeof realm>;
  setup: Read<typeof setup>;
  orders: Read<typeof orders>;
  stakes: Stakes;
}

export type Turn = Context<SupplyLines>;

export const isVeiled = ({ state }: Turn, player: PlayerId): boolean =>
  state.round.veil?.players.includes(player) ?? false;

export const newMarch = (): March => ({
  stance: "fight",
  shortfall: 0,
  deserters: 0,
  cameFrom: undefined,
  isHalted: false,
  withheld: 0,
});

export const newRound = (armies: readonly Army[]): Round => ({
  banners: [...armies],
  blocked: [],
  eased: [],
  isUpkeepPaid: false,
  intel: [],
  meetings: [],
  unseen: [],
  queued: [],
});

export const newState = (): State => ({
  treasuries: new Map(),
  armies: [],
  armyIds: [],
  capitals: new Set(),
  explored: new Set(),
  treaties: [],
  isWeatherBarred: false,
  round: newRound([]),
});
