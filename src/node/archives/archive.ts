import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { type Chronicle, chronicle as schema } from "../../core/chronicle/chronicle.ts";
import type { Dispatch } from "../../core/chronicle/dispatch.ts";
import { photosOf } from "../../core/chronicle/references.ts";
import { ARCHIVE, RECORD, type Volume } from "../../core/chronicle/site.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { digest } from "../build/memory/digest.ts";
import type { Shelf } from "../build/memory/shelf.ts";
import { originalOf } from "../build/pictures/photos.ts";
import { makeAll, type SiteFile } from "../build/site-file.ts";
import { entryAt, foldersOf, stampedFileIn } from "../files/paths.ts";
import { remove, renameTo } from "../files/replace.ts";
import { closed } from "./closed.ts";
import { says } from "./messages.ts";
import { withOwnPictures } from "./own-pictures.ts";

const UNFINISHED = ".archive-part";
const MOST_MEGABYTES = 400;
const LONGEST_LINE = 160;

/** Indented, but with each short value on one line: a hex or an event reads as a row. */
function layOut(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (typeof value !== "object" || value === null || line.length <= LONGEST_LINE) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${layOut(part, inner)}`);
  return `${isList ? "[" : "{"}\n${parts.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

export const recordOf = (chronicle: Chronicle): string => `${layOut(chronicle, "")}\n`;

const sealedRecordOf = (chronicle: Chronicle): string => recordOf(schema.parse(closed(chronicle)));

function parseRecord(text: string, file: string): Chronicle {
  try {
    const json = JSON.parse(text);
    if (json?.format > 1) throw new Refusal(says.newerRecord({ format: String(json.format) }), file);
    const { data, error } = schema.safeParse(json);
    if (data?.sealed && data.turns.every(({ number }, index) => number === index)) return closed(data);
    if (error) throw new Refusal(says.damagedRecord({ detail: error.issues[0]?.path.join(".") || RECORD }), file);
    throw new Refusal(says.damagedRecord({ detail: data.sealed ? "turns" : "sealed" }), file);
  } catch (error) {
    const isMalformed = error instanceof SyntaxError || error instanceof RangeError;
    throw isMalformed ? new Refusal(says.damagedRecord({ detail: error.message }), file) : error;
  }
}

type Records = { readonly turns: PublishedTurn[]; readonly dispatches: Dispatch[] };

/** A club gathers archives, and would otherwise read and check them all for every build and every save. */
function recordOnce(folder: string, shelf: Shelf | undefined): Chronicle {
  const { path, stamp } = stampedFileIn(folder, RECORD, MOST_MEGABYTES);
  const name = `archive-${digest(path)}`;
  const kept = shelf?.get<Chronicle, undefined, Records>(name);
  if (kept?.version === stamp) {
    const { turns, dispatches } = kept.records;
    return { ...kept.front, turns, sealed: { ...kept.front.sealed, dispatches } };
  }
  const chronicle = parseRecord(new TextDecoder().decode(readFileSync(path)), join(folder, RECORD));
  const { turns, sealed } = chronicle;
  const front = { ...chronicle, turns: [], sealed: { ...sealed, dispatches: [] } };
  shelf?.put(name, {
    version: stamp,
    front,
    back: undefined,
    records: { turns, dispatches: sealed?.dispatches ?? [] },
  });
  return chronicle;
}

/** A sealed campaign, from its record alone. Its address follows its folder's name, as any campaign's does. */
export function readArchive(campaign: string, slug: string, shelf?: Shelf): Volume {
  const folder = join(campaign, ARCHIVE);
  if (!entryAt(folder)?.isDirectory()) throw new Refusal(disk.notAFolder(), folder);
  return { chronicle: { ...recordOnce(folder, shelf), slug }, folder, post: [] };
}

const archived = (campaign: string, file: string): SiteFile => ({
  address: file,
  recipe: null,
  isPicture: true,
  make: async () =>
    (await import("../build/pictures/images.ts")).forTheArchive(await originalOf(campaign, file).read()),
});

/** All that an archive holds. */
async function contentsOf(campaign: string, open: Chronicle): Promise<{ record: string; pictures: SiteFile[] }> {
  const { chronicle, files } = await withOwnPictures(campaign, open);
  const photos = photosOf(chronicle).map((file) => archived(campaign, file));
  return { record: sealedRecordOf(chronicle), pictures: [...photos, ...files] };
}

/** Made aside and then renamed, so that a campaign is either sealed whole or not at all. */
export async function writeArchive(campaign: string, chronicle: Chronicle): Promise<void> {
  const [unfinished, archive] = [join(campaign, `${UNFINISHED}-${process.pid}`), join(campaign, ARCHIVE)];
  if (entryAt(archive)) throw new Refusal(says.archiveInTheWay(), archive);
  const write = (file: string, data: string | Uint8Array): void => {
    mkdirSync(dirname(join(unfinished, file)), { recursive: true });
    writeFileSync(join(unfinished, file), data);
  };
  await remove(unfinished);
  try {
    const { record, pictures } = await contentsOf(campaign, chronicle);
    await makeAll(pictures, write);
    write(RECORD, record);
    renameTo(unfinished, archive);
  } finally {
    await remove(unfinished);
  }
  // What killed runs left.
  for (const name of readdirSync(campaign)) if (name.startsWith(UNFINISHED)) await remove(join(campaign, name));
}

/** Whether sealing this chronicle again would give every byte of the folder, its pictures included. */
async function canBeMadeAgain(campaign: string, archive: string, chronicle: Chronicle): Promise<boolean> {
  const again = await contentsOf(campaign, chronicle);
  const own = new Set([RECORD, ...again.pictures.flatMap(({ address }) => [address, ...foldersOf(address)])]);
  const names = readdirSync(archive, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  const record = readFileSync(join(archive, RECORD), "utf8").replaceAll("\r\n", "\n");
  if (!names.every((name) => own.has(name)) || record !== again.record) return false;
  let isSame = true;
  const compare = (file: string, bytes: Uint8Array): void => {
    isSame &&= readFileSync(join(archive, file)).equals(bytes);
  };
  await makeAll(again.pictures, compare);
  return isSame;
}

/**
 * Unseals a campaign. Unless its sources give the same chronicle again, the archive may be the last copy of a history
 * or a photo: it is then only set aside, and its new folder is returned.
 */
export async function removeArchive(campaign: string, again: Chronicle | undefined): Promise<string | undefined> {
  const archive = join(campaign, ARCHIVE);
  let copy = 1;
  while (entryAt(`${archive}-undone-${copy}`)) copy++;
  const aside = `${archive}-undone-${copy}`;
  renameTo(archive, aside);
  // Whatever keeps a picture from being made again is a reason to keep it.
  if (!again || !(await canBeMadeAgain(campaign, aside, again).catch(() => false))) return aside;
  await remove(aside);
  return undefined;
}
