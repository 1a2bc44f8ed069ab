import type { Story, StoryElement, StoryNode, Tag } from "../../chronicle/story.ts";
import { slug } from "../../language/fold.ts";

const BLOCKS = new Set(["photo", "gallery", "map", "standings", "aside"]);

export const element = (tag: Tag, children: StoryNode[] = []): StoryElement => ({ kind: "element", tag, children });

/** The page's own title is its only `h1`. */
const HEADINGS: readonly Tag[] = ["h2", "h2", "h3"];

export const headingTag = (depth: number): Tag => HEADINGS[depth - 1] ?? "h4";

export const isElement = (node: StoryNode | undefined, tag = /./): node is StoryElement =>
  typeof node === "object" && node.kind === "element" && tag.test(node.tag);

export const isHeading = (node: StoryNode | undefined): node is StoryElement => isElement(node, /^h\d$/);

export function isBlank(node: StoryNode): boolean {
  if (typeof node === "string") return node.trim() === "";
  return node.kind === "element" && node.tag !== "hr" && node.children.every(isBlank);
}

export const wordsIn = (story: Story): string =>
  story
    .map((node) =>
      typeof node === "string" ? node : "children" in node ? wordsIn(node.children) : "text" in node ? node.text : "",
    )
    .join("");

export const elementsIn = (story: Story): StoryElement[] =>
  story.flatMap((node) => (isElement(node) ? [node, ...elementsIn(node.children)] : []));

/** What a link's `#` calls it. */
export const anchorOf = (node: StoryElement): string | undefined =>
  node.id ?? (/^h\d$/.test(node.tag) ? slug(wordsIn(node.children)) : undefined);

/** A paragraph is closed before a picture and opened again after it, since it cannot hold a figure. */
export function paragraphs(nodes: StoryNode[]): StoryNode[] {
  const blocks: StoryNode[] = [];
  let run: StoryNode[] = [];
  const close = (): void => {
    const isSeen = (node: StoryNode): boolean => !isBlank(node);
    const [first, last] = [run.findIndex(isSeen), run.findLastIndex(isSeen)];
    if (first >= 0) blocks.push(element("p", run.slice(first, last + 1)));
    run = [];
  };
  for (const node of nodes) {
    if (typeof node === "string" || !BLOCKS.has(node.kind === "element" ? node.tag : node.kind)) run.push(node);
    else {
      close();
      blocks.push(node);
    }
  }
  close();
  return blocks;
}

/** The block that has an anchor, or the heading that has it with all that stands under it. */
export function sectionOf(story: Story, anchor: string): Story | undefined {
  const found = elementsIn(story).find((node) => anchorOf(node) === anchor);
  const start = found ? story.indexOf(found) : -1;
  if (!found) return undefined;
  if (start < 0 || !/^h\d$/.test(found.tag)) return [found.tag === "li" ? element("ul", [found]) : found];
  const level = (node: StoryElement): number => depths.get(node) ?? 0;
  const end = story.findIndex((node, index) => index > start && isHeading(node) && level(node) <= level(found));
  return story.slice(start, end < 0 ? undefined : end);
}

/** How many `#` each heading had, which its tag does not tell. */
export const depths = new WeakMap<StoryElement, number>();
