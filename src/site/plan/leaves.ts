import { beside } from "../addresses.ts";

/** One page of a list that grows. */
export interface Leaf<Item> {
  readonly address: string;
  /** The newest first. */
  readonly items: readonly Item[];
  readonly earlier?: string | undefined;
  readonly later?: string | undefined;
}

const ITEMS_A_LEAF = 40;

/**
 * Splits a list, given oldest first. The newest items are at `address`, which never holds less than a full leaf of a
 * long list. Earlier leaves are numbered from the oldest, so that they stay as they are when the list grows.
 */
export function leavesOf<Item>(items: readonly Item[], address: string): Leaf<Item>[] {
  const count = Math.max(1, Math.floor(items.length / ITEMS_A_LEAF));
  const addresses = Array.from({ length: count }, (_, leaf) =>
    leaf === count - 1 ? address : beside(address, `${leaf + 1}/index.html`),
  );
  return addresses.map((own, leaf) => ({
    address: own,
    items: items.slice(leaf * ITEMS_A_LEAF, own === address ? undefined : (leaf + 1) * ITEMS_A_LEAF).reverse(),
    earlier: addresses[leaf - 1],
    later: addresses[leaf + 1],
  }));
}
