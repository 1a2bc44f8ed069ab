import { clamped } from "../../../kit.ts";
import type { Expression, Name, Operator } from "./terms.ts";

const GREATEST = Number.MAX_SAFE_INTEGER;

/** Whatever a formula does, a number stays whole and finite. */
export const bounded = (value: number): number => clamped(value, -GREATEST, GREATEST) || 0;

const OPERATIONS: Record<Operator, (...operands: number[]) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
  not: (a) => a === 0,
  negate: (a) => -a,
  min: Math.min,
  max: Math.max,
  if: (test, a, b) => (test === 0 ? b : a),
};

export function evaluate(term: Expression, read: (name: Name) => number): number {
  if (term.kind === "number") return term.value;
  if (term.kind !== "operation") return read(term);
  return bounded(Number(OPERATIONS[term.operator](...term.operands.map((operand) => evaluate(operand, read)))));
}
