import type { Slot } from "../../../kit.ts";
import type { Word } from "../messages/terms.ts";

export const COMPARISONS = ["<", "<=", "=", "!=", ">=", ">"] as const;

/** The loosest first. */
export const PRECEDENCE = [["or"], ["and"], ["not"], COMPARISONS, ["+", "-"], ["*", "/"]] as const;

export type Operator = (typeof PRECEDENCE)[number][number] | "negate" | "min" | "max" | "if";

/** Something that a formula reads. `text` is how it was typed. */
export type Name = { readonly text: string } & (
  | { readonly kind: "figure"; readonly id: string; readonly isHere: boolean }
  | { readonly kind: "battle-number" | "order-number"; readonly id: string }
  /** `of` is the tag, number or figure in its brackets, or after its dot. */
  | { readonly kind: "word"; readonly word: Word; readonly of?: string }
  | { readonly kind: "rival"; readonly name: Name }
);

export type Expression =
  | Name
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "operation"; readonly operator: Operator; readonly operands: readonly Expression[] };

/** A formula whose names all have a meaning where it stands. */
export interface Formula {
  readonly slot: Slot;
  readonly text: string;
  readonly term: Expression;
}

export function namesIn(term: Expression): Name[] {
  if (term.kind === "number") return [];
  return term.kind === "operation" ? term.operands.flatMap(namesIn) : [term];
}

const TESTS: readonly Operator[] = [...COMPARISONS, "and", "or", "not"];

/** Whether it is true or false, rather than an amount. */
export const isTest = (term: Expression): boolean => term.kind === "operation" && TESTS.includes(term.operator);

/** What a name reads, whether of the player or of their rivals. */
export const ownName = (name: Name): Name => (name.kind === "rival" ? name.name : name);
