import type { Story, StoryElement, StoryNode } from "../../core/chronicle/story.ts";

const INLINE = new Set(["em", "strong", "del", "code", "sup", "mark"]);

function wordsOf(node: StoryNode): string {
  if (typeof node === "string") return node;
  if (!("children" in node)) return "text" in node ? node.text : " ";
  const words = node.children.map(wordsOf).join("");
  return node.kind === "link" || INLINE.has(node.tag) ? words : `${words} `;
}

export const textOf = (story: Story): string => story.map(wordsOf).join("").replace(/\s+/g, " ").trim();

/** The opening paragraphs of a story, the last cut between two words. */
export function openingOf(story: Story, length: number): string[] {
  const paragraphs = story.filter((node) => typeof node !== "string" && "tag" in node && node.tag === "p");
  const text = paragraphs
    .map((node) => textOf([node]))
    .filter(Boolean)
    .join("\n");
  const kept = text.length <= length ? text : `${text.slice(0, length).replace(/[\s,;:.]+\S*$/, "")}…`;
  return kept ? kept.split("\n") : [];
}

export const teaserOf = (story: Story, length: number): string => openingOf(story, length).join(" ");

interface Part {
  /** The first part has none. */
  readonly heading?: StoryElement;
  readonly nodes: StoryNode[];
}

/** A story cut at each of its headings. */
export function headedPartsOf(story: Story): Part[] {
  const parts: Part[] = [{ nodes: [] }];
  for (const node of story) {
    if (typeof node !== "string" && "tag" in node && /^h\d$/.test(node.tag)) parts.push({ heading: node, nodes: [] });
    else parts.at(-1)?.nodes.push(node);
  }
  return parts;
}
