import { fold } from "../language/fold.ts";
import { type Field, field, read, refuse } from "./field.ts";
import { LIMITS } from "./limits.ts";
import { says, things } from "./messages/values.ts";
import type { Node, Scalar } from "./node.ts";
import type { Place } from "./place.ts";
import { corrected, count, scalar } from "./values.ts";

/** `2D6×10` is two six-sided dice, times ten. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
}

export interface Formula extends Dice {
  readonly times: number;
  /** Added before multiplying. A formula of no dice is this number alone. */
  readonly plus: number;
}

export const d6 = (count = 1): Dice => ({ count, sides: 6 });

export function diceName({ count, sides, times = 1, plus = 0 }: Dice & Partial<Formula>): string {
  if (count === 0) return `${plus * times}`;
  const dice = `${count}D${sides}`;
  if (plus === 0) return times === 1 ? dice : `${dice}×${times}`;
  const sum = `${dice}${plus > 0 ? "+" : "−"}${Math.abs(plus)}`;
  return times === 1 ? sum : `(${sum})×${times}`;
}

const WAIVED = new Set(["waived", "dispense", "oublie"]);

export const isWaived = ({ text }: Place): boolean => text !== undefined && WAIVED.has(fold(text));

const isPlainNumber = (node: Node | undefined): node is Scalar => node?.kind === "scalar" && /^\d\d?$/.test(node.text);

/** The numbers written at a place, as they stand: only the rule that asks knows whether they are faces or a total. */
export function numbersAt(place: Place): number[] | "waived" {
  const entries = diceAt(place);
  return entries.every((entry) => entry !== "waived") ? entries : "waived";
}

/** As `numbersAt`, where each die may be waived on its own: `[3, waived]`. */
export function diceAt(place: Place): (number | "waived")[] {
  const faces = place.node?.kind === "list" ? place.node.items : [place.node];
  if (faces.every(isPlainNumber)) return faces.map(({ text }) => Number(text));
  const typed = place.text?.trim();
  if (typed !== undefined && /^\d+(?:\s*\+\s*\d+)+$/.test(typed)) return typed.split("+").map(Number);
  if (typed !== undefined && /^\d+(?:[\s,;]+\d\d?)+$/.test(typed)) {
    refuse(place, says.diceNeedBrackets(), corrected(place.node as Node, `[${typed.split(/\D+/).join(", ")}]`));
  }
  if (place.node?.kind === "mapping") refuse(place, says.expected({ what: things.dice }));
  return place.items().map((item) => (isWaived(item) ? "waived" : read(count, item)));
}

/** Dice as they were rolled. It gives their place, from which a rule asks for them by shape. */
export const dice: Field<Place> = field({ kind: "dice" }, (place) => {
  if (diceAt(place).length > 0) place.reading.dice.push(place);
  return place;
});

/** Dice in a house-rule table: `2D6x10`, `1D6+5`, or a plain number. */
export const formula: Field<Formula> = field({ kind: "text" }, (place) => {
  const typed = scalar(place, things.formula);
  const match = /^(\d*)d(\d{1,3})([+-]\d{1,6})?(?:[x×*](\d{1,6}))?$/i.exec(
    typed.replace(/[\s()]/g, "").replace("−", "-"),
  );
  if (!match && !/d/i.test(typed)) return { count: 0, sides: 6, times: 1, plus: read(count, place) };
  const [, dice, sides, plus = 0, times = 1] = match ?? [];
  const found = { count: Number(dice || 1), sides: Number(sides), plus: Number(plus), times: Number(times) };
  const isRollable = found.sides >= 2 && found.count >= 1 && found.count <= LIMITS.dice;
  return isRollable ? found : refuse(place, says.notAFormula({ typed }));
});
