import { posix } from "node:path";
import { ReadableStream as Pieces } from "node:stream/web";
import { Uint8ArrayReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core.js";

const ALREADY_PACKED = /\.(?:webp|png|gif|jpe?g|hei[cf]|avif|woff2?|zip|mp4|mov)$/i;

export interface ZipEntry {
  readonly address: string;
  /** Of a file that is streamed. Without it, the entry takes the Zip64 form, which fewer programs read. */
  readonly size?: number;
  make(): Promise<Uint8Array>;
  stream?(): AsyncIterable<Uint8Array>;
}

async function write(zip: ZipWriter<unknown>, folder: string, entries: readonly ZipEntry[]): Promise<void> {
  for (const entry of entries.toSorted((a, b) => (a.address < b.address ? -1 : 1))) {
    const bytes = entry.stream
      ? (Pieces.from(entry.stream()) as ReadableStream)
      : new Uint8ArrayReader(await entry.make());
    const level = ALREADY_PACKED.test(entry.address) ? 0 : 6;
    await zip.add(posix.join(folder, entry.address), bytes, { level, uncompressedSize: entry.size });
  }
  await zip.close();
}

/**
 * Each file is made only when its turn comes. The same files give the same bytes: they are sorted, dated in local
 * time, which is what a zip stores, and not compressed by Node's zlib, whose bytes change with its version.
 */
export function zipOf(folder: string, entries: readonly ZipEntry[]): AsyncIterable<Uint8Array> {
  let output: TransformStreamDefaultController;
  const { readable, writable } = new TransformStream({
    start(controller) {
      output = controller;
    },
  });
  const zip = new ZipWriter(writable, {
    lastModDate: new Date(2000, 0, 1, 12),
    extendedTimestamp: false,
    useCompressionStream: false,
    useWebWorkers: false,
  });
  write(zip, folder, entries).catch((error) => output.error(error));
  return readable;
}
