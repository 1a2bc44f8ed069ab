import type { Team, Tile } from "../chronicle/board.ts";
import type { Emblem, Look, Terrain } from "../chronicle/vocabulary.ts";
import type { Written } from "../edit/edit.ts";
import type { MappingField } from "../input/fields/collections.ts";
import type { Field } from "../input/fields/field.ts";
import type { Slot } from "../input/slot.ts";
import type { Glossary } from "../input/words/glossary.ts";
import type { Names, Term } from "../input/words/spelling.ts";
import type { Value, Wording } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";
import type { Battle } from "./battles/battles.ts";
import type { Context, Game } from "./context.ts";
import type { Audience, Sketch } from "./events.ts";
import type { Need } from "./orders/needs.ts";
import type { Budget, Foreseen, Offer, Question } from "./orders/offers.ts";
import type { Bearings } from "./players/arms.ts";
import type { Starter } from "./starter.ts";
import type { Ending, Hex, PlayerId, World } from "./world.ts";

export interface Phase<G extends Game> {
  /** Its keys in a turn's file; none for a phase that needs no orders. `before:` takes any of them. */
  readonly keys: readonly string[];
  readonly title: Wording;
  season?(tables: G["tables"]): Wording | undefined;
  /** Whether its orders, with their notes, kept mistakes and awaited dice, are known only to those who give them. */
  readonly isSecret: boolean;
  /** Played after victory is checked. */
  readonly isClosing?: boolean;
  /** How it is written, for the template of a new turn. */
  sample?(turn: Context<G>): string;
  /** Lines that a new turn is written with, in place of its sample, and that the GM may change. */
  preset?(turn: Context<G>): string;
  /** The house rule that has switched it off, if any. */
  offBy?(tables: G["tables"]): string | undefined;
  /** What a player may legally do in it now, given what it awaits of them. Asked of an open turn, and changes nothing. */
  offers?(turn: Context<G>, player: PlayerId, owed: readonly Need[]): Offer[];
  /** Its orders stay secret until all are in. Once they are shown, nobody may add to their own. */
  isSimultaneous?(tables: G["tables"]): boolean;
  /** Which of its keys has each player's `pass`, if not the first. */
  readonly rosterKey?: string;
  /** Orders, by player, that it offers but that take effect before any ruling or phase. */
  readonly prelude?: { readonly key: string; play(turn: Context<G>): void };
  /** What those offers are paid from. */
  budgets?(turn: Context<G>, player: PlayerId): Budget[];
  foresees?(turn: Context<G>, player: PlayerId): Foreseen | undefined;
  /** Whether it takes a player's orders though a later phase is written, and though it awaits nothing of them. */
  staysOpen?(turn: Context<G>, player: PlayerId): boolean;
  play(turn: Context<G>): void;
}

/** One thing that a ruling can change. A number has `get` and `set`; anything else reads its own value. */
export type Property<G extends Game> = { readonly label: Value; audience(turn: Context<G>, id: string): Audience } & (
  | {
      get(turn: Context<G>, id: string): number;
      set(turn: Context<G>, id: string, value: number): void;
      /** Without them, nothing goes below 0. */
      readonly limits?: { readonly min: number; readonly max: number };
    }
  | {
      /** What its value may be, for a form. */
      readonly takes?: Field<unknown>;
      /** Gives the new value in words. */
      assign(turn: Context<G>, id: string, slot: Slot): Value;
      /** For a list or a profile, to which something can be added. */
      extend?(turn: Context<G>, id: string, slot: Slot): Value;
    }
);

/** By the key under `add` or `set`, in the order in which they apply. */
export type Properties<G extends Game> = Readonly<Record<string, Property<G>>>;

/** A kind of thing that a ruling can name, besides a player and a hex: an army, a piece, a character. */
interface RulingTarget<G extends Game> {
  /** With its article: "an army". */
  readonly what: Wording;
  /** The name of each, by id. */
  all(turn: Context<G>): ReadonlyMap<string, Value>;
  properties(turn: Context<G>, id: string): Properties<G>;
}

export interface Rulings<G extends Game> {
  /** `at` is the `place` that the ruling names beside the player. */
  player(turn: Context<G>, at?: PlaceId): Properties<G>;
  hex(turn: Context<G>, at: PlaceId): Properties<G>;
  /** By the key that names one in a ruling. */
  readonly others?: Readonly<Record<string, RulingTarget<G>>>;
}

export interface PrivateTable {
  readonly title: Value;
  readonly columns: readonly Value[];
  readonly rows: readonly (readonly Value[])[];
  readonly note?: Value | undefined;
}

/** A character as the turn left them. */
export interface Hero {
  readonly id: string;
  readonly name: string;
  readonly player: PlayerId;
  /** The turn in which they died. */
  readonly died: number | undefined;
  readonly condition: Value;
  readonly profile: PrivateTable;
  readonly traits: readonly Value[];
  readonly scars: readonly Value[];
  /** Abilities and magic items. */
  readonly gifts: readonly { readonly name: Value; readonly text: Value }[];
}

/** One rule, in sentences. */
export interface Clause {
  readonly name?: Value | undefined;
  readonly text: readonly Value[];
  readonly clauses?: readonly Clause[];
}

export interface RuleSection {
  readonly title: Value;
  readonly clauses: readonly Clause[];
}

/** The formulas of a club's own rules. */
interface Formulas {
  /** What one may read. */
  readonly names: readonly Value[];
  /** Each by its place in the tables. */
  readonly all: readonly {
    readonly path: readonly (string | number)[];
    /** Whether it is true or false, as 1 or 0. */
    readonly isTest: boolean;
    /** The example for which it is worked out, if it depends on a battle, a place or dice. */
    readonly supposed: readonly Value[];
    readonly values: ReadonlyMap<PlayerId, number>;
  }[];
}

