import { comment, type Language } from "../../../kit.ts";

/** A text in one of its two languages, which it holds as `«English|français»`. */
export const pick = (text: string, language: Language): string =>
  text.replace(/«(.*?)\|(.*?)»/g, language === "en" ? "$1" : "$2");

/** The lines of a file of this folder, in one language, with each `$blank` filled and its comments wrapped. */
export function linesOf(yaml: string, language: Language, blanks: Readonly<Record<string, number>> = {}): string[] {
  const filled = pick(yaml, language).replace(/\$(\w+)/g, (_, blank: string) => `${blanks[blank]}`);
  return filled
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((line) => {
      const [, indent, remark] = /^( *)# (.*)/.exec(line) ?? [];
      return remark ? comment(remark).map((part) => indent + part) : [line];
    });
}
