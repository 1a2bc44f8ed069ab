import { beside } from "../addresses.ts";

/** One page of a list that grows. */
export interface ListPage<Item> {
  readonly address: string;
  /** The newest first. */
  readonly items: readonly Item[];
  readonly earlier?: string | undefined;
  readonly later?: string | undefined;
}

const ITEMS_A_PAGE = 40;

/**
 * Splits a list, given oldest first. The newest items are at `address`, which never holds less than a full page of a
 * long list. Earlier pages are numbered from the oldest, so that they stay as they are when the list grows.
 */
export function paginated<Item>(items: readonly Item[], address: string): ListPage<Item>[] {
  const count = Math.max(1, Math.floor(items.length / ITEMS_A_PAGE));
  const addresses = Array.from({ length: count }, (_, index) =>
    index === count - 1 ? address : beside(address, `${index + 1}/index.html`),
  );
  return addresses.map((own, index) => ({
    address: own,
    items: items.slice(index * ITEMS_A_PAGE, own === address ? undefined : (index + 1) * ITEMS_A_PAGE).reverse(),
    earlier: addresses[index - 1],
    later: addresses[index + 1],
  }));
}
