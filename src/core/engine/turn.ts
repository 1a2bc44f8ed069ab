import type { Body } from "../input/front-matter.ts";
import { attempt, error, type Position, type Problem, Unreadable, warning } from "../input/problem.ts";
import type { Slot } from "../input/slot.ts";
import type { Phrase, Value } from "../language/phrase.ts";
import type { Address } from "../map/address.ts";
import type { Grid } from "../map/grid.ts";
import type { Battle } from "./battles.ts";
import type { Campaign } from "./campaign.ts";
import { Doubts } from "./doubts.ts";
import { type Audience, type Chapter, type Details, EVERYONE, isWithin } from "./events.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Order } from "./keys.ts";
import { says } from "./messages/orders.ts";
import { type Lack, missingText, type Need } from "./needs.ts";
import type { Gap } from "./replay/gaps.ts";
import type { Game, System } from "./system.ts";
import { type Hex, known, type PlayerId, type World } from "./world.ts";

/** Who is acting, on which order, and who may know. */
interface Act {
  readonly players: readonly PlayerId[];
  readonly order: Order | undefined;
  readonly audience: Audience;
  readonly battle: number | undefined;
  /** The rules that its `allow` has set aside. */
  readonly kept: { readonly rule: Value; readonly audience: Audience }[];
}

/** One turn being played: all that a rule may read, change, ask for and report. The setup is turn 0. */
export class Turn<G extends Game = Game> {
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
  /** Of an open turn: the state where replay stopped, and the last phase whose needs are awaited now. */
  pause: { readonly state: object; readonly horizon: number } | undefined;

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

  get grid(): Grid {
    return this.campaign.map.grid;
  }

  get isOpen(): boolean {
    return this.orders.status === "open";
  }

  get actors(): readonly PlayerId[] {
    return this.#act.players;
  }

  /** Of the order being carried out. */
  get audience(): Audience {
    return this.#act.audience;
  }

  /** This turn's rules and orders over another world, to ask what would be. */
  over(world: World<G["state"]>): Turn<G> {
    return new Turn({ ...this, world });
  }

  hex(at: Address): Hex {
    return known(this.world.land, at);
  }

  /** In map order. */
  hexesOf(player: PlayerId): Hex[] {
    const held: Hex[] = [];
    for (const hex of this.world.land.values()) if (hex.owner === player) held.push(hex);
    return held;
  }

  inCampaignOrder(players: readonly PlayerId[]): PlayerId[] {
    return this.world.players.filter((player) => players.includes(player));
  }

  isAbsent(player: PlayerId): boolean {
    return this.orders.absent?.includes(player) ?? false;
  }

  /** Whether the dice that a player has left out are waived. */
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

  /** Nobody is warned about an absent player. */
  warn(position: Position, message: Value, about: readonly PlayerId[] = this.actors): void {
    if (!about.some((player) => this.isAbsent(player)) && !this.doubts.touch(about)) {
      this.problems.push(warning(position, message));
    }
  }

  /**
   * Carries out one order, or one duty that has none. If a rule calls `refuse`, the order is dropped and reported,
   * and the turn goes on. An audience is needed only where it differs from the phase's.
   */
  carryOut(
    by: PlayerId | readonly PlayerId[],
    order: Order | undefined,
    rule: () => void,
    context: { readonly audience?: Audience; readonly battle?: number } = {},
  ): void {
    const outer = this.#act;
    const players = typeof by === "string" ? [by] : by;
    const audience = context.audience ?? (this.phase.isSecret ? players : EVERYONE);
    const act: Act = { players, order, audience, battle: context.battle ?? outer.battle, kept: [] };
    const refusals: Problem[] = [];
    this.#act = act;
    attempt(refusals, rule);
    if (refusals.length > 0) this.#drop(refusals);
    else if (order) this.#remark(order, act);
    this.#act = outer;
  }

  /**
   * The order breaks a rule. That is an error unless the GM wrote `allow`; either way the caller goes on to apply it,
   * so that later orders are judged as the table played them. `rule` may be published, to `audience`.
   */
  forbid(slot: Slot, rule: Value | undefined | false, audience: Audience = this.audience): void {
    if (!rule || this.keeps(rule, audience)) return;
    const problem = error(slot, this.#act.order ? says.forbidden({ rule }) : rule);
    if (this.doubts.touch(this.actors)) throw new Unreadable(problem);
    this.problems.push(problem);
  }

  /** What is written cannot have happened, though it can be applied: a warning, unless the GM wrote `allow`. */
  query(slot: Slot, rule: Value | undefined | false): void {
    if (rule && !this.keeps(rule)) this.warn(slot, rule);
  }

  /** As `forbid`, for an order that a player's purse (gold, points, flux) cannot pay for. */
  unpaid(slot: Slot, player: PlayerId, purse: string, rule: Value, audience: Audience = this.audience): void {
    if (this.keeps(rule, audience) || this.doubts.touch([player], purse)) return;
    this.problems.push(error(slot, says.forbidden({ rule })));
    this.doubts.cast([player], this.phase.index, purse);
  }

  /** The file lacks something: an error in a finished turn, and awaited in an open one. */
  lacks(lack: Lack, players: readonly PlayerId[] = this.actors, audience: Audience = this.audience): void {
    const phase = this.phase.index;
    const isCertain = !this.doubts.predate(players, phase);
    const problem =
      !this.isOpen && isCertain && lack.kind !== "orders" ? error(lack.slot, missingText(lack)) : undefined;
    this.needs.push({ ...lack, players, audience, phase, isCertain, problem });
    if (lack.kind !== "orders") this.doubts.cast(players, phase, lack.affects);
    if (problem) this.problems.push(problem);
  }

  /** Whether the GM wrote `allow` on the order, which is then published as breaking this rule. */
  keeps(rule: Value, audience: Audience = this.audience): boolean {
    const isKept = this.#act.order?.allow !== undefined;
    if (isKept) this.#act.kept.push({ rule, audience });
    return isKept;
  }

  #drop(refusals: readonly Problem[]): void {
    const { players, order } = this.#act;
    if (!this.doubts.touch(players)) this.problems.push(...refusals);
    else if (this.isOpen && order) this.lacks({ kind: "result", slot: order.slot, what: says.heldUp() });
    this.doubts.cast(players, this.phase.index);
  }

  /** The GM's reason may speak of anything that the order hides or broke, so it goes only to those who may know it all. */
  #ownUp(reason: string, act: Act): void {
    for (const { rule, audience } of act.kept) {
      const mayKnowWhy = [act, ...act.kept].every((other) => isWithin(audience, other.audience));
      const allowed = act.players.length > 0 ? says.allowed : says.allowedForAll;
      const text = mayKnowWhy ? allowed({ player: act.players, rule, reason }) : says.allowedUnexplained({ rule });
      this.tell(audience, text, { departure: "allowed" });
    }
  }

  #remark(order: Order, act: Act): void {
    const { audience, players, kept } = act;
    if (order.allow !== undefined) this.#ownUp(order.allow, act);
    if (order.allow !== undefined && kept.length === 0) this.warn(order.slot.at("allow"), says.needlessAllow());
    const note = players.length > 0 ? says.note : says.noteForAll;
    if (order.notes) this.tell(audience, note({ player: players, text: order.notes }), { departure: "note" });
  }
}
