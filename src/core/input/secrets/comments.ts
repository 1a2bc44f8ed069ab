import { says } from "../messages/story.ts";
import { error, type Position, type Source, Unreadable } from "../problem.ts";

/** The story of a file: its text from `start` on. */
export interface Body {
  readonly source: Source;
  readonly start: number;
}

/** A text without its comments, which can still say where in the file each of its characters stood. */
export interface Prose {
  readonly text: string;
  positionAt(offset: number): Position;
}

/** Word processors join the dashes, French ones put a space before the "!", and their exports add backslashes. */
const SIGNS = {
  html: /\\?<\s?\\?!\s?\\?[-–—]/,
  htmlEnd: /(?:-\\?-|[–—])\\?>/,
  mdx: /\{\s*\/\*/,
  mdxEnd: /\*\/\s*\}/,
  obsidian: /%%/,
  /** `[//]: # (…)`, which Markdown itself hides only between blank lines. */
  line: /^\[[^\]\n]{1,20}\]: *(?:#|<>) +["'(].*/,
  /** Code for Obsidian's plugins, which its readers never see either. */
  plugin:
    /(?<fence>`{3,9}|~~~) ?(?:dataview|datacore|base\b|query|tasks|leaflet|zoommap|meta-bind|button|mermaid|calendarium|encounter|js-engine|folder-overview|table-of-contents|aat-)[\s\S]*?\k<fence>/,
  /** CriticMarkup's, which editors use for review, and Jekyll's. */
  remark: /\{>>(?:(?!\{>>)[\s\S])*?<<\}|\{%-? ?comment ?-?%\}(?:(?!\{%-? ?comment)[\s\S])*?endcomment ?-?%\}/,
  templater: /<%(?:[*_+-]|\s*(?:await )?tp\.)(?:(?!<%)[\s\S])*?%>/,
};
const CLOSINGS = { html: "-->", mdx: "*/}", obsidian: "%%" };
const ANY_SIGN = new RegExp(
  Object.entries(SIGNS)
    .map(([kind, { source }]) => `(?<${kind}>${source})`)
    .join("|"),
  "gm",
);

const LONGEST_TAIL = 2000;

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Sign extends Span {
  readonly kind: keyof typeof SIGNS;
}

function* signsIn(text: string): Generator<Sign, undefined> {
  for (const { 0: sign, index, groups = {} } of text.matchAll(ANY_SIGN)) {
    const kind = Object.keys(groups).find((name) => groups[name]) as Sign["kind"];
    yield { kind, start: index, end: index + sign.length };
  }
}

/** Takes signs up to the one that closes a comment, past any comments inside it. */
function closingOf(opening: keyof typeof CLOSINGS, signs: Iterator<Sign, undefined>): Sign | undefined {
  let depth = 1;
  for (let sign = signs.next().value; sign; sign = signs.next().value) {
    if (sign.kind === (opening === "obsidian" ? opening : `${opening}End`)) depth--;
    else if (sign.kind === opening) depth++;
    if (depth === 0) return sign;
  }
  return undefined;
}

const endsLine = (text: string, { end }: Span): boolean => /^[ \t."']*(?:[\r\n]|$)/.test(text.slice(end, end + 80));

/** An arrow in a comment ends it early, and leaves its real end behind. One between two words is only an arrow. */
function isLeftOver(text: string, closing: Sign, comment: Span): boolean {
  if (closing.kind === "mdxEnd" || endsLine(text, closing)) return true;
  const isNear = closing.start - comment.end < LONGEST_TAIL;
  return isNear && !endsLine(text, comment) && !/\n\s*\n/.test(text.slice(comment.end, closing.start));
}

/** `%%` both opens and closes, so a pair of them inside a block would turn the block inside out. */
const holdsPair = (text: string, opening: Sign, closing: Sign): boolean =>
  endsLine(text, opening) && /^.*\S.*%%/.test(text.slice(closing.end, closing.end + 400));

function commentsIn(text: string, positionAt: (offset: number) => Position): Span[] {
  const comments: Span[] = [];
  const signs = signsIn(text);
  let last: Span | undefined;
  for (const sign of signs) {
    const { kind, start } = sign;
    if (kind === "line" || kind === "plugin" || kind === "remark" || kind === "templater") comments.push(sign);
    else if (kind === "htmlEnd" || kind === "mdxEnd") {
      if (!last || !isLeftOver(text, sign, last)) continue;
      throw new Unreadable(error(positionAt(start), says.commentEndedEarly({ closing: text.slice(start, sign.end) })));
    } else {
      const closing = closingOf(kind, signs);
      if (!closing) throw new Unreadable(error(positionAt(start), says.commentOpen({ closing: CLOSINGS[kind] })));
      if (kind === "obsidian" && holdsPair(text, sign, closing))
        throw new Unreadable(error(positionAt(closing.start), says.commentInComment()));
      last = { start, end: closing.end };
      comments.push(last);
    }
  }
  return comments;
}

export const commentsOf = (source: Source): Span[] => commentsIn(source.text, (offset) => ({ source, offset }));

/** Comments go before any parser sees them: wherever they stand, even in code, the GM meant them to stay unseen. */
export function withoutComments({ source, start }: Body, end: number = source.text.length): Prose {
  const typed = source.text.slice(start, end);
  const comments = commentsIn(typed, (offset) => ({ source, offset: start + offset }));
  const pieces = comments.map((comment, index) => typed.slice(comments[index - 1]?.end ?? 0, comment.start));
  const positionAt = (offset: number): Position => ({
    source,
    offset: start + comments.reduce((at, cut) => (cut.start <= at ? at + cut.end - cut.start : at), offset),
  });
  return { text: pieces.join("") + typed.slice(comments.at(-1)?.end ?? 0), positionAt };
}
