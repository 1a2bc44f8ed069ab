import { known } from "../basics/collections.ts";
import type { Change } from "../chronicle/turn.ts";
import type { Emblem } from "../chronicle/vocabulary.ts";
import type { Roll } from "../chronicle/words.ts";
import type { Written } from "../edit/edit.ts";
import type { Dice } from "../input/fields/dice.ts";
import { refuse } from "../input/fields/field.ts";
import { LIMITS } from "../input/limits.ts";
import { attempt, error, hasErrors, type Position, type Problem, Unreadable, warning } from "../input/problem.ts";
import type { Body } from "../input/secrets/comments.ts";
import type { Slot } from "../input/slot.ts";
import type { Names } from "../input/words/spelling.ts";
import type { Phrase, Value } from "../language/phrase.ts";
import type { PlaceId } from "../map/topology.ts";
import type { Battle } from "./battles/battles.ts";
import { datedVerdictOf, tracked } from "./battles/postponed.ts";
import type { Campaign } from "./campaign.ts";
import type { ActOptions, Context, Game, Purse } from "./context.ts";
import { roll } from "./dice/dice.ts";
import { type Audience, type Chapter, type Details, EVERYONE } from "./events.ts";
import type { HouseRules } from "./keys/house-rules.ts";
import type { Order } from "./keys/keys.ts";
import { says as battleSays } from "./messages/battles.ts";
import { says } from "./messages/orders.ts";
import { type Act, tellRemarks } from "./orders/act.ts";
import { Doubts, type Gap } from "./orders/doubts.ts";
import { type Ask, type AwaitedChoice, type Lack, missingText, type Need } from "./orders/needs.ts";
import { armsOf, type Bearings } from "./players/arms.ts";
import { type RulesMap, rulesMapOf } from "./rules-map.ts";
import { changesSince, figuresIn, standingsOf } from "./standings.ts";
import type { System } from "./system.ts";
import type { Hex, PlayerId, Predecessor, World } from "./world.ts";

/** One player's part in one phase. */
export interface Go {
  readonly phase: number;
  readonly player: PlayerId;
}

/** A player for whom alone a turn is played, and the orders that must stay hidden from them. */
export interface Viewer {
  readonly player: PlayerId;
  readonly held: readonly Go[];
}

/** One turn being played: the context that rules are given, and the record that the engine keeps behind it. */
export class Turn<G extends Game = Game> implements Context<G> {
  readonly campaign: Campaign;
  readonly number: number;
  readonly houseRules: HouseRules<G["tables"]>;
  readonly orders: G["orders"];
  readonly body: Body | undefined;
  world: World<G["state"]>;

  readonly chapters: Chapter[] = [];
  readonly battles: Battle[] = [];
  readonly problems: Problem[] = [];
  readonly needs: Need[] = [];
  readonly doubts = new Doubts();
  /** Orders that could not be read, and were left out. */
  gaps: readonly Gap[] = [];
  /** The dice that rules have asked for, and why those under some slots were not. */
  readonly asked = new Set<Slot>();
  readonly needless = new Map<Slot, Value>();
  /** The index of the phase being played, and whether its orders are secret. */
  phase = { index: -1, isSecret: false };
  /** Of an open turn: the last phase whose needs are awaited now. */
  pause: { readonly horizon: number } | undefined;
  /** Of an open turn: the state where replay stopped. It is seldom wanted, and takes longer than the turn's rules. */
  pausedState: (() => object) | undefined;
  /** Whether any rule has asked `keepsQueue`. If none has, the turn plays the same without a queue. */
  hasQueue = false;
  /** Of an open turn: the world as its first phase found it. Never changed. */
  opening: World<G["state"]> | undefined;
  /** The orders that are in, but are not played or shown yet. */
  readonly waiting: Go[] = [];
  /** Who gave each order that was carried out, and in which phase. */
  readonly given: Go[] = [];
  /** Each change that a ruling made, as a ruling of its own with no reason. */
  readonly ruled: { readonly audience: Audience; readonly ruling: Written }[] = [];
  viewer: Viewer | undefined;

