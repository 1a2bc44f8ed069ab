import { sum } from "../../basics/numbers.ts";
import type { Roll } from "../../chronicle/words.ts";
import { type Dice, diceAt, diceName, type Formula, isWaived, numbersAt } from "../../input/fields/dice.ts";
import type { Slot } from "../../input/slot.ts";
import { pathIn } from "../../input/words/respell.ts";
import { fold } from "../../language/fold.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { says } from "../messages/dice.ts";
import type { Ask } from "../orders/needs.ts";
import type { PlayerId } from "../world.ts";

const rollerOf = (turn: Context, ask: Ask): readonly PlayerId[] =>
  ask.player === undefined ? turn.actors.slice(0, 1) : [ask.player];

/** Where `machine-rolled` records what was drawn for a slot, under its path in either language. */
export function markOf(turn: Context, slot: Slot): Slot {
  const marks = turn.orders.slot.at("machine-rolled");
  const markAt = (path: readonly (string | number)[]): Slot =>
    marks.at(path.map((key) => (typeof key === "number" ? key + 1 : key)).join("/"));
  const en = markAt(pathIn(slot, "en"));
  if (en.node) return en;
  const fr = markAt(pathIn(slot, "fr"));
  return fr.node ? fr : { en, fr }[slot.reading.language];
}

/** How many of the values at a slot, counting back from the last, stand as `chronicle roll` wrote them. */
export function drawnByMachine(turn: Context, slot: Slot): number {
  if (!turn.orders["machine-rolled"]) return 0;
  const textsAt = (where: Slot | undefined): string[] => where?.items().map(({ text }) => fold(text ?? "")) ?? [];
  const drawn = textsAt(markOf(turn, slot));
  return drawn.length > 0 && textsAt(slot).slice(-drawn.length).join() === drawn.join() ? drawn.length : 0;
}

export function lacksDice(turn: Context, slot: Slot, dice: Dice, ask: Ask): undefined {
  const { what, affects, never } = ask;
  const { count, sides } = dice;
  turn.lacks({ kind: "dice", slot, dice: { count, sides }, what, affects, never: never?.face }, rollerOf(turn, ask));
}

/** Reports dice that cannot be right. Unlike a refusal, it never follows from another fault. */
export function badDice(turn: Context, slot: Slot, message: Value, ask: Ask): undefined {
  turn.reject(slot, message);
  turn.doubt(rollerOf(turn, ask), ask.affects);
}

/** One `waived` may stand for all the dice that would be written under it: `mines: waived`. */
export function diceSlotOf(slot: Slot): Slot {
  if (slot.node) return slot;
  let above = slot;
  while (!above.node && above.parent) above = above.parent;
  return isWaived(above) && !above.shorthandFor ? above : slot;
}

/** Whether dice that gave nothing were waived, as against missing or wrong. */
export function isExcused(turn: Context, slot: Slot, rollers: readonly PlayerId[]): boolean {
  return (
    diceSlotOf(slot).items().some(isWaived) ||
    (slot.items().length === 0 && rollers.some((one) => turn.forgoesDice(one)))
  );
}

/** The numbers that a rule asks for, or nothing if they are waived or missing. Most rules want `roll`. */
export function numbersFor(turn: Context, slot: Slot, dice: Dice, ask: Ask): number[] | undefined {
  const holder = diceSlotOf(slot);
  turn.acceptDice(holder);
  const numbers = numbersAt(holder);
  const player = rollerOf(turn, ask);
  if (numbers === "waived") {
    if (ask.cannotBeWaived) return badDice(turn, slot, says.cannotWaive({ what: ask.what }), ask);
    turn.tell(turn.audience, says.waived({ what: ask.what }), { departure: "waived" });
    return undefined;
  }
  if (numbers.length > 0) return numbers;
  return !ask.cannotBeWaived && isExcused(turn, slot, player) ? undefined : lacksDice(turn, slot, dice, ask);
}

/** Dice may be listed one to a line. */
const dieShowing = (slot: Slot, face: number): Slot => slot.items().find(({ text }) => text === `${face}`) ?? slot;

