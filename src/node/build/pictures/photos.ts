import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { clamped } from "../../../core/basics/numbers.ts";
import type { Memory } from "../../../core/chronicle/memory.ts";
import type { Size } from "../../../core/chronicle/pictures.ts";
import { photosOf } from "../../../core/chronicle/references.ts";
import type { Volume } from "../../../core/chronicle/site.ts";
import type { Picture } from "../../../core/chronicle/theme.ts";
import { isStory, isWord } from "../../../core/input/files/names.ts";
import { slug } from "../../../core/language/fold.ts";
import { inlinePicture } from "../../documents/inline-pictures.ts";
import { wordFileAt } from "../../documents/word-files.ts";
import { entryAt, type StampedFile, stampedFileIn } from "../../files/paths.ts";
import type { Cache } from "../memory/cache.ts";
import { hashOf } from "../memory/digest.ts";
import { sharedMeanwhile } from "../shared-meanwhile.ts";
import type { SiteFile } from "../site-file.ts";
import type { Original } from "./images.ts";

const WIDTHS = [480, 960, 1600];
/** A long screenshot is narrowed until it fits. */
const TALLEST = 8000;
const MOST_MEGABYTES = 100;
const LONGEST_NAME = 40;

interface Album {
  readonly pictures: Readonly<Record<string, Picture>>;
  readonly files: readonly SiteFile[];
}

interface Measured extends Size {
  readonly hash: string;
}

/** A picture that lies inside a Word file or a note. */
async function pictureIn(holder: StampedFile, name: string, file: string): Promise<Buffer | undefined> {
  if (!isWord(holder.path)) return inlinePicture(await readFile(holder.path), name);
  const picture = (await wordFileAt(holder)).pictures.get(name);
  if (!picture?.crop.some(Boolean)) return picture?.bytes;
  return (await import("./images.ts")).cropped({ bytes: picture.bytes, file }, picture.crop);
}

/** One of a campaign's photos, read only when it is needed. */
export function originalOf(folder: string, file: string): StampedFile & { read(): Promise<Original> } {
  const { dir, base } = posix.parse(file);
  // In an archive, `ford.docx` is a real folder.
  if ((isWord(dir) || isStory(dir)) && entryAt(join(folder, dir))?.isDirectory() === false) {
    const [holder, given] = [stampedFileIn(folder, dir, MOST_MEGABYTES), join(folder, dir)];
    const read = async (): Promise<Original> => ({
      bytes: (await pictureIn(holder, base, given)) ?? Buffer.of(),
      file: given,
    });
    return { path: join(holder.path, base), stamp: holder.stamp, read };
  }
  const source = stampedFileIn(folder, file, MOST_MEGABYTES);
  return { ...source, read: async () => ({ bytes: await readFile(source.path), file: join(folder, file) }) };
}

async function measured(original: Original): Promise<Uint8Array> {
  const { measure } = await import("./images.ts");
  return Buffer.from(JSON.stringify({ ...(await measure(original)), hash: hashOf(original.bytes) }));
}

export async function measuredOnce(folder: string, file: string, cache: Pick<Cache, "keeping">): Promise<Measured> {
  const { path, stamp, read } = originalOf(folder, file);
  const note = await cache.keeping(["measure", path, stamp], async () => measured(await read()))();
  return JSON.parse(new TextDecoder().decode(note));
}

/** Refuses what a build would, as far as the file's header shows it. */
export async function checkPhoto(folder: string, file: string): Promise<Size> {
  const original = await originalOf(folder, file).read();
  return (await import("./images.ts")).measure(original);
}

function widthsFor({ width, height }: Size): number[] {
  const widest = clamped(Math.floor((TALLEST * width) / height), 1, width);
  return [...new Set(WIDTHS.map((each) => Math.min(each, widest)))];
}

async function resizedOf(volume: Volume, file: string, cache: Cache): Promise<{ picture: Picture; files: SiteFile[] }> {
  const { read } = originalOf(volume.folder, file);
  const photo = await measuredOnce(volume.folder, file, cache);
  const name = slug(posix.parse(file).name).slice(0, LONGEST_NAME) || "photo";
  const sizes = widthsFor(photo).map((width) => ({
    address: `${volume.chronicle.slug}/photos/${name}-${photo.hash.slice(0, 10)}-${width}.webp`,
    width,
  }));
  const widest = Math.max(...sizes.map(({ width }) => width));
  const decoded = sharedMeanwhile(async () => (await import("./images.ts")).decodedAt(await read(), widest));
  const files = sizes.map(({ address, width }) => {
    const recipe = ["photo", photo.hash, width];
    const make = async (): Promise<Uint8Array> => (await decoded())(width);
    return { address, recipe, isPicture: true, make: cache.keeping(recipe, make) };
  });
  const height = Math.max(1, Math.round((photo.height * widest) / photo.width));
  return { picture: { width: widest, height, sizes }, files };
}

/** The photos that a campaign's pages show, and no others. */
export async function resizedPhotosOf(volume: Volume, cache: Cache, memory: Memory): Promise<Album> {
  const pictures = new Map<string, Picture>();
  // By address, because one photo kept in two folders is resized once.
  const resized = new Map<string, SiteFile>();
  for (const file of photosOf(volume.chronicle, memory)) {
    const { picture, files } = await resizedOf(volume, file, cache);
    pictures.set(file, picture);
    for (const copy of files) resized.set(copy.address, copy);
  }
  return { pictures: Object.fromEntries(pictures), files: [...resized.values()] };
}
