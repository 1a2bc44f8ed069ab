import type { Volume } from "../../core/chronicle/site.ts";
import { caseless } from "../../core/language/fold.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { foldersOf, isSiteAddress } from "../files/paths.ts";
import { says } from "./messages/addresses.ts";
import type { SiteFile } from "./site-file.ts";

type Claim = Pick<SiteFile, "address" | "copyOf">;

/** Refuses two files at one address, or a file where another needs a folder, naming what the GM can rename. */
export function checkAddresses(files: readonly Claim[], volumes: readonly Volume[]): void {
  const taken = new Map<string, Claim>();
  const clash = (one: Claim, other: Claim): never => {
    const campaign = volumes.findLast(({ chronicle }) =>
      caseless(one.address).startsWith(`${caseless(chronicle.slug)}/`),
    );
    throw new Refusal(says.clash({ address: `/${one.address}` }), one.copyOf ?? other.copyOf ?? campaign?.folder);
  };
  for (const file of files) {
    if (!isSiteAddress(file.address)) throw new Refusal(says.oddName(), file.address);
    const address = caseless(file.address);
    const twin = taken.get(address);
    if (twin) clash(file, twin);
    taken.set(address, file);
  }
  for (const [address, file] of taken) {
    for (const folder of foldersOf(address)) {
      const blocker = taken.get(folder);
      if (blocker) clash(blocker, file);
    }
  }
}