  #map: RulesMap | undefined;
  #act: Act = { players: [], order: undefined, audience: EVERYONE, battle: undefined, kept: [] };

  constructor(given: Pick<Turn<G>, "campaign" | "number" | "houseRules" | "orders" | "body" | "world">) {
    this.campaign = given.campaign;
    this.number = given.number;
    this.houseRules = given.houseRules;
    this.orders = given.orders;
    this.body = given.body;
    this.world = given.world;
  }

  get system(): System<G> {
    return this.campaign.system as unknown as System<G>;
  }

  get tables(): G["tables"] {
    return this.houseRules.tables;
  }

  get state(): G["state"] {
    return this.world.state;
  }

  get names(): Names {
    return this.houseRules.names;
  }

  get map(): RulesMap {
    this.#map ??= rulesMapOf(this.campaign.map, this.campaign.hasOwnMap);
    return this.#map;
  }

  get predecessor(): Predecessor | undefined {
    return this.campaign.predecessor;
  }

  get nextBattle(): number {
    return this.battles.length + 1;
  }

  get keepsQueue(): boolean {
    this.hasQueue = true;
    return this.isOpen;
  }

  get hasErrors(): boolean {
    return hasErrors(this.problems);
  }

  get isOpen(): boolean {
    return this.orders.status === "open";
  }

  get actors(): readonly PlayerId[] {
    return this.#act.players;
  }

  get audience(): Audience {
    return this.#act.audience;
  }

  over(world: World<G["state"]>): Turn<G> {
    return new Turn({ ...this, world });
  }

  mustWait(player: PlayerId): boolean | undefined {
    if (player === this.viewer?.player) return false;
    return this.viewer?.held.some((one) => one.player === player && one.phase === this.phase.index) || undefined;
  }

  keepWaiting(players: readonly PlayerId[]): void {
    for (const player of players) this.waiting.push({ phase: this.phase.index, player });
  }

  hex(at: PlaceId): Hex {
    return known(this.world.land, at);
  }

  hexesOf(player: PlayerId): Hex[] {
    const held: Hex[] = [];
    for (const hex of this.world.land.values()) if (hex.owner === player) held.push(hex);
    return held;
  }

  inCampaignOrder(players: readonly PlayerId[]): PlayerId[] {
    return this.world.players.filter((player) => players.includes(player));
  }

  armsOf(written: Emblem | Slot | undefined): Bearings {
    return armsOf(written, this.campaign.folder);
  }

  terrainName(terrain: string): Value {
    return this.system.terrains[terrain] ?? terrain;
  }

  leaders(among?: readonly PlayerId[]): PlayerId[] {
    return standingsOf(this, among)[0] ?? [];
  }

  isAbsent(player: PlayerId): boolean {
    return this.orders.absent?.includes(player) ?? false;
  }

  forgoesDice(player: PlayerId): boolean {
    return this.isAbsent(player) && !this.campaign.rollsForAbsent;
  }

  openChapter(title: Value, season?: Value): Chapter {
    const chapter = { title, season, events: [] };
    this.chapters.push(chapter);
    return chapter;
  }

