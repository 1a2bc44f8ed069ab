import type { Photo } from "../chronicle/story.ts";
import { fold } from "../language/fold.ts";
import type { Language } from "../language/phrase.ts";
import type { Body } from "./comments.ts";
import { type Read, read, refuse } from "./field.ts";
import { isStory, partsOf } from "./file-names.ts";
import type { Folder } from "./folder.ts";
import { looksLikeDraft, readDocument } from "./front-matter.ts";
import { says } from "./messages/story.ts";
import { type Problem, warning } from "./problem.ts";
import { filled, list, type MappingField, mapping, shorthand } from "./shapes.ts";
import { Slot } from "./slot.ts";
import { Spelling } from "./spelling.ts";
import { photoAt, type Scope } from "./story/scope.ts";
import { type StoryKind, straysAmong } from "./strays.ts";
import { flag, text } from "./values.ts";

const photo = shorthand("file", mapping({ file: text }, { caption: text }), text);

export const reportKeys = mapping(
  {},
  { title: text, author: text, cover: photo, photos: list(photo), draft: filled(flag) },
);
export const pageKeys = mapping({}, { title: text, draft: filled(flag) });

export const photoOf = ({ slot, file, caption }: Read<typeof photo>, scope: Scope): Photo =>
  photoAt(slot, file, caption, scope);

/** A folder of stories, `reports/` or `pages/`, in which a file is known by its name without the ending. */
export class StoryFolder {
  readonly #folder: Folder;
  readonly #language: Language;
  readonly #files = new Map<string, string>();

  constructor(folder: Folder, name: StoryKind, language: Language, problems: Problem[]) {
    this.#folder = folder;
    this.#language = language;
    const subfolder = folder.find(name) ?? name;
    const files = folder
      .list(subfolder)
      .filter(isStory)
      .map((file) => `${subfolder}/${file}`);
    const strays = straysAmong(folder, files, name);
    problems.push(...strays.values());
    for (const file of files) if (!strays.has(file)) this.#files.set(fold(partsOf(file).name), file);
  }

  /** From the campaign's folder. */
  get files(): string[] {
    return [...this.#files.values()];
  }

  /** The file that a battle's `report` names. */
  named(slot: Slot): string {
    const name = read(text, slot);
    const found = this.#files.get(fold(name.replace(/^reports\/|\.mdx?$/gi, "")));
    if (found) return found;
    const nearest = new Spelling(
      "",
      this.files.map((file) => partsOf(file).name),
    ).nearest(name);
    return refuse(slot, says.noReport({ name, hint: nearest ? says.nearestReport({ nearest }) : "" }));
  }

  /** A file's keys and story; nothing for a draft that is not wanted, whatever is wrong with it. */
  open<Keys extends { readonly draft?: boolean }>(
    file: string,
    schema: MappingField<Keys>,
    withDrafts: boolean,
  ): { keys: Keys; body: Body | undefined } | undefined {
    const source = this.#folder.read(file);
    if (!withDrafts && looksLikeDraft(source)) return undefined;
    const { node, body } = readDocument(source, schema.keys);
    const keys = read(schema, Slot.root(node, this.#language));
    return keys.draft && !withDrafts ? undefined : { keys, body };
  }

  unopened(opened: ReadonlySet<string>): Problem[] {
    return this.files
      .filter((file) => !opened.has(file))
      .map((file) => warning(this.#folder.topOf(file), says.unusedReport({ name: partsOf(file).name })));
  }
}
