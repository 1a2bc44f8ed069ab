import { Readable } from "node:stream";
import { ZipFile } from "yazl";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { RECORD } from "../../core/chronicle/site.ts";
import { recordOf } from "../archives/archive.ts";
import { type SiteFile, textFile } from "../build/site-file.ts";
import { battlesCsv, eventsCsv, standingsCsv } from "../exports/csv.ts";

const ALREADY_PACKED = /\.(?:webp|png|gif|jpe?g|hei[cf]|avif|woff2?|zip|mp4|mov)$/i;
const DATA = { [RECORD]: recordOf, "standings.csv": standingsCsv, "battles.csv": battlesCsv, "events.csv": eventsCsv };

export type Entry = Pick<SiteFile, "address" | "make" | "stream">;

async function* bytesOf(entry: Entry): AsyncIterable<Uint8Array> {
  yield* entry.stream?.() ?? [await entry.make()];
}

/**
 * Each file is made only when its turn comes. The same files give the same bytes: they are sorted, and dated in local
 * time, which is what a zip stores.
 */
export function zipOf(folder: string, entries: readonly Entry[]): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  const dated = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };
  for (const entry of entries.toSorted((a, b) => (a.address < b.address ? -1 : 1))) {
    const options = { ...dated, compress: !ALREADY_PACKED.test(entry.address) };
    zip.addReadStreamLazy(`${folder}/${entry.address}`, options, (take) =>
      take(null, Readable.from(bytesOf(entry), { objectMode: false }).on("error", fail)),
    );
  }
  zip.end();
  return output;
}

/** A sealed campaign's pages, with its record and its tables. */
export function offlineZipOf(chronicle: Chronicle, files: readonly SiteFile[]): AsyncIterable<Uint8Array> {
  const data = Object.entries(DATA).map(([name, write]) => textFile(name, undefined, () => write(chronicle)));
  return zipOf(chronicle.slug, [...data, ...files]);
}
