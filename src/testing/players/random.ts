import { load } from "js-yaml";
import { clamped } from "../../core/basics/numbers.ts";
import { applyEdits } from "../../core/edit/apply.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { copyOf } from "../../core/engine/copy.ts";
import type { Need } from "../../core/engine/orders/needs.ts";
import type { Offer } from "../../core/engine/orders/offers.ts";
import { playTurn } from "../../core/engine/replay/read-turn.ts";
import { Turn } from "../../core/engine/turn.ts";
import { attempt } from "../../core/input/problem.ts";
import { say } from "../../core/language/say.ts";
import { filledIn, namesAKey, offersIn, offersOf } from "../../core/session/offers.ts";
import { faultsOf, isChance, rollTurn } from "../../core/session/roll.ts";
import type { Chance } from "../chance.ts";

/** All that the random player knows of one system. */
export interface Table {
  /** What happened on the table, for a result that the turn lacks. */
  result?(turn: Turn, need: Need, chance: Chance): Edit[];
  /** A taste among offers. To choose none ends the player's go, unless something is awaited of them. */
  choose?(offers: Offer[], chance: Chance, turn: Turn): Offer | undefined;
  /** The most orders that a player gives unasked in a phase. */
  readonly steps?: number;
}

export function answersTo({ blanks, total }: Offer, chance: Chance) {
  const spare = blanks.filter((blank) => namesAKey(blank) && blank.isOptional).map(({ path }) => `${path},`);
  const omitted = spare.filter(() => !chance.oneIn(4));
  const isUnder = (keys, { path }) => keys.some((key) => `${path},`.startsWith(key));
  const answers = blanks.map((blank) => {
    if (isUnder(spare, blank) ? isUnder(omitted, blank) : blank.isOptional && chance.oneIn(2)) return undefined;
    if (blank.kind === "text") return `Name ${chance.die(1e9)}`;
    if (blank.kind === "number") return blank.min + chance.die(blank.max - blank.min + 1) - 1;
    if (blank.kind !== "split") return chance.pick(blank.among);
    const lots = Array.from({ length: blank.total }, () => chance.pick(blank.among));
    return Object.fromEntries(blank.among.map((key) => [key, lots.filter((lot) => lot === key).length]));
  });
  for (const [index, blank] of total ? chance.shuffled([...blanks.entries()]) : []) {
    if (blank.kind !== "number" || isUnder(omitted, blank)) continue;
    const [own = 0, all] = [answers[index], answers.filter(Number.isInteger).reduce((a, b) => a + b, 0)];
    const wanted = own + clamped(all, total.min, total.max) - all;
    answers[index] =
      wanted <= 0 && blank.isOptional && !isUnder(spare, blank) ? undefined : clamped(wanted, blank.min, blank.max);
  }
  return answers;
}

/** The same turn, after which every order is played as soon as it is written, as in the GM's rehearsal. */
export function withoutQueue(previous: Turn): Turn {
  const { beginTurn } = previous.system;
  const system = {
    ...previous.system,
    beginTurn(turn) {
      Object.defineProperty(turn, "keepsQueue", { value: false });
      beginTurn?.(turn);
    },
  };
  return new Turn({ ...previous, campaign: { ...previous.campaign, system } });
}

/** A turn's file as it is being written. */
export class Draft {
  turn: Turn;

  constructor(
    readonly previous: Turn,
    readonly text = "status: open\n",
    turn?: Turn,
  ) {
    this.turn = turn ?? playTurn(previous, this.source, copyOf(previous.world));
  }

  get source() {
    return { path: "turn.yaml", text: this.text };
  }

  /** Throws if the turn no longer plays. */
  with(edits: Edit[]): Draft {
    const text = applyEdits(this.source, edits, { read: this.turn.orders.slot });
    const faults = [];
    const next = attempt(faults, () => new Draft(this.previous, text));
    const [fault] = next ? faultsOf(next.turn) : faults;
    if (fault) throw new Error(`${say(fault.message, { language: "en" })}\n${JSON.stringify(edits)}\n${text}`);
    return next;
  }

  rolled(chance: Chance): Draft {
    const { text, turn, faults } = rollTurn(this.previous, this.source, chance.die);
    if (faults[0]) throw new Error(`${say(faults[0].message, { language: "en" })}\n${text}`);
    return new Draft(this.previous, text, turn);
  }
}

/** Each action is as likely as another, however many targets it has. */
export function anyOf(offers: readonly Offer[], chance: Chance): Offer | undefined {
  const actions = offers.map(({ action }) => JSON.stringify(action));
  const action = chance.pick([...new Set(actions)]);
  return chance.pick(offers.filter((_, index) => actions[index] === action));
}

export const isFirm = ({ isForecast }: Offer): boolean => !isForecast;

const MOST_NEEDS = 500;

/** Plays a turn by choosing among offers, as `playedOut` asks. With `tries`, so many others are tried at each choice. */
export function randomTurn(table: Table, tries = 0) {
  return (previous: Turn, chance: Chance) => {
    let draft = new Draft(withoutQueue(previous));
    const taking = (offer: Offer) => draft.with([filledIn(offer, answersTo(offer, chance))]);
    const act = (player, phase, isOwed) => {
      const offers = offersIn(draft.turn, player, phase).filter(isFirm);
      const all =
        tries > 0 && offers.length > 0
          ? offersOf(draft.turn, player).flatMap((open) => open.offers.filter(isFirm))
          : [];
      for (let tried = 0; tried < Math.min(tries, all.length); tried++) taking(anyOf(all, chance));
      const chosen = offers.length > 0 ? (table.choose ?? anyOf)(offers, chance, draft.turn) : undefined;
      const offer = chosen ?? (isOwed ? anyOf(offers, chance) : undefined);
      if (offer) draft = taking(offer);
      return offer !== undefined;
    };
    /** Says whether anything could be done about a need. */
    const meet = (need: Need) => {
      const before = draft.text;
      if (isChance(need)) draft = draft.rolled(chance);
      else if (need.kind === "result") draft = draft.with(table.result?.(draft.turn, need, chance) ?? []);
      else need.players.some((player) => act(player, previous.system.phases[need.phase], true));
      return draft.text !== before;
    };
    const settle = (isDue) => {
      for (let met = 0; draft.turn.needs.filter(isDue).some(meet); met++)
        if (met === MOST_NEEDS) throw new Error(`This turn never ends:\n${draft.text}`);
    };
    for (const [index, phase] of previous.system.phases.entries()) {
      for (const player of phase.offers ? draft.turn.world.order : []) {
        for (let left = chance.die(table.steps ?? 3); left > 0 && act(player, phase, false); left--)
          settle((need) => need.phase <= index && isChance(need));
      }
      settle((need) => need.phase <= index);
    }
    draft = draft.with([{ op: "remove", path: ["status"] }]);
    settle(() => true);
    const { "machine-rolled": _, ...orders } = load(`${draft.text}\ntitle: Turn ${draft.turn.number}`);
    return { orders, turn: draft.turn };
  };
}
