function copied(value: unknown, made: Map<object, object>): unknown {
  if (typeof value !== "object" || value === null) return value;
  const known = made.get(value);
  if (known) return known;
  const begun = <T extends object>(copy: T): T => {
    made.set(value, copy);
    return copy;
  };
  if (Array.isArray(value)) return begun(value.map((item) => copied(item, made)));
  if (value instanceof Set) return begun(new Set(Array.from(value, (item) => copied(item, made))));
  if (value instanceof Map) {
    const map = begun(new Map());
    for (const [key, inner] of value) map.set(copied(key, made), copied(inner, made));
    return map;
  }
  const copy: Record<string, unknown> = begun({ ...value });
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copied(copy[key], made);
  return copy;
}

/** A copy of a world, in which what was shared is still shared. `structuredClone` is slower, and Safari 15.3 lacks it. */
export const copyOf = <T>(data: T): T => copied(data, new Map()) as T;
