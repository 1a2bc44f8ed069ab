import { fold } from "../../language/fold.ts";
import { LIMITS } from "../limits.ts";
import { says, things } from "../messages/values.ts";
import type { Slot } from "../slot.ts";
import type { Node, Scalar } from "../yaml/node.ts";
import { type Field, field, read, refuse } from "./field.ts";
import { corrected, count, scalar, signed } from "./values.ts";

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
  if (times < 0) return `−${diceName({ count, sides, plus, times: -times })}`;
  const dice = `${count}D${sides}`;
  if (plus === 0) return times === 1 ? dice : `${dice}×${times}`;
  const sum = `${dice}${plus > 0 ? "+" : "−"}${Math.abs(plus)}`;
  return times === 1 ? sum : `(${sum})×${times}`;
}

const WAIVED = new Set(["waived", "dispense", "oublie"]);

export const isWaived = ({ text }: Slot): boolean => text !== undefined && WAIVED.has(fold(text));

const isPlainNumber = (node: Node | undefined): node is Scalar => node?.kind === "scalar" && /^\d\d?$/.test(node.text);

/** The numbers written at a slot, as they stand: only the rule that asks knows whether they are faces or a total. */
export function numbersAt(slot: Slot): number[] | "waived" {
  const entries = diceAt(slot);
  return entries.every((entry) => entry !== "waived") ? entries : "waived";
}

/** As `numbersAt`, where each die may be waived on its own: `[3, waived]`. */
export function diceAt(slot: Slot): (number | "waived")[] {
  const faces = slot.node?.kind === "list" ? slot.node.items : [slot.node];
  if (faces.every(isPlainNumber)) return faces.map(({ text }) => Number(text));
  const typed = slot.text?.trim();
  if (typed !== undefined && /^\d+(?:\s*\+\s*\d+)+$/.test(typed)) return typed.split("+").map(Number);
  if (typed !== undefined && /^\d+(?:[\s,;]+\d\d?)+$/.test(typed)) {
    refuse(slot, says.diceNeedBrackets(), corrected(slot.node as Node, `[${typed.split(/\D+/).join(", ")}]`));
  }
  if (slot.node?.kind === "mapping") refuse(slot, says.expected({ what: things.dice }));
  return slot.items().map((item) => (isWaived(item) ? "waived" : read(count, item)));
}

/** Dice as they were rolled. It gives their slot, from which a rule asks for them by shape. */
export const dice: Field<Slot> = field({ kind: "dice" }, (slot) => {
  if (diceAt(slot).length > 0) slot.reading.dice.push(slot);
  return slot;
});

function formulaIn(slot: Slot, typed: string, asNumber: () => number): Formula {
  const match = /^(\d*)d(\d{1,3})([+-]\d{1,6})?(?:[x×*](\d{1,6}))?$/i.exec(
    typed.replace(/[\s()]/g, "").replace("−", "-"),
  );
  if (!match && !/d/i.test(typed)) return { count: 0, sides: 6, times: 1, plus: asNumber() };
  const [, dice, sides, plus = 0, times = 1] = match ?? [];
  const found = { count: Number(dice || 1), sides: Number(sides), plus: Number(plus), times: Number(times) };
  const isRollable = found.sides >= 2 && found.count >= 1 && found.count <= LIMITS.dice;
  return isRollable ? found : refuse(slot, says.notAFormula({ typed }));
}

/** Dice in a house-rule table: `2D6x10`, `1D6+5`, or a plain number. */
export const formula: Field<Formula> = field({ kind: "formula" }, (slot) =>
  formulaIn(slot, scalar(slot, things.formula), () => read(count, slot)),
);

/** A formula that may take rather than give: `-50`, `-1D6x10`. */
export const signedFormula: Field<Formula> = field({ kind: "formula" }, (slot) => {
  const typed = scalar(slot, things.formula).trim();
  const unsigned = typed.replace(/^[-−–+]\s*/, "");
  const found = formulaIn(slot, unsigned, () => Math.abs(read(signed, slot)));
  return /^[-−–]/.test(typed) ? { ...found, times: -found.times } : found;
});
