/** A turn's keys as they are typed, compared and restored. Paths here are the file's own, in whatever language. */
import type { Edit, Key } from "../../edit/edit.ts";
import type { Plain } from "../../input/yaml/node.ts";

/** What one order changed. Without `before`, there was nothing at its path. */
export interface Difference {
  readonly path: readonly Key[];
  readonly before?: Plain | undefined;
  readonly after: Plain;
}

type Held = Plain | undefined;

const kindOf = (value: Held): string =>
  Array.isArray(value) ? "list" : value && typeof value === "object" ? "mapping" : "leaf";

const keysOf = (value: Held): Key[] =>
  Array.isArray(value) ? [...value.keys()] : kindOf(value) === "mapping" ? Object.keys(value as object) : [];

const childOf = (value: Held, key: Key): Held =>
  keysOf(value).includes(key) ? (value as Record<Key, Plain>)[key] : undefined;

const heldAt = (value: Held, path: readonly Key[]): Held => path.reduce<Held>(childOf, value);

const changedKeys = (a: Held, b: Held): Key[] =>
  [...new Set([...keysOf(a), ...keysOf(b)])].filter((key) => !isSame(childOf(a, key), childOf(b, key)));

function isSame(a: Held, b: Held): boolean {
  return kindOf(a) === kindOf(b) && (kindOf(a) === "leaf" ? a === b : changedKeys(a, b).length === 0);
}

/** The one place where two trees differ, no deeper than the edit that made the difference. */
export function differenceOf(before: Held, after: Plain, depth: number, path: readonly Key[] = []): Difference {
  const [key, another] = changedKeys(before, after);
  const inner = key === undefined ? undefined : childOf(after, key);
  const isAlike = before === undefined || before === null || kindOf(before) === kindOf(after);
  if (key === undefined || another !== undefined || inner === undefined || !isAlike || path.length >= depth)
    return { path, before, after };
  return differenceOf(childOf(before, key), inner, depth, [...path, key]);
}

export const isGone = (keys: Plain, { path, before }: Difference): boolean =>
  isSame(heldAt(keys, path) ?? null, before ?? null);

/** Nothing, if what was written has been touched since, or followed in its list. Whatever held only this goes with it. */
export function undoing(keys: Plain, { path, before, after }: Difference): Edit | undefined {
  if (!isSame(heldAt(keys, path), after)) return undefined;
  if (before !== undefined) return { op: "set", path, value: before };
  const index = path.at(-1);
  if (typeof index === "number" && heldAt(keys, path.with(-1, index + 1)) !== undefined) return undefined;
  let top = path;
  while (top.length > 2 && keysOf(heldAt(keys, top.slice(0, -1))).length === 1) top = top.slice(0, -1);
  return { op: "remove", path: top };
}

/** Edits that touch only what differs, so that the comments and layout of the rest are kept. */
export function retypingEdits(from: Held, to: Held, path: readonly Key[] = []): Edit[] {
  if (isSame(from, to)) return [];
  if (to === undefined) return [{ op: "remove", path }];
  const isRoot = path.length === 0;
  if (!isRoot && (kindOf(from) !== kindOf(to) || kindOf(to) === "leaf")) return [{ op: "set", path, value: to }];
  const within = (key: Key): Edit[] => retypingEdits(childOf(from, key), childOf(to, key), [...path, key]);
  const keys = changedKeys(from, to);
  const isDropped = (key: Key): boolean => childOf(to, key) === undefined;
  // Removals come last, and from the end, so that no index shifts and nothing is emptied on the way.
  return [...keys.filter((key) => !isDropped(key)), ...keys.filter(isDropped).reverse()].flatMap(within);
}
