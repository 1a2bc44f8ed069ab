import type { Report } from "../../../core/chronicle/story.ts";
import { isYaml } from "../../../core/input/files/names.ts";
import { glanceAt } from "../../../core/input/notes/note.ts";
import { attempt, type Problem, type Source } from "../../../core/input/problem.ts";
import { refuseStrayKeys } from "../../../core/input/secrets/secrets.ts";
import { Slot } from "../../../core/input/slot.ts";
import { looksLikeDraft, split } from "../../../core/input/yaml/front-matter.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { readerOf } from "./story-file.ts";
import { type Subject, turnUpTo } from "./subject.ts";

/** A story as the site's build would read it. */
export interface Reading {
  readonly report: Report | undefined;
  readonly isDraft: boolean;
  /** Of this story alone, so none can quote a player's secret. */
  readonly problems: readonly Problem[];
}

/** Reads a story's file as it is saved, or as it would be with another text, beside photos that are yet to be written. */
export async function readingOf(
  desk: Desk,
  subject: Subject,
  file: string,
  text: string | undefined,
  photos: readonly Pick<Change, "file">[] = [],
): Promise<Reading> {
  const unwritten = [{ file, after: text }, ...photos.map((photo) => ({ file: photo.file, after: "" }))];
  const { campaign } = await (text === undefined ? desk.session() : desk.trying(unwritten));
  const turn = await turnUpTo(desk, "turn" in subject ? subject.turn : undefined);
  const [reader, path, thrown] = [readerOf(campaign), campaign.folder.pathOf(file), [] as Problem[]];
  const source = (): Source => campaign.folder.read(file);
  const reading = (report: Report | undefined, isDraft: boolean | undefined): Reading => ({
    report,
    isDraft: isDraft ?? false,
    problems: [...thrown, ...reader.problems].filter((problem) => problem.source.path === path),
  });
  if ("page" in subject) {
    const [page] = reader.pages(
      turn,
      reader.notes.filter((note) => note.file === file),
    );
    return reading(page && { title: page.title, story: page.story, photos: [] }, page?.draft);
  }
  if ("battle" in subject) {
    await campaign.host.prepare();
    const name = Slot.root(parseYaml({ path, text: JSON.stringify(file) }));
    return reading(
      reader.reports(turn, subject.battle, [name])[0],
      attempt([], () => glanceAt(source()).isDraft),
    );
  }
  const story = attempt(thrown, () => {
    const body = isYaml(file) ? undefined : split(source()).body;
    if (body) refuseStrayKeys(body, campaign.system.keys.orders.keys);
    return reader.story(turn, body, `turns/${subject.turn}`);
  });
  return reading(story && { story, photos: [] }, looksLikeDraft(source()));
}
