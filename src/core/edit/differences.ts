import type { Plain } from "../input/yaml/node.ts";
import type { Edit, Key } from "./edit.ts";
import { isMapping } from "./yaml-text.ts";

/** What a key or an index holds, if anything. */
export function under(value: Plain | undefined, key: Key): Plain | undefined {
  const holds = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return holds ? ((value as Record<Key, Plain>)[key] ?? undefined) : undefined;
}

export const keysOf = (...values: readonly (Plain | undefined)[]): string[] => [
  ...new Set(values.flatMap((value) => (isMapping(value) ? Object.keys(value) : []))),
];

/** A mapping with one key set, where it stood, or taken out. */
export function withKey(mapping: Plain | undefined, key: string, value: Plain | undefined): Record<string, Plain> {
  const all = Object.entries({ ...(isMapping(mapping) && mapping), [key]: value });
  return Object.fromEntries(all.filter((entry): entry is [string, Plain] => entry[1] !== undefined));
}

/** Whatever the order of their keys. */
export function areAlike(one: Plain | undefined, other: Plain | undefined): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => areAlike(item, other[index]));
  if (isMapping(one) && isMapping(other))
    return keysOf(one, other).every((key) => areAlike(under(one, key), under(other, key)));
  return (one ?? undefined) === (other ?? undefined);
}

/** For each new item, the index of the old one that it is, or else that it took the place of. */
function originsOf(before: readonly Plain[], after: readonly Plain[]): (number | undefined)[] {
  if (before.length === after.length && !before.some(isMapping)) return [...before.keys()];
  const left = [...before.keys()];
  const take = (at: number): number | undefined => (at < 0 ? undefined : left.splice(at, 1)[0]);
  const same = after.map((item) => take(left.findIndex((index) => areAlike(before[index], item))));
  return same.map((origin) => origin ?? take(0));
}

/** Items that only change places are moved, so that their comments go with them. */
function listEdits(before: readonly Plain[], after: readonly Plain[], path: readonly Key[]): Edit[] {
  const edits: Edit[] = [];
  const order = [...before.keys()];
  const wanted = originsOf(before, after).map((origin, index) => {
    if (origin !== undefined) edits.push(...editsBetween(before[origin], after[index], [...path, origin]));
    else edits.push({ op: "append", path, value: after[index] ?? null });
    return origin ?? order.push(order.length) - 1;
  });
  for (const gone of order.filter((origin) => !wanted.includes(origin))) {
    edits.push({ op: "remove", path: [...path, order.indexOf(gone)] });
    order.splice(order.indexOf(gone), 1);
  }
  for (const [to, origin] of wanted.entries()) {
    const from = order.indexOf(origin);
    if (from !== to) edits.push({ op: "move", path: [...path, from], to });
    order.splice(to, 0, ...order.splice(from, 1));
  }
  return edits;
}

/** The smallest edits that turn one value into another. */
export function editsBetween(before: Plain | undefined, after: Plain | undefined, path: readonly Key[]): Edit[] {
  if (areAlike(before, after)) return [];
  if (after === undefined || after === null) return [{ op: "remove", path }];
  if (Array.isArray(before) && Array.isArray(after) && before.length > 0 && after.length > 0)
    return listEdits(before, after, path);
  if (keysOf(before).length === 0 || keysOf(after).length === 0) return [{ op: "set", path, value: after }];
  // What goes, goes last: a mapping is never left empty on the way.
  return keysOf(after, before).flatMap((key) => editsBetween(under(before, key), under(after, key), [...path, key]));
}

/** Without the blanks that a form leaves while it is being filled in. */
export function tidied(value: Plain | undefined): Plain | undefined {
  if (Array.isArray(value)) return value.map(tidied).filter((item) => item !== undefined);
  if (!isMapping(value)) return value?.trim() || undefined;
  return keysOf(value).reduce((all, key) => withKey(all, key, tidied(value[key])), {});
}

/** What has changed from `base` to `mine`, done to `theirs`. Where both have changed one value, mine stands. */
export function rebased(
  base: Plain | undefined,
  mine: Plain | undefined,
  theirs: Plain | undefined,
): Plain | undefined {
  if (areAlike(base, mine)) return theirs;
  if (!isMapping(base) || !isMapping(mine) || !isMapping(theirs)) return mine;
  const at = (key: string): Plain | undefined => rebased(under(base, key), under(mine, key), under(theirs, key));
  return keysOf(theirs, mine).reduce((all, key) => withKey(all, key, at(key)), {});
}
