import { type Zippable, zipSync } from "fflate";
import { inParallel, type SiteFile } from "./site-file.ts";

const ALREADY_PACKED = /\.(?:webp|png|gif|jpe?g|woff2?)$/;

/** The same files give the same bytes: they are sorted, and dated in local time, which is what a zip stores. */
export async function zipOf(folder: string, files: readonly SiteFile[]): Promise<Uint8Array> {
  const made = new Map<string, Uint8Array>();
  await inParallel(files, async (file) => void made.set(file.address, await file.make()));
  const entries: Zippable = {};
  for (const [address, bytes] of [...made].sort(([a], [b]) => (a < b ? -1 : 1))) {
    entries[`${folder}/${address}`] = [bytes, { level: ALREADY_PACKED.test(address) ? 0 : 6 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}
