import { setImmediate as breathe } from "node:timers/promises";

/** Enough to keep sharp's threads busy while pages are rendered, and few enough to bound the photos in memory. */
const AT_ONCE = 4;

/** A file of the site, not yet made. */
export interface SiteFile {
  /** From the site's root, with forward slashes. */
  readonly address: string;
  /** Plain data: all that its bytes depend on, besides our own code. It may hold secrets. */
  readonly recipe: unknown;
  /** The GM's file that it is a copy of. */
  readonly copyOf?: string;
  make(): Promise<Uint8Array>;
}

export function textFile(address: string, recipe: unknown, write: () => string | Promise<string>): SiteFile {
  return { address, recipe, make: async () => Buffer.from(await write()) };
}

/** Works through the items a few at a time. After a failure, nothing is left running. */
export async function inParallel<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const failures: unknown[] = [];
  const lane = async (): Promise<void> => {
    for (const item of queue) {
      if (failures.length > 0) return;
      await work(item).catch((error: unknown) => failures.push(error));
      await breathe();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  if (failures.length > 0) throw failures[0];
}
