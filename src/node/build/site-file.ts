import { setImmediate } from "node:timers/promises";

/** The cards of several turns, since those of one wait for its board; and few enough to bound the photos in memory. */
const AT_ONCE = 18;

/** A file of the site, not yet made. */
export interface SiteFile {
  /** From the site's root, with forward slashes. */
  readonly address: string;
  /** Plain data: all that its bytes depend on, besides our own code. It may hold secrets. */
  readonly recipe: unknown;
  /** The GM's file that it is a copy of. */
  readonly copyOf?: string;
  /** Made mostly on sharp's threads, which leaves this one free for pages. */
  readonly isPicture?: boolean;
  make(): Promise<Uint8Array>;
  /** The same bytes piece by piece, for a file that may be too large to hold. */
  stream?(): AsyncIterable<Uint8Array>;
}

export function textFile(address: string, recipe: unknown, write: () => string | Promise<string>): SiteFile {
  return { address, recipe, make: async () => Buffer.from(await write()) };
}

/** Makes each file and hands it over, pictures alongside pages so that two cores have work. A failure leaves nothing running. */
export async function makeAll(
  files: readonly SiteFile[],
  take: (address: string, bytes: Uint8Array) => void,
): Promise<void> {
  const failures: unknown[] = [];
  const lane = async (queue: Iterable<SiteFile>): Promise<void> => {
    for (const { address, make } of queue) {
      if (failures.length > 0) return;
      await make()
        .then((bytes) => take(address, bytes))
        .catch((error: unknown) => failures.push(error));
      await setImmediate();
    }
  };
  const pictures = files.filter((file) => file.isPicture).values();
  const others = files.filter((file) => !file.isPicture);
  await Promise.all([...Array.from({ length: AT_ONCE }, () => lane(pictures)), lane(others)]);
  if (failures.length > 0) throw failures[0];
}
