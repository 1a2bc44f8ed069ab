import { lineAt } from "../input/lines.ts";
import type { List, Mapping } from "../input/yaml/node.ts";
import { afterColon, columnOf, endOf, type Insertion, lastLineEnd } from "./extents.ts";

/** Taking an item or a key out of its list or mapping, and putting it elsewhere in it. */

interface Span {
  readonly at: number;
  readonly until: number;
}

function dashesOf(list: List): number[] {
  const { source, start } = list;
  const dash = new RegExp(`\\n {${columnOf(source.text, start)}}-(?!\\S)`, "g");
  const later = source.text.slice(start, lastLineEnd(list)).matchAll(dash);
  return [start, ...Array.from(later, (found) => start + found.index + found[0].length - 1)];
}

/** In a block, each runs to the end of its last line, and so takes in its comment. */
function spansOf(node: List | Mapping): Span[] {
  const dashes = node.kind === "list" && !node.isFlow ? dashesOf(node) : [];
  const spans =
    node.kind === "list"
      ? node.items.map((item, index) => ({ at: dashes[index] ?? item.start, until: endOf(item) }))
      : Array.from(node.entries.values(), ({ key, value }) => ({
          at: key.start,
          until: Math.max(endOf(value), afterColon(node.source.text, key.end)),
        }));
  if (node.isFlow) return spans;
  return spans.map(({ at, until }) => ({ at, until: lastLineEnd({ ...node, start: at, end: until }) }));
}

const cut = (at: number, until: number): Insertion => ({ at, text: "", until });

/** The comma that follows an item in brackets, past any comment. */
function commaAfter(text: string, { until }: Span): Insertion[] {
  const [found, gap = ""] = /^((?:\s|#.*$)*), */m.exec(text.slice(until)) ?? [];
  const follows = found !== undefined && text.startsWith(found, until);
  return follows ? [cut(until + gap.length, until + found.length)] : [];
}

export function removal(node: List | Mapping, index: number): Insertion[] {
  const { text } = node.source;
  const spans = spansOf(node);
  const [before, span, after] = [spans[index - 1], spans[index] as Span, spans[index + 1]];
  const isBare = (from: number, to: number): boolean => /^[\s,]*$/.test(text.slice(from, to));
  const line = lineAt(text, span.at);
  if (!node.isFlow && isBare(line.start, span.at))
    return [cut(line.start, text.indexOf("\n", span.until) + 1 || text.length)];
  if (after && isBare(span.until, after.at)) return [cut(span.at, after.at)];
  if (before && isBare(before.until, span.at)) return [cut(before.until, span.until)];
  return [cut(span.at, span.until), ...(node.isFlow ? commaAfter(text, span) : [])];
}

/** The comments just above an item, in line with it, are about it. */
function withHeading(text: string, { at, until }: Span): Span {
  const above = lineAt(text, lineAt(text, at).start - 1);
  const column = columnOf(text, at);
  const isHeading = above.start + column < at && above.text.startsWith(`${" ".repeat(column)}#`);
  return isHeading ? withHeading(text, { at: above.start + column, until }) : { at, until };
}

/** `order` gives the former index of each. */
export function reordering(node: List | Mapping, order: readonly number[]): Insertion[] {
  const { text } = node.source;
  const spans = spansOf(node).map((span) => (node.isFlow ? span : withHeading(text, span)));
  const texts = spans.map(({ at, until }) => text.slice(at, until));
  return spans.map((span, index) => ({ ...span, text: texts[order[index] as number] as string }));
}