/** What a system shows of its state. All is public, save `dispatch`. */
export interface View<G extends Game> {
  readonly look: Look;
  /** The columns of the standings; the first is what the campaign is played for. */
  figures(turn: Context<G>): Readonly<Record<string, { readonly label: Value; readonly ledger?: boolean }>>;
  figuresOf(turn: Context<G>, player: PlayerId): Record<string, number>;
  /** Compared from left to right, the greater leading. */
  rankOf(turn: Context<G>, player: PlayerId): readonly number[];
  terrainOf(turn: Context<G>, hex: Hex): Terrain;
  /** Asked again only when the hex, its hindrance or the tables change. */
  yieldOf?(turn: Context<G>, hex: Hex): Value | undefined;
  /** A word for whatever lessens a hex's yield from outside it, such as being cut off. */
  hindrances?(turn: Context<G>): (hex: Hex) => string | undefined;
  /** What a place shows besides its owner. Lists that would be empty are left out. */
  detailsOf?(turn: Context<G>, hex: Hex): Pick<Tile, "team" | "tags" | "shares">;
  /** Their members' places take their colour. */
  teams?(turn: Context<G>): (Omit<Team, "arms"> & Pick<Bearings, "arms">)[];
  /** What stands on the board. What happened in the turn is drawn by its events. */
  scene(turn: Context<G>): Sketch;
  sides?(turn: Context<G>): { readonly name: Value; readonly players: readonly PlayerId[]; readonly total?: number }[];
  /** Where the tables are the rules themselves: those rules in words, which the site shows in their place. */
  ownRules?(turn: Context<G>): RuleSection[];
  formulas?(turn: Context<G>): Formulas;
  heroes?(turn: Context<G>): Hero[];
  /** What one player alone may see, beyond the events told to them. */
  dispatch?(turn: Context<G>, player: PlayerId): { readonly tables: readonly PrivateTable[]; readonly sketch: Sketch };
}

/** What a system adds to `chronicle state`. */
export interface StateFields {
  player?(id: PlayerId): object;
  hex?(hex: Hex): object;
  readonly others?: object;
}

/** A world, and orders that play on it as far as the real ones are known to have. */
export interface Knowledge<G extends Game> extends Pick<World<G["state"]>, "land" | "state" | "postponed"> {
  readonly orders: Readonly<Record<string, Written>>;
}

export interface System<G extends Game = Game> {
  readonly name: Wording;
  /** The rules in our own words, as Markdown. */
  readonly rulebook: Wording;
  readonly terrains: Readonly<Record<string, Term>>;
  /** Whether its map may have `places` for a grid, and its hexes tags and numbers. Either is then known by its name too. */
  readonly hasPlaces?: boolean;
  /** The map.yaml of a campaign that has none. Without it, a map is required. */
  readonly defaultMap?: string;
  /** The default tables, as YAML, and a label for each key and word in them and in the state. `table.key` wins over `key`. */
  readonly defaults: string;
  readonly labels: Readonly<Record<string, Wording>>;
  /** The French spelling and the meaning of each key. */
  readonly glossary: Glossary;
  readonly keys: {
    readonly tables: MappingField<G["tables"]>;
    readonly setup: MappingField<G["setup"]>;
    readonly orders: MappingField<G["orders"]>;
  };
  /** The words that the tables bring into being, for `named(kind)` fields and for `expect`. */
  names?(tables: G["tables"]): Names;
  newState(): G["state"];
  /** What a player's race or faction is called, and the colour and emblem that suit it. */
  livery?(
    tables: G["tables"],
    keys: G["player"],
  ): { people?: Value | undefined; colour?: string | undefined; emblem?: Emblem | undefined };
  /** At the setup, or as a later turn starts. */
  join(turn: Context<G>, player: PlayerId, keys: G["player"]): void;
  /** The engine frees the leaver's hexes. What is returned hands the rest to an heir, who may join in between. */
  leave(turn: Context<G>, player: PlayerId): (heir: PlayerId) => void;
  /** After the founders have joined. */
  setUp?(turn: Context<G>, keys: G["setup"]): void;
  /** After `join` and `leave`, before any ruling or phase. */
  beginTurn?(turn: Context<G>): void;
  /** The first sets the playing order. */
  readonly phases: readonly Phase<G>[];
  /** What an account of a battle may hold, beside who won. `tellers` are those whose secrets its author may know. */
  questions?(turn: Context<G>, battle: Battle, tellers: readonly PlayerId[]): Question[];
  /**
   * For a system with secrets: an open turn as one player knows it, or the public. `opening` is the world as its first
   * phase found it. Without this, the whole world and every order that has been played are published.
   */
  knownTo?(turn: Context<G>, opening: World<G["state"]>, player: PlayerId | undefined): Knowledge<G>;
  /** Any two players may fight a battle that nothing in the turn has called for. */
  readonly hasFreeBattles?: true;
  /** The places that such a battle may be fought for. */
  stakes?(turn: Context<G>): readonly string[];
  /** Asked as each finished turn ends. */
  victory?(turn: Context<G>): Ending | undefined;
  readonly rulings: Rulings<G>;
  stateFields(turn: Context<G>): StateFields;
  readonly view: View<G>;
  /** How a campaign begins. No replay needs it, so it is loaded apart. */
  starter?(tables: G["tables"]): Promise<Starter>;
}

/** Each is loaded only when a campaign uses it. */
export type Systems = Readonly<Record<string, () => Promise<System>>>;

/** A turn with the system that plays it, which rules never see. */
export type Ruled<G extends Game> = Context<G> & { readonly system: System<G> };
