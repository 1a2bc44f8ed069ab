import type { Change } from "../chronicle/turn.ts";
import type { Emblem } from "../chronicle/vocabulary.ts";
import type { Roll } from "../chronicle/words.ts";
import type { Dice } from "../input/fields/dice.ts";
import type { Position } from "../input/problem.ts";
import type { Slot } from "../input/slot.ts";
import type { Names } from "../input/words/spelling.ts";
import type { Phrase, Value } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";
import type { Battle } from "./battles/battles.ts";
import type { Audience, Chapter, Details } from "./events.ts";
import type { CampaignKeys, Order, PlayerKeys, TableKeys, TurnKeys } from "./keys/keys.ts";
import type { Ask, AwaitedChoice, Lack } from "./orders/needs.ts";
import type { Bearings } from "./players/arms.ts";
import type { RulesMap } from "./rules-map.ts";
import type { Hex, PlayerId, Predecessor, World } from "./world.ts";

/** The types of one rule system, named once so that `Context<G>` can carry them all. */
export interface Game {
  /** Plain data: no slot, and nothing from the tables that holds one. */
  readonly state: unknown;
  readonly tables: TableKeys;
  readonly player: PlayerKeys;
  readonly setup: CampaignKeys;
  readonly orders: TurnKeys;
  /** What a postponed battle keeps of its own turn. Plain data too. */
  readonly stakes?: unknown;
}

export interface Purse {
  readonly player: PlayerId;
  /** Which of the player's it is: gold, points, flux. Once it falls short, its later shortfalls go unreported. */
  readonly name: string;
  readonly held: number;
  /** Who may hear what it holds, if not those who know the order. */
  readonly audience?: Audience;
}

/** All that a rule sees of the turn being played. The setup is turn 0. */
export interface Context<G extends Game = Game> {
  readonly number: number;
  readonly isOpen: boolean;
  readonly orders: G["orders"];
  readonly tables: G["tables"];
  /** The words that the tables bring into being. */
  readonly names: Names;
  readonly map: RulesMap;
  readonly predecessor: Predecessor | undefined;
  readonly world: World<G["state"]>;
  readonly state: G["state"];
  hex(at: PlaceId): Hex;
  /** In map order. */
  hexesOf(player: PlayerId): Hex[];
  terrainName(terrain: string): Value;
  /** What an `emblem` key names: one of ours, or a picture, which must be there. */
  armsOf(written: Emblem | Slot | undefined): Bearings;
  inCampaignOrder(players: readonly PlayerId[]): PlayerId[];
  /** The best placed of these players, or of all: several, if they are level. */
  leaders(among?: readonly PlayerId[]): PlayerId[];
  isAbsent(player: PlayerId): boolean;
  /** This turn's rules and orders over another world, to ask what would be. */
  over(world: World<G["state"]>): Context<G>;

  // Acting

  /**
   * Carries out one order, or one duty that has none. If a rule calls `refuse`, the order is dropped and reported,
   * and the turn goes on. An audience is needed only where it differs from the phase's.
   */
  carryOut(by: PlayerId | readonly PlayerId[], order: Order | undefined, rule: () => void, setting?: ActOptions): void;
  /** Who gave the order being carried out, and who may know of it. */
  readonly actors: readonly PlayerId[];
  readonly audience: Audience;
  /** Gives how much of a cost the purse can pay, to be debited. `short` is the rule broken if that is not all. */
  spend(slot: Slot, cost: number, from: Purse, short: Value): number;
  /** Makes a change to the world, and gives what it did to these players' figures. */
  measure(players: readonly (PlayerId | undefined)[], change: () => void): Change[];

  // Telling

  tell(audience: Audience, text: Phrase, details?: Details): void;
  openChapter(title: Value, season?: Value): Chapter;
  /** Puts a battle on the site, and its result in the log. */
  recordBattle(battle: Battle, details?: Details): void;
  /** Those recorded so far. */
  readonly battles: readonly Battle[];
  /** The number that the next battle to be recorded will have on the site. */
  readonly nextBattle: number;

  // Asking

  /** Asks for dice by slot and shape. Nothing comes back if they are waived, missing or wrong: the roll then does nothing. */
  roll(slot: Slot, dice: Dice, ask: Ask): Roll | undefined;
  /** Dice written here are in their place, though `roll` did not read them. */
  acceptDice(slot: Slot): void;
  /** Why dice written here, or under here, would go unused. */
  needsNoDice(slot: Slot, because: Value): void;
  /** Whether the dice that a player has left out are waived. */
  forgoesDice(player: PlayerId): boolean;
  /** The file lacks something: an error in a finished turn, and awaited in an open one. */
  lacks(lack: Lack, players?: readonly PlayerId[]): void;
  /**
   * A player has a choice, and has neither made nor passed it. An open turn awaits it, and no die that is asked for
   * after this call is rolled meanwhile. In a finished turn, and for an absent player, silence is a pass.
   */
  await(player: PlayerId, choice: AwaitedChoice): void;
  /** Whether the turn is open and will be published, so that orders which came early must wait. */
  readonly keepsQueue: boolean;
  /** Whether a player's orders wait in this phase, where that is settled whoever else has sent theirs. */
  mustWait(player: PlayerId): boolean | undefined;
  /** Their orders in this phase are in, and were not played. */
  keepWaiting(players: readonly PlayerId[]): void;

  // Judging

  /**
   * The order breaks a rule. That is an error unless the GM wrote `allow`; either way the caller goes on to apply it,
   * so that later orders are judged as the table played them. `rule` may be published, to `audience`.
   */
  forbid(slot: Slot, rule: Value | undefined | false, audience?: Audience): void;
  /** What is written cannot have happened, though it can be applied: a warning, unless the GM wrote `allow`. */
  query(slot: Slot, rule: Value | undefined | false): void;
  /** Whether the GM wrote `allow` on the order, which is then published as breaking this rule. */
  keeps(rule: Value): boolean;
  /** Nobody is warned about an absent player. */
  warn(position: Position, message: Value, about?: readonly PlayerId[]): void;
  /** An error that no `allow` keeps and no other fault explains. Unlike `refuse`, it lets the rule go on. */
  reject(slot: Slot, message: Value): void;
  /** Reports what a look-up refuses, where no order is being carried out yet. */
  attempt<T>(lookUp: () => T): T | undefined;
  readonly hasErrors: boolean;
  /** What these players do next, or with one purse, cannot be judged: problems that merely follow go unreported. */
  doubt(players: readonly PlayerId[], purse?: string): void;
  /** Whether any of the players is wholly in doubt, or the named purse is. */
  isInDoubt(players: readonly PlayerId[], purse?: string): boolean;
  /** Whether any of them was wholly in doubt before this phase began. */
  wasInDoubt(players: readonly PlayerId[]): boolean;
}

export interface ActOptions {
  readonly audience?: Audience;
  readonly battle?: number;
}
