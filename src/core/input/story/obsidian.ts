import type { MdastNode } from "satteri";
import type { StoryElement, StoryNode, Tone } from "../../chronicle/story.ts";
import { slug } from "../../language/fold.ts";
import { isPrivateLabel } from "../notes/privacy.ts";
import { blockAnchor } from "./links.ts";
import { element, isBlank, isElement, paragraphs } from "./nodes.ts";

/** What Obsidian and Google Docs add to Markdown, read from nodes that are already ours. */

const CALLOUT = /^\s*\[!([^\]\n]+)\][+-]?[ \t]*/;
const TONES: readonly [RegExp, Tone][] = [
  [/^(?:warning|caution|attention|danger|error|failure|fail|missing|bug|important)$/, "warning"],
  [/^(?:quote|cite|recite|readaloud|read-aloud)$/, "quote"],
];

function kindOf(node: MdastNode): string | undefined {
  if (node.type === "code") return /^ad-(.+)/.exec(node.lang ?? "")?.[1];
  const [first] = node.type === "blockquote" ? node.children : [];
  const [text] = first && "children" in first ? first.children : [];
  return text?.type === "text" ? CALLOUT.exec(text.value)?.[1] : undefined;
}

const wordsIn = (node: MdastNode): string =>
  "children" in node ? node.children.map(wordsIn).join("") : "value" in node ? node.value : "\n";

function titleOf(node: MdastNode): string {
  if (node.type === "code") return /^title: *(.*)/m.exec(node.value)?.[1] ?? "";
  const [first] = "children" in node ? node.children : [];
  return (first && wordsIn(first).replace(CALLOUT, "").split("\n")[0]) ?? "";
}

/** `> [!secret]`, `> [!gm]` or `> [!note] GM only` is a comment. */
export function isPrivateCallout(node: MdastNode): boolean {
  const kind = kindOf(node);
  return kind !== undefined && [...kind.split("|"), titleOf(node)].some(isPrivateLabel);
}

/** The blocks of a story, short of each heading that `isPrivate` and of all that stands under it. */
export function outsideSections(
  blocks: readonly MdastNode[],
  isPrivate: (title: string, heading: MdastNode) => boolean,
): MdastNode[] {
  let hiddenUnder = Number.POSITIVE_INFINITY;
  return blocks.filter((block) => {
    if (block.type === "heading" && block.depth <= hiddenUnder)
      hiddenUnder = isPrivate(wordsIn(block), block) ? block.depth : Number.POSITIVE_INFINITY;
    return hiddenUnder === Number.POSITIVE_INFINITY || /^(?:footnoteD|d)efinition$/.test(block.type);
  });
}

export function callout(kind: string, title: StoryNode[], body: StoryNode[]): StoryNode[] {
  const tone = TONES.find(([kinds]) => kinds.test(slug(kind.replace(/\|.*/, ""))))?.[1] ?? "note";
  const children = [...(title.every(isBlank) ? [] : [element("header", title)]), ...body];
  return children.length > 0 ? [{ ...element("aside", children), tone }] : [];
}

/** A quotation, or the callout that its first line makes of it. */
export function quotation(children: StoryNode[]): StoryNode[] {
  const [first, ...rest] = children;
  const [text, ...line] = isElement(first, /^(?:p|h2)$/) ? first.children : [];
  const [mark, kind] = (typeof text === "string" && CALLOUT.exec(text)) || [];
  if (!mark || !kind || typeof text !== "string") return children.length > 0 ? [element("blockquote", children)] : [];
  const nodes = [text.slice(mark.length), ...line].flatMap((node): StoryNode[] =>
    typeof node === "string" ? node.split(/(\n)/) : [node],
  );
  const end = nodes.findIndex((node) => node === "\n" || isElement(node, /^br$/));
  const title = (end < 0 ? nodes : nodes.slice(0, end)).filter((node) => node !== "");
  return callout(kind, title, [...(end < 0 ? [] : paragraphs(nodes.slice(end + 1))), ...rest]);
}

/** `==words==`, which may hold links and emphasis. `a == b` is none. */
export function highlighted(nodes: StoryNode[]): StoryNode[] {
  if (!nodes.some((node) => typeof node === "string" && node.includes("=="))) return nodes;
  const pieces = nodes.flatMap((node): StoryNode[] =>
    typeof node === "string" ? node.split(/(?<!=)(==)(?!=)/).filter(Boolean) : [node],
  );
  const touches = (node: StoryNode | undefined, space: RegExp): boolean =>
    typeof node === "string" ? !space.test(node) : node !== undefined;
  const done: StoryNode[] = [];
  let opening = -1;
  for (const [index, piece] of pieces.entries()) {
    if (piece === "==" && opening >= 0 && touches(pieces[index - 1], /\s$/)) {
      done.push(element("mark", done.splice(opening).slice(1)));
      opening = -1;
    } else {
      if (piece === "==" && touches(pieces[index + 1], /^[\s>]/)) opening = done.length;
      done.push(piece);
    }
  }
  return done;
}

const ANCHOR = /(?:(?:^|\s)\^([a-z\d-]+)|\{#([^{}\s]+)\})\s*$/i;

/** Takes a closing `^block-id` or `{#heading-id}` out of the words, and makes it the anchor. */
export function anchored(node: StoryElement): StoryElement {
  const last = node.children.at(-1);
  const found = typeof last === "string" ? ANCHOR.exec(last.slice(-300)) : null;
  if (!found || typeof last !== "string" || (found[2] && !/^h\d$/.test(node.tag))) return node;
  const words = last.slice(0, -found[0].length).trimEnd();
  const id = found[1] ? blockAnchor(found[1]) : slug(found[2] ?? "");
  return { ...node, ...(id && { id }), children: [...node.children.slice(0, -1), ...(words ? [words] : [])] };
}

/** An anchor on a line of its own belongs to the block above. */
export function withLoneAnchors(blocks: StoryNode[]): StoryNode[] {
  const kept: StoryNode[] = [];
  for (const block of blocks) {
    const above = kept.at(-1);
    if (!isElement(block, /^p$/) || !block.id || !isBlank(block)) kept.push(block);
    else if (isElement(above) && !/^h\d$/.test(above.tag)) kept[kept.length - 1] = { ...above, id: block.id };
  }
  return kept;
}

/** Dataview's and Meta Bind's, which only Obsidian can answer. */
export const isQuery = (code: string): boolean =>
  /^(?:\$=|=\s*(?:this\.|\[\[|\w+\(.*this\.)|(?:INPUT|VIEW|BUTTON)\[)/.test(code);

export const asksForName = (code: string): boolean => /^=\s*this\.file\.(?:name|link)\s*$/.test(code);
