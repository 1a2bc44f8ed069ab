import {
  type Addend,
  type Ask,
  badDice,
  type Formula as Dice,
  d6,
  lacksDice,
  numbersFor,
  type Roll,
  rollFrom,
  type Slot,
  worthOf,
} from "../../kit.ts";
import { workingOf } from "./books.ts";
import type { About } from "./formulas/names.ts";
import type { Turn } from "./game.ts";
import { says } from "./messages/log.ts";
import type { Account } from "./purses.ts";
import type { Reckoning } from "./reckoning.ts";
import { type Amount, type Effects, isD66, type Rule } from "./rules/model.ts";

export interface Sum extends Account {
  readonly value: number;
}

/** What one rule does for one player, worked out and not yet applied. */
export interface Firing extends About {
  readonly rule: Rule;
  readonly dice: Roll | undefined;
  /** The rule's own, then those of the row that was rolled. */
  readonly effects: readonly Effects[];
  readonly sets: readonly Sum[];
  readonly adds: readonly Sum[];
  readonly climb: number;
  readonly working: readonly Addend[];
}

/** Written `[2, 6]` or `26`. */
function rollD66(turn: Turn, slot: Slot, ask: Ask): Roll | undefined {
  const numbers = numbersFor(turn, slot, d6(2), ask);
  if (!numbers) return undefined;
  const faces = numbers.length === 1 ? Array.from(`${numbers[0]}`, Number) : numbers;
  if (faces.length > 2 || faces.some((face) => face < 1 || face > 6)) return badDice(turn, slot, says.notD66(), ask);
  const [tens = 0, units] = faces;
  if (units === undefined) return lacksDice(turn, slot, d6(), ask);
  const rolled = rollFrom(turn, slot, faces, d6(2), ask);
  return rolled && { ...rolled, total: tens * 10 + units };
}

export const rollOf = (turn: Turn, dice: Dice, slot: Slot, ask: Ask): Roll | undefined =>
  isD66(dice) ? rollD66(turn, slot, ask) : turn.roll(slot, dice, ask);

/** A change to a place does nothing in a battle that has none. */
const counted = (amounts: readonly Amount[], { here }: About): Amount[] =>
  amounts.filter(({ figure }) => figure.per !== "place" || here !== undefined);

export const sumsOf = (now: Reckoning, amounts: readonly Amount[], about: About): Sum[] =>
  counted(amounts, about).map(({ figure, formula }) => ({
    player: about.player,
    figure,
    here: about.here,
    value: now.value(formula, about),
  }));

export const meets = (now: Reckoning, rule: Rule, about: About): boolean => !rule.if || now.value(rule.if, about) !== 0;

/** A rule whose dice were not rolled has no effect, though an action still has its cost. */
export function firingOf(
  now: Reckoning,
  rule: Rule,
  subject: About,
  dice?: Roll,
  cost: readonly Amount[] = [],
): Firing {
  const roll = rule.dice && dice && worthOf(rule.dice, dice.total);
  const about = { ...subject, roll };
  const rows = rule.table.filter(({ from, to }) => roll !== undefined && from <= roll && roll <= to);
  const effects = rule.dice && !dice ? [] : [rule, ...rows];
  const [sets, adds] = [effects.flatMap(({ set }) => set), effects.flatMap(({ add }) => add)];
  const paid = sumsOf(now, cost, about).map((sum) => ({ ...sum, value: 0 - sum.value }));
  const working = (amounts: readonly Amount[]): Addend[] =>
    counted(amounts, about).flatMap(({ figure, formula }) => workingOf(now, figure.name, formula, about));
  return {
    ...about,
    rule,
    dice,
    effects,
    sets: sumsOf(now, sets, about),
    adds: [...paid, ...sumsOf(now, adds, about)],
    climb: effects.reduce((rungs, { climb }) => rungs + (climb ? now.value(climb, about) : 0), 0),
    working: [...working(cost).map((line) => ({ ...line, amount: 0 - line.amount })), ...working([...sets, ...adds])],
  };
}

/** The dice of a rule that rolls them for this player, or place. They are all rolled before any applies. */
export interface Rolls {
  slotOf(rule: Rule, about: About): Slot;
  readonly affects?: string;
}

/** A rule after a battle or at a turn's end, for one player: nothing, if its `if` is 0 or its dice are not there. */
export function fire(now: Reckoning, rule: Rule, about: About, { slotOf, affects }: Rolls): Firing[] {
  if (!meets(now, rule, about)) return [];
  if (!rule.dice) return [firingOf(now, rule, about)];
  const { player, here: hex, field } = about;
  const name = rule.name ?? "";
  const what = hex === undefined || field ? says.ruleFor({ name, player }) : says.ruleAt({ name, hex });
  const dice = rollOf(now.turn, rule.dice, slotOf(rule, about), { what, player, affects });
  return dice ? [firingOf(now, rule, about, dice)] : [];
}
