import { groupedBy } from "../../basics/collections.ts";
import { caseless, fold, slug, takeAddress } from "../../language/fold.ts";
import type { Folder } from "../files/folder.ts";
import { isDocument, isStory, partsOf, resolved } from "../files/names.ts";
import { EPILOGUE, isNearlyEpilogue, straysAmong } from "../files/strays.ts";
import { says } from "../messages/notes.ts";
import { attempt, type Problem, warning } from "../problem.ts";
import { type Glance, glanceAt } from "./note.ts";
import { isMarkedPublic, isPrivateFolder, isPrivateName } from "./privacy.ts";
import { inOpenFolders, type Subfolders, subfoldersOf } from "./subfolders.ts";

/** A file of `pages/` that is a page, or would be if it were no draft. */
export interface Note {
  readonly file: string;
  /** Its address under `pages/`, with a slash after each folder. */
  readonly slug: string;
  readonly isDraft: boolean;
  readonly aliases: readonly string[];
}

const LONGEST_SEGMENT = 100;

/** A note is known with or without its ending; any other file, only with it. */
const nameOf = (path: string): string => caseless(path).replace(/\.(?:mdx?|markdown|docx|txt|ya?ml)$/, "");
const hasKey = ({ properties }: Glance, name: string): boolean => properties.some(({ key }) => fold(key) === name);
const isDrawing = (glance: Glance): boolean => hasKey(glance, "excalidrawplugin");

function sharedDepth(one: string, other: string): number {
  const parts = other.split("/");
  return one.split("/").findIndex((part, depth) => part !== parts[depth]);
}

/** The notes of `pages/`, and the finding of any of a campaign's files by the name that a note gives it. */
export class Library {
  readonly problems: Problem[] = [];
  /** As Obsidian finds it: beside the note, or else the nearest whose path ends so. Private folders are not searched. */
  readonly find: (name: string, from: string) => string | undefined;
  /** A draft's aliases lead nowhere. */
  readonly aliased: (name: string) => string | undefined;
  readonly noteAt: (file: string) => Note | undefined;
  readonly #folder: Folder;
  readonly #subfolders: Subfolders | undefined;
  #notes: Map<string, Note> | undefined;
  #byName: Map<string, string[]> | undefined;
  #byAlias: Map<string, string> | undefined;

  constructor(folder: Folder, subfolders: Subfolders | undefined) {
    this.#folder = folder;
    this.#subfolders = subfolders;
    this.find = folder.lookups.noting("named", (name: string, from: string) => this.#find(name, from));
    this.aliased = folder.lookups.noting("aliased", (name: string) => this.#aliased(name));
    this.noteAt = folder.lookups.noting("note", (file: string) => this.notes.get(file));
  }

  /** By file. */
  get notes(): ReadonlyMap<string, Note> {
    this.#notes ??= attempt(this.problems, () => this.#survey()) ?? new Map();
    return this.#notes;
  }

  #find(name: string, from: string): string | undefined {
    this.#byName ??= groupedBy(
      ["pages", "reports", "turns"].flatMap((top) => this.#filesOf(top)),
      (file) => nameOf(partsOf(file).base),
    );
    const namesakes = (this.#byName.get(nameOf(partsOf(name).base)) ?? []).toSorted(
      (a, b) => Number(isStory(b)) - Number(isStory(a)),
    );
    const beside = nameOf(resolved(partsOf(from).dir, name));
    const ending = `/${nameOf(name).replace(/^\/+/, "")}`;
    const isOpen = (file: string): boolean => this.notes.has(file) || !subfoldersOf(file).some(isPrivateFolder);
    return (
      namesakes.find((file) => nameOf(file) === beside) ??
      namesakes
        .filter((file) => `/${nameOf(file)}`.endsWith(ending) && isOpen(file))
        .sort(
          (a, b) => sharedDepth(b, from) - sharedDepth(a, from) || subfoldersOf(a).length - subfoldersOf(b).length,
        )[0]
    );
  }

  #aliased(name: string): string | undefined {
    this.#byAlias ??= new Map(
      [...this.notes.values()].flatMap(({ file, aliases, isDraft }) =>
        isDraft ? [] : aliases.map((alias) => [caseless(alias), file] as const),
      ),
    );
    return this.#byAlias.get(caseless(name));
  }

  #filesOf(top: string): readonly string[] {
    return this.#folder.filesUnder(this.#folder.find(top) ?? top);
  }

  #survey(): Map<string, Note> {
    const { problems } = this;
    const folder = this.#folder;
    const texts = this.#filesOf("pages").filter((file) => isStory(file) || isDocument(file));
    const glances = new Map<string, Glance>();
    for (const file of inOpenFolders(folder, texts, this.#subfolders, problems)) {
      const glance =
        isStory(file) && !/\.excalidraw\.md$/i.test(file) && attempt(problems, () => glanceAt(folder.read(file)));
      if (isDocument(file)) problems.push(warning(folder.topOf(file), says.notAPage()));
      else if (glance && !isDrawing(glance)) glances.set(file, glance);
    }
    const strays = straysAmong(folder, [...glances.keys()], "pages", (file) => glances.get(file));
    problems.push(...strays.values());
    const unsure = new Set([...this.#unsureAmong(glances), ...this.#privatelyNamed(glances)]);
    const taken = new Set<string>();
    const notes = [...glances].filter(([file]) => !strays.has(file));
    return new Map(
      notes.map(([file, { properties, isDraft }]) => {
        const aliases = properties.filter(({ key }) => /^alias(?:es)?$/i.test(key)).flatMap(({ values }) => values);
        return [file, { file, slug: addressOf(file, taken), isDraft: isDraft || unsure.has(file), aliases }];
      }),
    );
  }

  #privatelyNamed(glances: ReadonlyMap<string, Glance>): string[] {
    const files = [...glances]
      .filter(
        ([file, { isDraft, properties }]) =>
          isPrivateName(partsOf(file).name) && !isDraft && !isMarkedPublic(properties),
      )
      .map(([file]) => file);
    for (const file of files) this.problems.push(warning(this.#folder.topOf(file), says.privateName()));
    return files;
  }

  /** The notes of subfolders that wait for `publish: true`: an epilogue, and any that Digital Garden would not publish. */
  #unsureAmong(glances: ReadonlyMap<string, Glance>): Set<string> {
    const unmarked = [...glances]
      .filter(
        ([file, { isDraft, properties }]) => subfoldersOf(file).length > 0 && !isDraft && !isMarkedPublic(properties),
      )
      .map(([file]) => file);
    const [first] = unmarked;
    if (first && [...glances.values()].some((glance) => hasKey(glance, "dgpublish") && !glance.isDraft)) {
      this.problems.push(warning(this.#folder.topOf(first), says.notInGarden({ count: unmarked.length })));
      return new Set(unmarked);
    }
    const isEpilogue = (name: string): boolean => slug(name) === EPILOGUE || isNearlyEpilogue(name);
    const epilogues = unmarked.filter((file) => [...subfoldersOf(file), partsOf(file).name].some(isEpilogue));
    for (const file of epilogues) this.problems.push(warning(this.#folder.topOf(file), says.epilogueInSubfolder()));
    return new Set(epilogues);
  }
}

/** A note's address under `pages/`. A folder's name may be all signs, and two folders may be spelt alike. */
function addressOf(file: string, taken: Set<string>): string {
  const [folders, { name }] = [subfoldersOf(file), partsOf(file)];
  if (folders.length === 0) return slug(name);
  const stem = [...folders, name].map((part) => slug(part).slice(0, LONGEST_SEGMENT) || "x").join("/");
  return takeAddress(stem, taken);
}
