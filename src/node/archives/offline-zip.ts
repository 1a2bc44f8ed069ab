import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { RECORD } from "../../core/chronicle/site.ts";
import { type SiteFile, textFile } from "../build/site-file.ts";
import { battlesCsv, eventsCsv, standingsCsv } from "../exports/csv.ts";
import { zipOf } from "../files/zip.ts";
import { recordOf } from "./archive.ts";

const DATA = { [RECORD]: recordOf, "standings.csv": standingsCsv, "battles.csv": battlesCsv, "events.csv": eventsCsv };

/** A sealed campaign's pages, with its record and its tables. */
export function offlineZipOf(chronicle: Chronicle, files: readonly SiteFile[]): AsyncIterable<Uint8Array> {
  const data = Object.entries(DATA).map(([name, write]) => textFile(name, undefined, () => write(chronicle)));
  return zipOf(chronicle.slug, [...data, ...files]);
}
