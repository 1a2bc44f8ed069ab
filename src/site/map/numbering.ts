const counts = new WeakMap<object, number>();

/** Counts the maps of a page, so that no two share an id. */
export function nextNumber(page: object): number {
  const number = (counts.get(page) ?? 0) + 1;
  counts.set(page, number);
  return number;
}
