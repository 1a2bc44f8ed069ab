/** Keeps the values last asked for, and makes the others again on need. */
export function recentlyUsed<Key, Value>(size: number): (key: Key, make: () => Value) => Value {
  const kept = new Map<Key, Value>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    for (const oldest of kept.keys()) {
      if (kept.size <= size) break;
      kept.delete(oldest);
    }
    return value;
  };
}

const numbers = new WeakMap<object, number>();
let count = 0;

/** Stands for an object in a key. */
export function numberOf(value: object): number {
  const number = numbers.get(value) ?? count++;
  numbers.set(value, number);
  return number;
}
