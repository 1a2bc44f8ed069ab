import type { Story, StoryElement, StoryNode } from "../../../core/chronicle/story.ts";
import { isElement } from "../../../core/input/story/nodes.ts";
import type { Dialect } from "./dialects.ts";

/** Where a link leads from outside the site, if anywhere. */
type Resolve = (href: string) => string | undefined;

const BLOCKS = new Set(["p", "h2", "h3", "h4", "pre", "blockquote", "ul", "ol", "hr", "table", "aside", "header"]);

const isBlock = (node: StoryNode | undefined): boolean => isElement(node) && BLOCKS.has(node.tag);

/** A story for a forum. Photos, maps and standings stay on the site. */
export function storyText(story: Story, dialect: Dialect, resolve: Resolve): string {
  const all = (nodes: Story): string =>
    nodes
      .map((node, index) => (isBlock(node) || isBlock(nodes[index - 1]) ? `\n\n${one(node)}` : one(node)))
      .join("")
      .replace(/\n\s*\n/g, "\n\n");
  const parts = ({ children }: StoryElement): string[] =>
    children.filter((part) => isElement(part)).map((part) => one(part).trim());

  function element(node: StoryElement): string {
    const { tag, children, start = 1 } = node;
    if (tag === "ul" || tag === "ol") return dialect.list(parts(node), tag === "ol" ? start : undefined);
    if (tag === "table" || tag === "thead" || tag === "tbody") return parts(node).join(dialect.lineBreak);
    if (tag === "tr") return parts(node).join(" · ");
    if (tag === "br") return dialect.lineBreak;
    if (tag === "hr") return dialect.rule;
    const inner = all(children);
    if (tag === "em" || tag === "strong" || tag === "del") return dialect[tag](inner);
    if (tag === "header") return dialect.strong(inner);
    if (tag === "blockquote" || tag === "aside") return dialect.quote(inner.trim());
    return /^h\d$/.test(tag) ? dialect.heading(inner, 3) : inner;
  }

  function one(node: StoryNode): string {
    if (typeof node === "string") return dialect.text(node);
    if (node.kind === "element") return element(node);
    if (node.kind === "hex" || node.kind === "player") return dialect.text(node.text);
    if (node.kind === "dice") return dialect.text(`(${node.faces.join(", ")})`);
    if (node.kind !== "link") return "";
    const url = resolve(node.href);
    return url ? dialect.link(all(node.children), url) : all(node.children);
  }

  return all(story).trim();
}
