import { basename } from "node:path";
import * as z from "zod";
import { oneLine } from "../../../core/edit/writing.ts";
import { partsOf } from "../../../core/input/files/names.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import { looksLikeDraft } from "../../../core/input/yaml/front-matter.ts";
import { slug } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says as changes } from "../messages/changes.ts";
import { says } from "../messages/stories.ts";
import { atTheDesk } from "../rewording.ts";
import type { WritingDesk } from "../writing-desk.ts";
import { ToldBattle } from "./battle.ts";
import type { Manuscript } from "./manuscript.ts";
import { readingOf } from "./reading.ts";
import { bytesAt, noteIn, pagesFolderOf, type StoryFile, storyFileOf } from "./story-file.ts";
import type { Subject } from "./subject.ts";

export const line = z.string().max(500).transform(oneLine);
export const prose = z.string().max(LIMITS.fileBytes);

/** What has been changed of a story. */
export const typing = z.strictObject({ prose, title: line, author: line, isDraft: z.boolean() }).partial();
export type Typing = z.infer<typeof typing>;

export function typingIn(manuscript: Manuscript): Required<Typing> {
  const textAt = (key: string): string => [manuscript.at(key)].find((value) => typeof value === "string") ?? "";
  const { prose, source } = manuscript;
  return { prose, title: textAt("title"), author: textAt("author"), isDraft: looksLikeDraft(source) };
}

export function typedInto(
  { file, manuscript: saved }: StoryFile,
  { prose, title, author, isDraft }: Typing,
): Pick<StoryFile, "file" | "manuscript"> {
  if (!saved) return { file, manuscript: undefined };
  const keys = { title, author, draft: isDraft === undefined ? undefined : isDraft ? "true" : "" };
  let manuscript = saved.withProse(prose ?? saved.prose);
  for (const [key, value] of Object.entries(keys))
    if (value !== undefined) manuscript = manuscript.with(key, value || undefined);
  return { file: `${partsOf(file).dir}/${basename(manuscript.source.path)}`, manuscript };
}

/** A story with an error would stop the whole campaign. It stays among what is unsaved, where nothing is lost. */
export async function refuseErrors(
  desk: Desk,
  subject: Subject,
  file: string,
  text: string,
  photos: readonly Change[] = [],
): Promise<void> {
  const error = (await readingOf(desk, subject, file, text, photos)).problems.find(
    ({ severity }) => severity === "error",
  );
  if (error) throw new Refusal(says.notSaved({ reason: atTheDesk(error.message) }));
}

/** `base` is the prose that the typing started from. */
export async function save(desk: WritingDesk, subject: Subject, typed: Typing, base: string): Promise<void> {
  const story = await storyFileOf(desk, subject);
  const isOutdated = typed.prose !== undefined && story.manuscript?.prose.trimStart() !== base.trimStart();
  if (isOutdated) throw new Refusal(changes.changedMeanwhile({ file: story.file }));
  const { file, manuscript } = typedInto(story, typed);
  if (!manuscript) return;
  const after = manuscript.source.text;
  await refuseErrors(desk, subject, file, after);
  const isMoved = file !== story.file;
  await desk.change(says.wrote({ name: story.name }), [
    { file, before: isMoved ? undefined : story.bytes, after },
    ...(isMoved ? [{ file: story.file, before: story.bytes, after: undefined }] : []),
    ...(story.bytes ? [] : story.firstChanges()),
  ]);
}

/** It starts as a draft, since it is empty. Gives its file. */
export async function startPage(desk: WritingDesk, title: string): Promise<string> {
  const { campaign } = await desk.session();
  const name = slug(title).slice(0, 80);
  if (!name) throw new Refusal(says.noName());
  const file = `${pagesFolderOf(campaign)}/${name}.md`;
  if (bytesAt(desk, file)) throw new Refusal(says.pageTaken());
  const after = noteIn(campaign, file).with("title", title).with("draft", "true").source.text;
  await refuseErrors(desk, { page: file }, file, after);
  await desk.change(says.wrote({ name: title }), [{ file, before: undefined, after }]);
  return file;
}

/** Its photos stay, since another story may show them; those that none shows are never published. */
export async function removeStory(desk: WritingDesk, subject: Subject): Promise<void> {
  const { file, name, bytes } = await storyFileOf(desk, subject);
  const unnaming = "battle" in subject ? [(await ToldBattle.at(desk, subject)).forgetting(subject.report)] : [];
  await desk.change(says.removed({ name }), [...unnaming, { file, before: bytes, after: undefined }]);
}
