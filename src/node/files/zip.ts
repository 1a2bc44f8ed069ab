import { posix } from "node:path";
import { Readable } from "node:stream";
import { ZipFile } from "yazl";

const ALREADY_PACKED = /\.(?:webp|png|gif|jpe?g|hei[cf]|avif|woff2?|zip|mp4|mov)$/i;

export interface ZipEntry {
  readonly address: string;
  make(): Promise<Uint8Array>;
  stream?(): AsyncIterable<Uint8Array>;
}

async function* bytesOf(entry: ZipEntry): AsyncIterable<Uint8Array> {
  yield* entry.stream?.() ?? [await entry.make()];
}

/**
 * Each file is made only when its turn comes. The same files give the same bytes: they are sorted, and dated in local
 * time, which is what a zip stores.
 */
export function zipOf(folder: string, entries: readonly ZipEntry[]): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  const dated = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };
  for (const entry of entries.toSorted((a, b) => (a.address < b.address ? -1 : 1))) {
    const options = { ...dated, compress: !ALREADY_PACKED.test(entry.address) };
    zip.addReadStreamLazy(posix.join(folder, entry.address), options, (take) =>
      take(null, Readable.from(bytesOf(entry), { objectMode: false }).on("error", fail)),
    );
  }
  zip.end();
  return output;
}
