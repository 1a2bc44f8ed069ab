/** Items in a row that have the same key, together. */
export function runsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): { key: Key; items: Item[] }[] {
  const runs: { key: Key; items: Item[] }[] = [];
  for (const item of items) {
    const [key, last] = [keyOf(item), runs.at(-1)];
    if (last && last.key === key) last.items.push(item);
    else runs.push({ key, items: [item] });
  }
  return runs;
}

type Dateable = { readonly date?: string | undefined };
const timeOf = ({ date }: Dateable): number => (date ? Date.parse(date) : 0);

/** For sorting. What has no date comes last, in the order that it had. */
export const latestFirst = (a: Dateable, b: Dateable): number => timeOf(b) - timeOf(a);
