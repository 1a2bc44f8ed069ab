import { type Zippable, zipSync } from "fflate";
import type { Chronicle } from "../chronicle/chronicle.ts";
import { RECORD } from "../chronicle/site.ts";
import { recordOf } from "./archive.ts";
import { battlesCsv, eventsCsv, standingsCsv } from "./csv.ts";
import { makeAll, type SiteFile, textFile } from "./site-file.ts";

const ALREADY_PACKED = /\.(?:webp|png|gif|jpe?g|woff2?)$/;
const DATA = { [RECORD]: recordOf, "standings.csv": standingsCsv, "battles.csv": battlesCsv, "events.csv": eventsCsv };

/** The same files give the same bytes: they are sorted, and dated in local time, which is what a zip stores. */
export async function zipOf(folder: string, files: readonly SiteFile[]): Promise<Uint8Array> {
  const made = new Map<string, Uint8Array>();
  await makeAll(files, (address, bytes) => made.set(address, bytes));
  const entries: Zippable = {};
  for (const [address, bytes] of [...made].sort(([a], [b]) => (a < b ? -1 : 1))) {
    entries[`${folder}/${address}`] = [bytes, { level: ALREADY_PACKED.test(address) ? 0 : 6 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}

/** A sealed campaign's pages, with its record and its tables. */
export function offlineZipOf(chronicle: Chronicle, files: readonly SiteFile[]): Promise<Uint8Array> {
  const data = Object.entries(DATA).map(([name, write]) => textFile(name, undefined, () => write(chronicle)));
  return zipOf(chronicle.slug, [...data, ...files]);
}
