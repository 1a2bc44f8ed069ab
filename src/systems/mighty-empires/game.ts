import { type Context, known, type PlaceId, type PlayerId, type Read, type Sides, type Value } from "../../kit.ts";
import type { BattleOrder, empire, orders, setup } from "./keys.ts";
import type { Ability, Characteristic, Trait } from "./messages/terms.ts";
import type { Tables } from "./tables.ts";

export type Equinox = "spring" | "autumn";

/** Summer's battles and conquests, or the undead's in winter. */
export type War = "summer" | "winter";

interface Empire {
  race: string;
  capital: PlaceId;
  gold: number;
  /** What rulings have added to its size. */
  renown: number;
  /** The turns in which its armies are plagued. */
  readonly plagues: number[];
}

export type Profile = Partial<Record<Characteristic, number>>;

export interface Character {
  readonly name: string;
  player: PlayerId;
  points: number;
  profile: Profile;
  traits: readonly Trait[];
  abilities: readonly Ability[];
  readonly items: (string | undefined)[];
  /** The turn in which they died. */
  died: number | undefined;
  /** What a serious wound took from the profile, until it heals. */
  wound: Profile | undefined;
  misses: number;
  readonly scars: Value[];
}

/** A spell that lasts until the same equinox of the next year is over. */
export interface Enchantment {
  readonly spell: "chaos-vortex" | "earthquake" | "drought" | "mists";
  readonly hexes: readonly PlaceId[];
  readonly equinox: Equinox;
  readonly year: number;
}

export interface Challenge {
  readonly challenger: PlayerId;
  readonly target: PlayerId;
  isFought: boolean;
}

/** A battle about to be fought. A fixture that only a challenge foretells has no order. */
export interface Engagement extends Sides {
  readonly order: BattleOrder | undefined;
  readonly kind: War | "extra";
}

/** What a player brought to a postponed battle, besides their army. */
export interface Host {
  readonly gold: number;
  readonly isAllOrNothing: boolean;
  readonly hasAssassins: boolean;
  readonly hasAle: boolean;
}

/** What a postponed battle keeps of its own year. */
export interface Stakes {
  readonly kind: Engagement["kind"];
  readonly points: number;
  readonly hosts: ReadonlyMap<PlayerId, Host>;
  /** The characters who were fit to fight. */
  readonly heroes: readonly string[];
}

/** What a player has won in one war, and has left to spend. */
interface Spoils {
  earned: number;
  spent: number;
  hasClaimed: boolean;
  /** Those beaten, with the number of the battle. */
  readonly beaten: Map<PlayerId, number>;
  /** A battle of theirs awaits its result. */
  isPending: boolean;
}

/** What this year has done to one empire. */
interface Fortunes {
  events: readonly string[];
  hasFoolsGold: boolean;
  /** Those whose diplomacy it may not challenge. */
  readonly barredFrom: PlayerId[];
  /** The only one whom a double agent lets it challenge. */
  steeredTo: PlayerId | undefined;
  readonly summer: Spoils;
  readonly winter: Spoils;
  /** The gold that has come in, rulings aside. */
  income: number;
  /** What extra battles have paid, which comes too late to hire for the summer's. */
  loot: number;
  hasEliminated: boolean;
  readonly befell: ("abundance" | "bad-harvest" | "peasant-revolt" | "famine" | "revolution" | "rich-trade")[];
  readonly raided: Set<PlaceId>;
}

interface Year {
  readonly fortunes: Map<PlayerId, Fortunes>;
  challenges: Challenge[];
  /** Set once the dragons have flown. */
  scorched: Set<PlaceId> | undefined;
}

export interface State {
  readonly empires: Map<PlayerId, Empire>;
  readonly characters: Map<string, Character>;
  enchantments: Enchantment[];
  year: Year;
}

export interface MightyEmpires {
  state: State;
  tables: Tables;
  player: Read<typeof empire>;
  setup: Read<typeof setup>;
  orders: Read<typeof orders>;
  stakes: Stakes;
}

export type Turn = Context<MightyEmpires>;

export const empireOf = (turn: Turn, player: PlayerId): Empire => known(turn.state.empires, player);

const noSpoils = (): Spoils => ({ earned: 0, spent: 0, hasClaimed: false, beaten: new Map(), isPending: false });

const noFortunes = (): Fortunes => ({
  events: [],
  hasFoolsGold: false,
  barredFrom: [],
  steeredTo: undefined,
  summer: noSpoils(),
  winter: noSpoils(),
  income: 0,
  loot: 0,
  hasEliminated: false,
  befell: [],
  raided: new Set(),
});

export const newYear = (players: readonly PlayerId[] = []): Year => ({
  fortunes: new Map(players.map((player) => [player, noFortunes()])),
  challenges: [],
  scorched: undefined,
});

/** Those who were not there as the year began have none to keep. */
export const fortunesOf = (turn: Turn, player: PlayerId): Fortunes =>
  turn.state.year.fortunes.get(player) ?? noFortunes();

export const isUnder = (turn: Turn, spell: Enchantment["spell"], at: PlaceId): boolean =>
  turn.state.enchantments.some((enchantment) => enchantment.spell === spell && enchantment.hexes.includes(at));
