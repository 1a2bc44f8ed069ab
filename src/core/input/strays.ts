import { fold, slug } from "../language/fold.ts";
import type { Phrase } from "../language/phrase.ts";
import { isMarkedAsCopy, type Likeness, mayBeCopy, namesWithin, stemOf, wordsOf } from "./copies.ts";
import { partsOf } from "./file-names.ts";
import type { Folder } from "./folder.ts";
import { looksLikeDraft, split } from "./front-matter.ts";
import { says } from "./messages/files.ts";
import { attempt, error, type Problem } from "./problem.ts";

export type StoryKind = "pages" | "reports";

/** The page of `pages/` that is held back until the campaign ends. */
export const EPILOGUE = "epilogue";

const TITLE = /^(?:(?:title|titre)[^\S\n]*:|#+ )(.+)/im;

/** Judged without parsing, since a draft may be half written. A file that cannot be read says so when it is opened. */
function likenessOf(folder: Folder, file: string, kind: StoryKind): Likeness {
  const source = attempt([], () => folder.read(file)) ?? { path: file, text: "" };
  const story = source.text.slice(attempt([], () => split(source).body?.start));
  const title = TITLE.exec(source.text.trimStart())?.[1];
  return {
    name: stemOf(file),
    title: title && slug(title),
    lines: story.split("\n").map((line) => line.trim()),
    isHeldBack: kind === "pages" && looksLikeDraft(source),
  };
}

function isNearlyEpilogue(name: string): boolean {
  return slug(name) !== EPILOGUE && wordsOf(name).some((word) => /^\d*l?epilog(?:ue)?s?\d*$/.test(word));
}

/** The files that leave a doubt as to which is meant, drafts or not: copies, and two that go by one name. */
export function straysAmong(folder: Folder, files: readonly string[], kind: StoryKind): Map<string, Problem> {
  const firstBy = (name: (stem: string) => string): Map<string, string> =>
    new Map(files.toReversed().map((file) => [name(stemOf(file)), file]));
  const [byName, byAddress] = [firstBy(fold), firstBy(slug)];

  function doubtOf(file: string): Phrase | undefined {
    const name = stemOf(file);
    const twin = [byName.get(fold(name)), byAddress.get(slug(name))].find((other) => other !== file);
    if (twin) return says.sameName({ file: partsOf(twin).base });
    if (kind === "pages" && isNearlyEpilogue(name)) return says.nearlyEpilogue();
    for (const { within, added } of namesWithin(name)) {
      const original = byAddress.get(within);
      if (!original) continue;
      if (isMarkedAsCopy(file) || mayBeCopy(likenessOf(folder, file, kind), likenessOf(folder, original, kind), added))
        return says.copyOf({ file: partsOf(original).base, folder: kind });
    }
    return isMarkedAsCopy(file) ? says.copy({ folder: kind }) : undefined;
  }

  return new Map(
    files.flatMap((file) => {
      const doubt = doubtOf(file);
      return doubt ? [[file, error(folder.topOf(file), doubt)]] : [];
    }),
  );
}
