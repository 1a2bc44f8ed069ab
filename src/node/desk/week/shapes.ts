/** Finding one's way in the description of a turn's keys. */
import { keysOf, under } from "../../../core/edit/differences.ts";
import type { Key } from "../../../core/edit/edit.ts";
import { shapesOf } from "../../../core/engine/keys/shapes.ts";
import type { System } from "../../../core/engine/system.ts";
import type { KeyDescription, Shape } from "../../../core/input/fields/describe.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";

const described = new WeakMap<System, Shape>();

export function turnShapeOf(system: System): Shape {
  const shape = described.get(system) ?? shapesOf(system).turn;
  described.set(system, shape);
  return shape;
}

/** All that a value may be. One item may stand for its list. */
export function optionsOf(shape: Shape): Shape[] {
  if (shape.kind === "either") return shape.options.flatMap(optionsOf);
  return shape.kind === "list" ? [shape, ...optionsOf(shape.item)] : [shape];
}

export const mayBe = (shape: Shape, kind: Shape["kind"]): boolean => optionsOf(shape).some((one) => one.kind === kind);

const keysIn = (shape: Shape): KeyDescription[] =>
  optionsOf(shape).flatMap((option) => (option.kind === "mapping" ? option.keys : []));

export const keyIn = (shape: Shape, key: Key): KeyDescription | undefined =>
  keysIn(shape).find(({ spelling }) => spelling.en === key);

const anyOf = (options: readonly Shape[]): Shape =>
  options.length > 1 ? { kind: "either", options } : (options[0] ?? { kind: "anything" });

/** What the ids of a mapping are: players, hexes, or the GM's own. */
export const idsIn = (shape: Shape): Shape =>
  anyOf(optionsOf(shape).flatMap((option) => (option.kind === "keyed" ? option.key : [])));

export function shapeUnder(shape: Shape, key: Key): Shape {
  const options = optionsOf(shape);
  if (typeof key === "number") return options.find((option) => option.kind === "list")?.item ?? shape;
  return keyIn(shape, key)?.shape ?? anyOf(options.flatMap((option) => (option.kind === "keyed" ? option.value : [])));
}

/** One mapping for several kinds of order, since a form draws only one. Its verbs stay in sight. */
function merged(mappings: readonly Extract<Shape, { kind: "mapping" }>[]): Shape {
  const keys = new Map(mappings.flatMap(({ keys }) => keys.map((key) => [key.spelling.en, key] as const)));
  return { kind: "mapping", keys: [...keys.values()].sort((a, b) => Number(b.isRequired) - Number(a.isRequired)) };
}

/** Of the things that a value may be, those that it is, with the words that may stand in its place. */
function chosenAmong(options: readonly Shape[], value: Plain | undefined): Shape[] {
  const words = options.filter(({ kind }) => kind === "word" || kind === "name" || kind === "flag");
  const mappings = options.filter((option) => option.kind === "mapping");
  const keys = keysOf(value);
  const holding = mappings.filter((mapping) => keys.every((key) => keyIn(mapping, key)));
  const isNumbers = [value ?? []].flat().some((item) => typeof item === "string" && /^\d/.test(item));
  const dice = options.find(({ kind }) => kind === "dice");
  if (dice && isNumbers && !mappings.some(({ shorthand }) => shorthand)) return [...words, dice];
  if (Array.isArray(value)) return [...words, ...options.filter(({ kind }) => kind === "list").slice(0, 1)];
  if (holding.length > 1 && keys.length === 0) return [...words, merged(holding)];
  const own = keys.length > 0 ? (holding[0] ?? options.find(({ kind }) => kind === "keyed")) : undefined;
  return own ? [...words, own] : [...options];
}

/** A shape narrowed to what is written, so that its form shows just that. */
export function fitted(shape: Shape, value: Plain | undefined): Shape {
  const isSingle = typeof value === "string" || keysOf(value).length > 0;
  if (shape.kind === "either") return anyOf(chosenAmong(shape.options, value).map((one) => fitted(one, value)));
  if (shape.kind === "keyed") return { ...shape, value: fitted(shape.value, undefined) };
  if (shape.kind === "list") {
    const isOrder = isSingle && mayBe(shape.item, "mapping");
    return isOrder ? fitted(shape.item, value) : { ...shape, item: fitted(shape.item, undefined) };
  }
  if (shape.kind !== "mapping") return shape;
  return {
    ...shape,
    keys: shape.keys.map((key) => ({ ...key, shape: fitted(key.shape, under(value, key.spelling.en)) })),
  };
}
