import type { MdastNode } from "satteri";
import { LIMITS } from "../limits.ts";
import { lineAt, printable } from "../lines.ts";
import { says } from "../messages/story.ts";
import { error, Unreadable } from "../problem.ts";
import type { Body, Prose } from "../secrets/comments.ts";

/** These stand in for signs that MDX must not see. Unicode reserves them for such work, so no text holds one. */
const [LESS_THAN, BRACE, LETTER_P] = ["\ufdd0", "\ufdd1", "\ufdd2"];
export const SPACE = "\ufdd5";

/** An escaped sign, or braces round numbers and quoted words, as in `roll={[3, 4]}`; or else any other brace. */
const BRACES = /(\\.|\{(?:[\d\s,[\]]|"[^"\\\n]*"|'[^'\\\n]*'){0,400}\})|\{/g;
const CODE = new RegExp(`${BRACE}|^(?:im|ex)${LETTER_P}ort\\s`);
const MARKS = /[*_~`[\]<>{}|@]|[-+][ \t]|\d[.)][ \t]|www\.|:\/\/|\n/g;

/** HTML and "a < b" stay text, and code never reaches the JavaScript parser, whose stack it could overflow. */
const masked = (text: string): string =>
  text
    .replace(/<(?!\/?(?:[A-Z][a-z]|Dés\b))/g, LESS_THAN)
    .replace(BRACES, (_, harmless: string | undefined) => harmless ?? BRACE)
    .replace(/^([ \t]*(?:im|ex))p(?=ort\b)/gm, `$1${LETTER_P}`);

export const restored = (text: string): string =>
  printable(text)
    .replaceAll(LESS_THAN, "<")
    .replaceAll(BRACE, "{")
    .replaceAll(LETTER_P, "p")
    .replaceAll(SPACE, " ")
    .replaceAll("\r\n", "\n")
    .normalize("NFC");

/** Refuses a run of parsed text, which starts at `offset`, if MDX would have taken part of it for code. */
export function refuseCode(text: string, prose: Prose, offset: number): void {
  const found = CODE.exec(text);
  if (!found) return;
  const at = found[0] === BRACE ? prose.text.indexOf("{", offset) : offset;
  throw new Unreadable(error(prose.positionAt(at), says.noCode()));
}

export function checkLength({ source, start }: Body): void {
  let count = 0;
  for (const { index } of source.text.slice(start).matchAll(MARKS)) {
    if (++count > LIMITS.marks) {
      throw new Unreadable(error({ source, offset: start + index }, says.tooManyMarks({ most: LIMITS.marks })));
    }
  }
}

/** Gives Sätteri, which only some hosts can load. */
export type StoryParser = () => Pick<typeof import("satteri"), "markdownToMdast" | "mdxToMdast">;

/** Parses, and never evaluates. */
export function parse(prose: Prose, isMdx: boolean, parser: StoryParser): MdastNode {
  const satteri = parser();
  const options = { features: { frontmatter: false } };
  if (!isMdx) return satteri.markdownToMdast(prose.text, options);
  const text = masked(prose.text);
  try {
    return satteri.mdxToMdast(text, options);
  } catch (thrown) {
    const line = Number(/^(\d+):/.exec((thrown as Error).message)?.[1] ?? 1);
    const offset = prose.text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const isCode = lineAt(text, offset).text.includes(BRACE);
    throw new Unreadable(error(prose.positionAt(offset), isCode ? says.noCode() : says.mdxSyntax()));
  }
}
