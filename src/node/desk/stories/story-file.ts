import type { Campaign } from "../../../core/engine/campaign.ts";
import { ProseReader } from "../../../core/engine/chronicler/stories.ts";
import { isDocument, partsOf } from "../../../core/input/files/names.ts";
import { reportKeys } from "../../../core/input/files/reports.ts";
import { EPILOGUE } from "../../../core/input/files/strays.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import { COMMON_KEYS } from "../../../core/input/messages/keys.ts";
import { glanceAt } from "../../../core/input/notes/note.ts";
import { readable } from "../../../core/input/notes/title.ts";
import { attempt } from "../../../core/input/problem.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { sourceOf } from "../../files/disk.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/stories.ts";
import { ToldBattle } from "./battle.ts";
import { Manuscript } from "./manuscript.ts";
import { type Subject, turnFileOf } from "./subject.ts";

/** Where a story is, or will be once it is saved. */
export interface StoryFile {
  /** From the campaign's folder. */
  readonly file: string;
  /** What it is called while it has no title. */
  readonly name: string;
  readonly bytes: Buffer | undefined;
  /** A Word file has none, nor has a note that is heavy with the pictures written into it. */
  readonly manuscript: Manuscript | undefined;
  /** What else must change when it is first saved. */
  firstChanges(): Change[];
}

export const readerOf = (campaign: Campaign): ProseReader =>
  new ProseReader(campaign, { withDrafts: true, isOnlyChecking: false });

export const pagesFolderOf = ({ folder }: Campaign): string => folder.find("pages") ?? "pages";

export const epilogueOf = (campaign: Campaign): string =>
  readerOf(campaign).notes.find(({ slug }) => slug === EPILOGUE)?.file ?? `${pagesFolderOf(campaign)}/${EPILOGUE}.md`;

export const bytesAt = ({ site: { sources }, campaign }: Desk, file: string): Buffer | undefined =>
  sources.read(`${sources.fileAt(campaign)}/${file}`);

/** A report or a page, whose keys are among a report's. */
export const noteIn = ({ folder, language }: Campaign, file: string, bytes: Uint8Array = Buffer.of()): Manuscript =>
  new Manuscript(sourceOf(folder.pathOf(file), bytes), Guide.to(reportKeys, COMMON_KEYS), language);

/** At a glance, since a vault has hundreds: its key, its opening heading, or its file's name. */
export function pageTitleOf(campaign: Campaign, file: string): string {
  const source = attempt([], () => campaign.folder.read(file));
  const title = source && attempt([], () => noteIn(campaign, file, Buffer.from(source.text)).at("title"));
  const heading = source && /^\s*# (.+)/.exec(glanceAt(source).story)?.[1]?.trim();
  return (typeof title === "string" && title) || heading || readable(partsOf(file).name);
}

export async function storyFileOf(desk: Desk, subject: Subject): Promise<StoryFile> {
  const session = await desk.session();
  const { campaign } = session;
  function note(file: string, name: string, firstChanges = (): Change[] => []): StoryFile {
    const bytes = bytesAt(desk, file);
    const isFixed = isDocument(file) || (bytes?.length ?? 0) > LIMITS.fileBytes;
    return { file, name, bytes, firstChanges, manuscript: isFixed ? undefined : noteIn(campaign, file, bytes) };
  }
  if ("page" in subject) {
    if (subject.page === epilogueOf(campaign)) return note(subject.page, desk.words(says.epilogue()));
    const found = readerOf(campaign).notes.find(({ file }) => file === subject.page);
    if (!found) throw new Refusal(says.gone());
    return note(found.file, pageTitleOf(campaign, found.file));
  }
  if ("battle" in subject) {
    const battle = await ToldBattle.at(desk, subject);
    const file = battle.files[subject.report - 1] ?? battle.newFile(".md");
    return note(file, battle.title, () => [battle.naming([file])]);
  }
  const { system, language, folder } = campaign;
  const file = turnFileOf(session, subject.turn);
  const source = folder.read(file);
  return {
    file,
    name: desk.words(says.turn({ number: subject.turn })),
    bytes: Buffer.from(source.text),
    manuscript: new Manuscript(source, Guide.to(system.keys.orders, system.glossary), language),
    firstChanges: () => [],
  };
}