/** Some of the numbers at a slot, as a roll of these dice: every face, or one total. */
export function rollFrom(
  turn: Context,
  slot: Slot,
  written: readonly number[],
  { count, sides }: Dice,
  ask: Ask,
): Roll | undefined {
  // A ten-sided die shows its 10 as a 0.
  const numbers = written.map((number) => (number === 0 && sides === 10 ? 10 : number));
  const faces = numbers.length === count ? numbers : [];
  const total = sum(numbers);
  const impossible = faces.find((face) => face < 1 || face > sides);
  if (impossible !== undefined)
    return badDice(turn, dieShowing(slot, impossible), says.noSuchFace({ face: impossible, sides }), ask);
  if (total < count || total > count * sides) {
    const range = { dice: diceName({ count, sides }), least: count, most: count * sides };
    return badDice(turn, slot, says.noSuchTotal({ total, ...range }), ask);
  }
  if (ask.never && faces.includes(ask.never.face) && !turn.keeps(says.notRolledAgain(ask.never))) {
    return badDice(turn, slot, says.rolledAgain({ face: ask.never.face, because: ask.never.because }), ask);
  }
  const [player] = rollerOf(turn, ask);
  const roll: Roll = { sides, count, faces, total };
  if (ask.wants && player !== undefined) roll.luck = { player, wants: ask.wants };
  if (drawnByMachine(turn, slot) > 0) roll.byMachine = true;
  return roll;
}

/** Of dice that each count on their own, those that stand beside a waived one. */
function thoseRolled(turn: Context, slot: Slot, { count, sides }: Dice, ask: Ask): Roll | undefined {
  const faces = diceAt(slot)
    .slice(0, count)
    .filter((face) => face !== "waived");
  return faces.length > 0 ? rollFrom(turn, slot, faces, { count: faces.length, sides }, ask) : undefined;
}

export function roll(turn: Context, slot: Slot, dice: Dice, ask: Ask): Roll | undefined {
  const numbers = numbersFor(turn, slot, dice, ask);
  if (!numbers) return ask.isSeparate ? thoseRolled(turn, slot, dice, ask) : undefined;
  if (numbers.length === dice.count) return rollFrom(turn, slot, numbers, dice, ask);
  const { what, facesBecause, isSeparate } = ask;
  const needed = { what, dice: diceName({ count: dice.count, sides: dice.sides }), given: numbers.length };
  if (numbers.length > dice.count) {
    if (!isSeparate) return badDice(turn, slot, says.tooMany(needed), ask);
    turn.warn(slot, says.tooMany(needed));
  } else {
    const isTotal = numbers.length === 1 && !isSeparate;
    if (isTotal && facesBecause)
      return badDice(turn, slot, says.facesNeeded({ ...needed, because: facesBecause }), ask);
    if (!isTotal) return lacksDice(turn, slot, { ...dice, count: dice.count - numbers.length }, ask);
  }
  return rollFrom(turn, slot, numbers.slice(0, dice.count), dice, ask);
}

export const worthOf = ({ plus, times }: Formula, rolled: number): number => Math.max(rolled + plus, 0) * times;

/** Rolls a formula of the tables, such as 2D6×10. A plain number needs no dice. */
export function rollFor(
  turn: Context,
  slot: Slot,
  formula: Formula,
  ask: Ask,
): { readonly amount: number; readonly dice: Roll[] } | undefined {
  if (formula.count === 0) return { amount: worthOf(formula, 0), dice: [] };
  const rolled = roll(turn, slot, formula, { wants: "high", ...ask });
  return rolled && { amount: worthOf(formula, rolled.total), dice: [rolled] };
}

/** The chance that dice show at least a total. */
export function chanceOf({ count, sides }: Dice, atLeast: number): number {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + sides }, (_, total) =>
      sum(before.slice(Math.max(total - sides, 0), total)),
    );
  }
  return sum(ways.slice(Math.max(atLeast, 0))) / sides ** count;
}
