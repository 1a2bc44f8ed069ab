import { join } from "node:path";
import { isPicture, partsOf } from "../../../core/input/files/names.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { slug } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { hashOf } from "../../build/memory/digest.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/stories.ts";
import type { WritingDesk } from "../writing-desk.ts";
import type { Manuscript } from "./manuscript.ts";
import { bytesAt, storyFileOf } from "./story-file.ts";
import type { ReportSubject, Subject } from "./subject.ts";

/** Keeps photos as they were taken. Every phone has an IMG_0001, so each is named with its hash too. */
export async function keepingPhotos(desk: Desk, folder: string, photos: readonly File[]): Promise<Change[]> {
  const { forTheWeb } = await import("../../build/pictures/images.ts");
  const changes = new Map<string, Change>();
  for (const photo of photos) {
    if (!isPicture(photo.name)) throw new Refusal(says.unusable({ name: photo.name }));
    const bytes = Buffer.from(await photo.arrayBuffer());
    // One that was cut short on its way would stop the site's build, and its header would not show it.
    await forTheWeb({ bytes, file: join(desk.root, photo.name) }, 16);
    const { name, ext } = partsOf(photo.name);
    const file = `${folder}/${slug(name).slice(0, 40) || "photo"}-${hashOf(bytes).slice(0, 8)}${ext.toLowerCase()}`;
    changes.set(file, { file, before: bytesAt(desk, file), after: bytes });
  }
  return [...changes.values()];
}

export const namesOf = (photos: readonly Change[]): string[] => photos.map(({ file }) => partsOf(file).base);

const listedIn = (report: Manuscript): Plain[] => [report.at("photos") ?? []].flat();

const fileIn = (entry: Plain): Plain =>
  entry && typeof entry === "object" && "file" in entry ? (entry.file ?? null) : entry;

export function withPhotosListed(report: Manuscript, names: readonly string[]): Manuscript {
  const listed = listedIn(report);
  return report.with("photos", [...listed, ...names.filter((name) => !listed.map(fileIn).includes(name))]);
}

/** Puts photos beside a story, and gives the names by which its prose can show them. */
export async function addPhotos(desk: WritingDesk, subject: Subject, photos: readonly File[]): Promise<string[]> {
  const { file, name } = await storyFileOf(desk, subject);
  const changes = await keepingPhotos(desk, partsOf(file).dir, photos);
  await desk.change(says.addedPhotos({ count: changes.length, name }), changes);
  return namesOf(changes);
}

/** Gives one of a report's photos a caption, which may be empty; without one, it is taken out. */
export async function arrangePhoto(
  desk: WritingDesk,
  subject: ReportSubject,
  index: number,
  caption?: string,
): Promise<void> {
  const { file, name, bytes, manuscript } = await storyFileOf(desk, subject);
  const listed = manuscript ? listedIn(manuscript) : [];
  const entry = listed[index];
  if (!manuscript || !entry) throw new Refusal(says.gone());
  const captioned = caption ? { file: fileIn(entry), caption } : fileIn(entry);
  const photos = caption === undefined ? listed.toSpliced(index, 1) : listed.with(index, captioned);
  const after = manuscript.with("photos", photos.length > 0 ? photos : undefined).source.text;
  await desk.change(says.arranged({ name }), [{ file, before: bytes, after }]);
}
