/** Items by their key, without those that have none. Node 20 has no `Map.groupBy`. */
export function groupedBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key | undefined,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A lookup that cannot fail, because the key was checked as it was read. */
export function known<Key, T>(map: ReadonlyMap<Key, T>, key: Key): T {
  const found = map.get(key);
  if (found === undefined) throw new Error(`Nothing is known of ${String(key)}`);
  return found;
}

/** The same function, which works out its answer only once for each object. */
export function remembered<From extends object, Made>(make: (from: From) => Made): (from: From) => Made {
  const answers = new WeakMap<From, Made>();
  return (from) => {
    let made = answers.get(from);
    if (made === undefined) {
      made = make(from);
      answers.set(from, made);
    }
    return made;
  };
}

/** An object or an array. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
