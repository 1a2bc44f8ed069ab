import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../core/language/refusal.ts";
import { lockOf } from "../files/lock.ts";
import { entryAt, isInside, realPathOf } from "../files/paths.ts";
import { type ChangedFile, listOf, lossesOf } from "./losses.ts";
import { digest } from "./memory/digest.ts";
import { says } from "./messages/losses.ts";
import { LIST, type Output } from "./output.ts";
import type { Site } from "./plan.ts";
import type { SiteFile } from "./site-file.ts";

/** What a build is about to do to a folder. */
interface Replacement {
  readonly output: Output;
  /** The files that a build left there, and whether the cache knows them all for this site's. */
  readonly there: readonly string[];
  readonly isRecognised: boolean;
  readonly files: readonly SiteFile[];
  readonly staged: ReadonlyMap<string, string>;
}

/** This machine's note of who built there last. It outlives a site's cache, and is never published. */
const noteOf = ({ folder }: Output): string => `${lockOf(folder)}.last`;
const markOf = (root: string, output: Output): string => digest([realPathOf(root), output.stampAt(LIST)]);

const isDist = (root: string, { folder }: Output): boolean => folder === join(realPathOf(root), "dist");

export function noteLastBuilder(root: string, output: Output): void {
  if (!isDist(root, output)) writeFileSync(noteOf(output), markOf(root, output));
}

/** Refuses to erase, from a folder that was chosen with `--out`, what other sources put there. */
export async function refuseToErase(
  site: Site,
  { output, there, isRecognised, files, staged }: Replacement,
): Promise<void> {
  if (isDist(site.root, output)) return;
  const isNoted = entryAt(noteOf(output)) && readFileSync(noteOf(output), "utf8") === markOf(site.root, output);
  if ((isRecognised || isNoted) && site.volumes.length > 0) return;
  const addresses = there.filter((address) => output.stampAt(address));
  const changeTo = (address: string): ChangedFile[] => {
    const path = staged.get(address);
    return path ? [{ address, was: readFileSync(join(output.folder, address)), now: readFileSync(path) }] : [];
  };
  // A folder among the sources travels with them, from one machine to the next.
  const isOwn = isInside(realPathOf(site.root), output.folder);
  const losses = await lossesOf({ addresses, isOwn, changesTo: async (some) => some.flatMap(changeTo) }, site, files);
  if (losses.length > 0) throw new Refusal(says.fromFolder({ losses: listOf(losses) }), output.folder);
}
