import type { Photo } from "../../chronicle/story.ts";
import { fold } from "../../language/fold.ts";
import { filled, list, mapping, shorthand } from "../fields/collections.ts";
import { type Read, read, refuse } from "../fields/field.ts";
import { flag, text } from "../fields/values.ts";
import { says as ofNotes } from "../messages/notes.ts";
import { says } from "../messages/story.ts";
import { glanceAt } from "../notes/note.ts";
import { attempt, type Problem, warning } from "../problem.ts";
import type { Slot } from "../slot.ts";
import { photoAt, type Scope } from "../story/scope.ts";
import { Spelling } from "../words/spelling.ts";
import type { Folder } from "./folder.ts";
import { isDocument, isStory, isWord, partsOf } from "./names.ts";
import { straysAmong } from "./strays.ts";

const photo = shorthand("file", mapping({ file: text }, { caption: text }), text);

export const reportKeys = mapping(
  {},
  { title: text, author: text, cover: photo, photos: list(photo), draft: filled(flag) },
);
export const pageKeys = mapping({}, { title: text, draft: filled(flag) });

export const photoOf = ({ slot, file, caption }: Read<typeof photo>, scope: Scope): Photo =>
  photoAt(slot, file, caption, scope);

/** `reports/`, in which a file is known by its name without the ending. */
export class Reports {
  readonly problems: Problem[] = [];
  readonly #folder: Folder;
  readonly #find: (name: string) => string | undefined;
  #surveyed: Map<string, string> | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
    this.#find = folder.lookups.noting("report", (name: string) => this.#files.get(fold(name)));
  }

  get #files(): Map<string, string> {
    this.#surveyed ??= attempt(this.problems, () => this.#survey()) ?? new Map();
    return this.#surveyed;
  }

  #survey(): Map<string, string> {
    const [folder, problems] = [this.#folder, this.problems];
    const subfolder = folder.find("reports") ?? "reports";
    const all = folder.list(subfolder).map((file) => `${subfolder}/${file}`);
    const nameOf = (file: string): string => fold(partsOf(file).name);
    const stories = new Map(all.filter(isStory).map((file) => [nameOf(file), file]));
    // A Word file is often kept beside the Markdown that was made of it.
    const files = all.filter((file) => isStory(file) || (isDocument(file) && !stories.has(nameOf(file))));
    for (const file of all.filter(isDocument)) {
      const story = stories.get(nameOf(file));
      if (story) problems.push(warning(folder.topOf(file), ofNotes.outranked({ file: partsOf(story).base })));
    }
    const strays = straysAmong(folder, files, "reports", (file) =>
      isWord(file) ? undefined : attempt([], () => glanceAt(folder.read(file))),
    );
    problems.push(...strays.values());
    return new Map(files.filter((file) => !strays.has(file)).map((file) => [nameOf(file), file]));
  }

  /** From the campaign's folder. */
  get files(): string[] {
    return [...this.#files.values()];
  }

  /** The file that a battle's `report` names. */
  named(slot: Slot): string {
    const name = read(text, slot);
    const found = this.#find(name.replace(/^reports\/|\.(?:mdx?|docx|txt)$/gi, ""));
    if (found) return found;
    const nearest = new Spelling(
      "",
      this.files.map((file) => partsOf(file).name),
    ).nearest(name);
    return refuse(slot, says.noReport({ name, hint: nearest ? says.nearestReport({ nearest }) : "" }));
  }

  unopened(opened: ReadonlySet<string>): Problem[] {
    return this.files
      .filter((file) => !opened.has(file))
      .map((file) => warning(this.#folder.topOf(file), says.unusedReport({ name: partsOf(file).name })));
  }
}
