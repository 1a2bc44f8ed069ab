import type { StoryElement, StoryNode } from "../../core/chronicle/story.ts";
import { slug, unreserved } from "../../core/language/fold.ts";
import { typeset } from "../../core/language/grammar.ts";
import type { PageWriter } from "../page-writer.ts";
import type { Embeds } from "../plan/embeds.ts";
import { textOf } from "../records/stories.ts";
import { faces } from "./dice.ts";
import { html, type Markup } from "./markup.ts";
import { gallery, photo } from "./photos.ts";
import { standingsTable } from "./standings.ts";
import { scrolling } from "./tables.ts";
import { hexMention, playerLink } from "./words.ts";

/** An apostrophe inside a word, and the spaces of French punctuation. Quotation marks stay as they were typed. */
const TO_TYPESET = /(?<=\p{L})'(?=\p{L})| [:;!?»]|« /gu;

export const headingId = ({ id, children }: StoryElement): string => id ?? slug(textOf(children));

/** A link from the site's root becomes relative, like every other. */
function hrefOf(writer: PageWriter, href: string): string {
  if (!href.startsWith("/")) return href;
  const link = writer.root + href.slice(1).replace(/^[^?#.]*(?=$|[?#])/, unreserved);
  return writer.frame.offline ? link.replace(/^([^?#]*\/)(?=$|[?#])/, "$1index.html") : link;
}

function element(node: StoryElement, inside: readonly Markup[]): Markup {
  const { tag, start, tone } = node;
  if (tag === "hr" || tag === "br") return html`<${tag}>`;
  const id = /^h\d$/.test(tag) ? headingId(node) : node.id;
  const anchor = id && html` id="${id}"`;
  // A note may hold dozens, which as landmarks would drown the page's own.
  if (tag === "aside") return html`<div class="callout" role="note" data-tone="${tone}"${anchor}>${inside}</div>`;
  if (tag === "header") return html`<p class="callout-title">${inside}</p>`;
  const whole = html`<${tag}${anchor}${start !== undefined && html` start="${start}"`}>${inside}</${tag}>`;
  return tag === "table" || tag === "pre" ? scrolling(whole) : whole;
}

/** Any part of a story but a map, which is a component of its own. */
export function storyNode(writer: PageWriter, embeds: Embeds, node: StoryNode): Markup {
  if (typeof node === "string") return html`${node.replace(TO_TYPESET, (marks) => typeset(marks, writer.language))}`;
  if (node.kind === "element" && node.tag === "code")
    return html`<code>${node.children.filter((child) => typeof child === "string")}</code>`;
  const inside = "children" in node ? node.children.map((child) => storyNode(writer, embeds, child)) : [];
  switch (node.kind) {
    case "element":
      return element(node, inside);
    case "link":
      return html`<a href="${hrefOf(writer, node.href)}">${inside}</a>`;
    case "photo":
      return photo(writer, embeds, node.photo, "plate");
    case "gallery":
      return gallery(writer, embeds, node.photos);
    case "hex":
      return hexMention(node.at, node.text);
    case "player":
      return playerLink(writer, node.id, node.text);
    case "dice":
      return faces(node.faces, node.sides);
    case "standings":
      return standingsTable(writer, { number: node.turn, standings: embeds.standings[node.turn] ?? [] });
    case "map":
      return html``;
  }
}
