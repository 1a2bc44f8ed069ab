import type { Prose } from "../secrets/comments.ts";
import { SPACE } from "./parse.ts";

/** What Markdown's parser would misread is taken out before it looks, and a numbered mask stands in its place. */

const TAGS = `a abbr article aside audio b big blockquote body br center cite code col dd del details div dl dt em embed
  figcaption figure font form h[1-6] head hr html i iframe img input ins kbd li mark meta object ol p pre s script section
  small source span strike strong style sub summary sup svg table tbody td th thead tr u ul video`.split(/\s+/);
/** In either case, but not in both: `<Map>` is a component. */
const NAME = [...TAGS, ...TAGS.map((tag) => tag.toUpperCase())].join("|");
const WIKILINK = /(?<!\\)!?\[\[(?:[^[\]\n`]|\[[^[\]\n]*\])+\]\](?!\((?:https?:|#))/;
const PLAYER =
  /<(?<player>iframe|video|audio)\s?[^<>]*>(?:[^<]{0,300}(?:<(?:source|track)\s[^<>]*>[^<]{0,300}){0,9}<\/\k<player>>)?/;
const TAG = `(?<!\\\\|\\]\\(|\\]: )</?(?:${NAME})(?:\\s[^<>\`]{0,2000})?/?>`;
const MASKED = new RegExp(`${WIKILINK.source}|${PLAYER.source}|${TAG}|[\ufdd3\ufdd4]`, "g");
export const MASK = /\ufdd3(\d+)\ufdd4/g;

/** `![](my photo (2).jpg)`, where Markdown wants no space. */
const SPACED_FILE =
  /(?<=\]\()(?![<\s])(?:[^()\n"]|\([^()\n]*\)){1,300}?\.[a-z\d]{2,8}(?:#[^()\n"]*)?(?=(?: +"[^"\n]*")?\))/gi;

export interface Masked {
  readonly typed: string;
  /** In the prose that was masked. */
  readonly offset: number;
}

/** A prose with some of its words replaced, which can still say where in the file the others stood. */
function edited(prose: Prose, pattern: RegExp, replace: (typed: string, offset: number) => string): Prose {
  const shifts: { from: number; by: number }[] = [];
  let by = 0;
  const text = prose.text.replace(pattern, (typed: string, ...rest: unknown[]) => {
    const offset = rest.find((each) => typeof each === "number") ?? 0;
    const words = replace(typed, offset);
    by += typed.length - words.length;
    if (typed.length !== words.length) shifts.push({ from: offset + typed.length - by, by });
    return words;
  });
  return { text, positionAt: (at) => prose.positionAt(at + (shifts.findLast(({ from }) => from <= at)?.by ?? 0)) };
}

/** To anyone but a programmer, a tab opens a paragraph. Under an item of a list, or in fenced code, it is left alone. */
function untabbed(prose: Prose): Prose {
  if (!/^ {0,3}\t/m.test(prose.text)) return prose;
  let [isFenced, isInList] = [false, false];
  return edited(prose, /^.+/gm, (line) => {
    if (/^\s*(?:```|~~~)[^`]*$/.test(line)) isFenced = !isFenced;
    else if (/^ {0,3}(?:[-*+]\s|\d+[.)]\s|\[\^)/.test(line)) isInList = true;
    else if (/^\S/.test(line)) isInList = false;
    if (isFenced || isInList || !/^ {0,3}\t/.test(line)) return line;
    return /^\s+(?:[-*+]\s|\d+[.)]\s|\||```)/.test(line) ? line.replace(/^ {0,3}\t/, "") : `\n${line.trimStart()}`;
  });
}

/** Obsidian takes a lone `|` for a table's empty head. Markdown wants a cell for each column. */
const EMPTY_HEAD = /^([> ]{0,40})\|[| ]{0,40}(\r?\n[> ]{0,40}[-:| ]{3,400})$/gm;

const withTableHeads = (prose: Prose): Prose =>
  edited(prose, EMPTY_HEAD, (typed) => typed.replace(/\|[| ]*/, `|${" |".repeat(typed.match(/-+/g)?.length ?? 0)}`));

export function withMasks(typed: Prose): { prose: Prose; unmasked: Prose; masks: Masked[] } {
  const masks: Masked[] = [];
  const unmasked = withTableHeads(untabbed(typed));
  const prose = edited(unmasked, MASKED, (words, offset) =>
    words.length > 1 ? `\ufdd3${masks.push({ typed: words, offset }) - 1}\ufdd4` : "",
  );
  const text = prose.text.replace(SPACED_FILE, (file) => file.replaceAll(" ", SPACE));
  return { prose: { ...prose, text }, unmasked, masks };
}
