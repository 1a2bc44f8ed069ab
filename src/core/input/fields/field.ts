import * as z from "zod/mini";
import type { Value } from "../../language/phrase.ts";
import { says } from "../messages/values.ts";
import { error, type Problem, Unreadable } from "../problem.ts";
import type { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";

/** A zod schema whose input is a slot in a file, so that every complaint has a line. */
export type Field<T> = z.ZodMiniType<T, Slot> & { readonly reader?: (slot: Slot) => T };
export type Read<F> = z.output<F>;

/** What a field accepts, which zod cannot see through a transform. `Shape` is the same as plain data. */
export type Hint =
  | { readonly kind: "text" | "flag" | "date" | "dice" | "formula" | "state" | "anything" }
  | { readonly kind: "number"; readonly least: number; readonly most: number }
  | { readonly kind: "word"; readonly spelling: Spelling }
  | { readonly kind: "entry"; readonly known: Spelling; readonly ownKeys?: readonly string[] | undefined }
  | { readonly kind: "name" | "reference"; readonly of: string }
  | { readonly kind: "list"; readonly item: Field<unknown>; readonly length?: number }
  | { readonly kind: "keyed"; readonly key: Field<string>; readonly value: Field<unknown> }
  | {
      readonly kind: "mapping";
      readonly keys: Readonly<Record<string, Field<unknown>>>;
      readonly names: readonly string[];
      readonly required: readonly string[];
    }
  /** With `shorthand`, a lone value stands for that key of the mapping among the options. */
  | { readonly kind: "either"; readonly options: readonly Field<unknown>[]; readonly shorthand?: string };

const hints = new WeakMap<object, Hint>();

export const hintOf = (schema: object): Hint => hints.get(schema) ?? { kind: "anything" };

export function hinted<F extends object>(schema: F, hint: Hint): F {
  hints.set(schema, hint);
  return schema;
}

export function refuse(slot: Slot, message: Value, corrected?: string): never {
  throw new Unreadable(error(slot, message, corrected));
}

/** A step of a schema. `convert` gives up by calling `refuse`. */
export function step<From, To>(convert: (from: From) => To): z.ZodMiniTransform<Awaited<To>, From> {
  return z.transform((from: From, context) => {
    try {
      return convert(from);
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      context.issues.push({ code: "custom", input: from, params: { problems: thrown.problems } });
      return z.NEVER;
    }
  });
}

/** Refuses a slot that a mapping needs and does not have. */
export function present(slot: Slot): Slot {
  return slot.node ? slot : refuse(slot, says.missingKey({ key: slot.name }));
}

export function field<T>(hint: Hint, convert: (slot: Slot) => T): Field<T> {
  const reader = (slot: Slot): T => convert(present(slot));
  return hinted(Object.assign(step(reader) as Field<T>, { reader }), hint);
}

/** Reads a slot, or throws all that is wrong with it. */
export function read<T>(schema: Field<T>, slot: Slot): T {
  // Most fields are a single step, which is not worth a parse of its own.
  if (schema.reader) return schema.reader(slot);
  const result = z.safeParse(schema, slot);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue): Problem[] => {
    if (issue.code !== "custom") throw new Error(`A field let a bad value through: ${issue.message}`);
    return issue.params?.problems;
  });
  throw new Unreadable(problems);
}

/** A field that goes on to check or reshape what another has read. */
export function refined<T, U>(schema: Field<T>, convert: (value: T, slot: Slot) => U): Field<U> {
  return field({ kind: "either", options: [schema] }, (slot) => convert(read(schema, slot), slot));
}

/** One of several fields. Unlike a zod union it picks first, so that only the right one complains. */
export function either<const Options extends readonly Field<unknown>[]>(
  options: Options,
  pick: (slot: Slot) => Options[number],
): Field<Read<Options[number]>> {
  return field({ kind: "either", options }, (slot) => read(pick(slot), slot) as Read<Options[number]>);
}
