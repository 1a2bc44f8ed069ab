import { join } from "node:path";
import { isDocument, isStory, isWord, partsOf } from "../../../core/input/files/names.ts";
import { says as ofNotes } from "../../../core/input/messages/notes.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { sourceOf } from "../../files/disk.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/stories.ts";
import type { WritingDesk } from "../writing-desk.ts";
import { ToldBattle } from "./battle.ts";
import { fromChat } from "./chat-text.ts";
import type { Manuscript } from "./manuscript.ts";
import { keepingPhotos, namesOf, withPhotosListed } from "./photos.ts";
import { bytesAt, noteIn, storyFileOf } from "./story-file.ts";
import type { ReportSubject } from "./subject.ts";
import { refuseErrors } from "./writing.ts";

const bytesIn = async (file: File): Promise<Buffer> => Buffer.from(await file.arrayBuffer());

async function soundWord(desk: Desk, file: File): Promise<Buffer> {
  const [{ readWord }, bytes] = await Promise.all([import("../../documents/word.ts"), bytesIn(file)]);
  await readWord(bytes).catch(() => {
    throw new Refusal(ofNotes.unreadableWord(), join(desk.root, file.name));
  });
  return bytes;
}

function withChat(report: Manuscript, chat: string): Manuscript {
  const { prose, author } = fromChat(chat);
  const told = report.withProse(prose);
  return author && !told.at("author") ? told.with("author", author) : told;
}

/** The battle's first report that can be written in, starting with the one that is open. */
async function openReportOf(
  desk: Desk,
  subject: ReportSubject,
  { files }: ToldBattle,
): Promise<[string, Manuscript][]> {
  if (subject.report > files.length) return [];
  for (const report of [subject.report, ...Array.from(files.keys(), (index) => index + 1)]) {
    const { file, bytes, manuscript } = await storyFileOf(desk, { ...subject, report });
    if (bytes && manuscript) return [[file, manuscript]];
  }
  return [];
}

/**
 * Each document or chat becomes a report, unless it can give words to one that had only photos. Photos join the
 * report that came with them, or else the one that is open. Gives the number of the report to show.
 */
export async function drop(desk: WritingDesk, subject: ReportSubject, dropped: readonly File[]): Promise<number> {
  const [{ campaign }, battle] = [await desk.session(), await ToldBattle.at(desk, subject)];
  const documents = dropped.filter(({ name }) => isDocument(name) || isStory(name));
  const photos = await keepingPhotos(
    desk,
    battle.folder,
    dropped.filter((file) => !documents.includes(file)),
  );
  const notes = new Map(await openReportOf(desk, subject, battle));
  const [added, words]: [string[], Change[]] = [[], []];
  let [open] = notes.keys();
  const newFile = (ending: string): string => {
    const file = battle.newFile(ending, added);
    added.push(file);
    return file;
  };
  const noteAt = (file: string): Manuscript => notes.get(file) ?? noteIn(campaign, file);

  for (const document of documents) {
    if (isWord(document.name)) {
      words.push({ file: newFile(".docx"), before: undefined, after: await soundWord(desk, document) });
    } else if (isStory(document.name)) {
      open = newFile(partsOf(document.name).ext.toLowerCase());
      notes.set(open, noteIn(campaign, open, await bytesIn(document)));
    } else {
      open = open && noteAt(open).prose.trim() === "" ? open : newFile(".md");
      notes.set(open, withChat(noteAt(open), sourceOf(join(desk.root, document.name), await bytesIn(document)).text));
    }
  }
  if (photos.length > 0) {
    open ??= newFile(".md");
    notes.set(open, withPhotosListed(noteAt(open), namesOf(photos)));
  }

  const written = Array.from(notes, ([file, { source }]) => ({
    file,
    before: bytesAt(desk, file),
    after: source.text,
  }));
  for (const { file, after } of written) await refuseErrors(desk, subject, file, after, photos);
  const changes = [...photos, ...words, ...written, battle.naming(added)];
  await desk.change(says.dropped({ name: battle.title }), changes, "unplayed");
  return [...battle.files, ...added].indexOf(added[0] ?? open) + 1;
}