  tell(audience: Audience, text: Phrase, details?: Details): void {
    this.chapters.at(-1)?.events.push({ audience, text, battle: this.#act.battle, ...details });
  }

  recordBattle(given: Battle, details?: Details): void {
    const battle = tracked(this, given);
    const [number, most] = [this.battles.push(battle), LIMITS.battles];
    if (battle.keys && number === most + 1) refuse(battle.keys.slot, battleSays.tooMany({ most }));
    if (battle.outcome !== "awaited") this.tell(EVERYONE, datedVerdictOf(battle), { battle: number, ...details });
  }

  measure(players: readonly (PlayerId | undefined)[], change: () => void): Change[] {
    const named = players.filter((player) => player !== undefined);
    const before = figuresIn(this, named);
    change();
    return changesSince(this, before);
  }

  roll(slot: Slot, dice: Dice, ask: Ask): Roll | undefined {
    return roll(this, slot, dice, ask);
  }

  acceptDice(slot: Slot): void {
    this.asked.add(slot);
  }

  needsNoDice(slot: Slot, because: Value): void {
    this.needless.set(slot, because);
  }

  doubt(players: readonly PlayerId[], purse?: string): void {
    this.doubts.cast(players, this.phase.index, purse);
  }

  isInDoubt(players: readonly PlayerId[], purse?: string): boolean {
    return this.doubts.touch(players, purse);
  }

  wasInDoubt(players: readonly PlayerId[]): boolean {
    return this.doubts.predate(players, this.phase.index);
  }

  reject(slot: Slot, message: Value): void {
    this.problems.push(error(slot, message));
  }

  attempt<T>(lookUp: () => T): T | undefined {
    return attempt(this.problems, lookUp);
  }

  warn(position: Position, message: Value, about: readonly PlayerId[] = this.actors): void {
    if (!about.some((player) => this.isAbsent(player)) && !this.isInDoubt(about)) {
      this.problems.push(warning(position, message));
    }
  }

  carryOut(
    by: PlayerId | readonly PlayerId[],
    order: Order | undefined,
    rule: () => void,
    setting: ActOptions = {},
  ): void {
    const outer = this.#act;
    const players = typeof by === "string" ? [by] : by;
    const audience = setting.audience ?? (this.phase.isSecret ? players : EVERYONE);
    const act: Act = { players, order, audience, battle: setting.battle ?? outer.battle, kept: [] };
    const refusals: Problem[] = [];
    this.#act = act;
    if (order && this.isOpen) for (const player of players) this.given.push({ phase: this.phase.index, player });
    attempt(refusals, rule);
    if (refusals.length > 0) this.#drop(refusals);
    else if (order) tellRemarks(this, order, act);
    this.#act = outer;
  }

  forbid(slot: Slot, rule: Value | undefined | false, audience: Audience = this.audience): void {
    if (!rule || this.keeps(rule, audience)) return;
    const problem = error(slot, this.#act.order ? says.forbidden({ rule }) : rule);
    if (this.isInDoubt(this.actors)) throw new Unreadable(problem);
    this.problems.push(problem);
  }

  query(slot: Slot, rule: Value | undefined | false): void {
    if (rule && !this.keeps(rule)) this.warn(slot, rule);
  }

  spend(slot: Slot, cost: number, { player, name, held, audience }: Purse, short: Value): number {
    if (cost > held && !this.keeps(short, audience) && !this.isInDoubt([player], name)) {
      this.reject(slot, says.forbidden({ rule: short }));
      this.doubt([player], name);
    }
    return Math.min(cost, held);
  }

  await(player: PlayerId, { audience, ...choice }: AwaitedChoice): void {
    if (!this.isOpen || this.isAbsent(player)) return;
    this.lacks({ kind: "orders", ...choice }, [player], audience ?? (this.phase.isSecret ? [player] : EVERYONE));
  }

  lacks(lack: Lack, players: readonly PlayerId[] = this.actors, audience: Audience = this.audience): void {
    const phase = this.phase.index;
    const isCertain = !this.wasInDoubt(players);
    const problem =
      !this.isOpen && isCertain && lack.kind !== "orders" ? error(lack.slot, missingText(lack)) : undefined;
    this.needs.push({ ...lack, players, audience, phase, isCertain, problem });
    if (lack.kind !== "orders") this.doubt(players, lack.affects);
    if (problem) this.problems.push(problem);
  }

  keeps(rule: Value, audience: Audience = this.audience): boolean {
    const isKept = this.#act.order?.allow !== undefined;
    if (isKept) this.#act.kept.push({ rule, audience });
    return isKept;
  }

  #drop(refusals: readonly Problem[]): void {
    const { players, order } = this.#act;
    if (!this.isInDoubt(players)) this.problems.push(...refusals);
    else if (this.isOpen && order) this.lacks({ kind: "result", slot: order.slot, what: says.heldUp() });
    this.doubt(players);
  }
}
