import { groupedBy } from "../../basics/collections.ts";
import { fold, slug } from "../../language/fold.ts";
import type { Phrase } from "../../language/phrase.ts";
import { says } from "../messages/files.ts";
import type { Glance } from "../notes/note.ts";
import { isMarkedPublic } from "../notes/privacy.ts";
import { error, type Problem } from "../problem.ts";
import { isMarkedAsCopy, type Likeness, mayBeCopy, namesWithin, sharesText, stemOf, wordsOf } from "./copies.ts";
import type { Folder } from "./folder.ts";
import { partsOf } from "./names.ts";

export type StoryKind = "pages" | "reports";

/** The page of `pages/` that is held back until the campaign ends. */
export const EPILOGUE = "epilogue";

const TITLE = /^tit[lr]e$/i;

/** Headings, queries and empty fields come from a template, and many notes have them in common. */
const isOwnLine = (line: string): boolean => /\p{L}/u.test(line) && !/^[>\s]*#|`|:[*\s]*$/.test(line);

function likenessOf(file: string, glance: Glance | undefined, kind: StoryKind): Likeness {
  const story = glance?.story ?? "";
  const title = glance?.properties.find(({ key }) => TITLE.test(key))?.values.join() || /^\s*# (.+)/.exec(story)?.[1];
  return {
    name: stemOf(file),
    title: title && !title.includes("`") ? slug(title) : undefined,
    lines: story
      .split("\n")
      .map((line) => line.trim())
      .filter(isOwnLine),
    isHeldBack: kind === "pages" && (glance?.isDraft ?? false),
  };
}

/** A line that is in more notes than this comes from a template too. */
const MOST_COPIES = 6;

function withoutBoilerplate(likenesses: ReadonlyMap<string, Likeness>): Map<string, Likeness> {
  const uses = groupedBy(
    [...likenesses.values()].flatMap(({ lines }) => [...new Set(lines)]),
    (line) => line,
  );
  const isRare = (line: string): boolean => (uses.get(line)?.length ?? 0) <= MOST_COPIES;
  return new Map(Array.from(likenesses, ([file, one]) => [file, { ...one, lines: one.lines.filter(isRare) }]));
}

export function isNearlyEpilogue(name: string): boolean {
  return slug(name) !== EPILOGUE && wordsOf(name).some((word) => /^\d*l?epilog(?:ue)?s?\d*$/.test(word));
}

/** The files that leave a doubt as to which is meant, drafts or not: copies, and two of a folder that go by one name. */
export function straysAmong(
  folder: Folder,
  files: readonly string[],
  kind: StoryKind,
  glanceAt: (file: string) => Glance | undefined,
): Map<string, Problem> {
  const firstBy = (name: (stem: string) => string): Map<string, string> =>
    new Map(files.toReversed().map((file) => [`${partsOf(file).dir}/${name(stemOf(file))}`, file]));
  const [byName, byAddress] = [firstBy(fold), firstBy((stem) => slug(stem) || stem)];
  let likenesses: Map<string, Likeness> | undefined;
  function likeness(file: string): Likeness {
    likenesses ??= withoutBoilerplate(new Map(files.map((each) => [each, likenessOf(each, glanceAt(each), kind)])));
    return likenesses.get(file) as Likeness;
  }
  const drafts = groupedBy(
    files.filter((file) => kind === "pages" && glanceAt(file)?.isDraft),
    (file) => fold(stemOf(file)),
  );

  /** A draft of the same name in another folder is a namesake, unless it reads the same. */
  function draftCopiedBy(file: string): string | undefined {
    const namesakes: readonly string[] = drafts.get(fold(stemOf(file))) ?? [];
    if (namesakes.length === 0 || namesakes.includes(file) || isMarkedPublic(glanceAt(file)?.properties ?? []))
      return undefined;
    return namesakes.find((draft) => sharesText(likeness(file), likeness(draft)));
  }

  function doubtOf(file: string): Phrase | undefined {
    const [name, { dir }] = [stemOf(file), partsOf(file)];
    const beside = (address: string): string | undefined => byAddress.get(`${dir}/${address}`);
    const twin = [byName.get(`${dir}/${fold(name)}`), beside(slug(name) || name)].find((other) => other !== file);
    if (twin) return says.sameName({ file: partsOf(twin).base });
    if (kind === "pages" && !dir.includes("/") && isNearlyEpilogue(name)) return says.nearlyEpilogue();
    for (const { within, added } of namesWithin(name)) {
      const original = beside(within);
      if (!original) continue;
      const isInSeries =
        /^\d+$/.test(added) &&
        !name.endsWith(")") &&
        ["1", "2"].every((number) => beside(`${within}-${number}`) ?? beside(`${within}-0${number}`));
      if (isMarkedAsCopy(file) || mayBeCopy(likeness(file), likeness(original), added, isInSeries))
        return says.copyOf({ file: partsOf(original).base, folder: kind });
    }
    const draft = draftCopiedBy(file);
    if (draft) return says.copyOfDraft({ file: draft });
    return isMarkedAsCopy(file) ? says.copy({ folder: kind }) : undefined;
  }

  return new Map(
    files.flatMap((file) => {
      const doubt = doubtOf(file);
      return doubt ? [[file, error(folder.topOf(file), doubt)]] : [];
    }),
  );
}
