import type { StoryNode } from "../../chronicle/story.ts";
import { says } from "../messages/notes.ts";
import { error, type Position, Unreadable, warning } from "../problem.ts";
import { element } from "./nodes.ts";
import type { References } from "./references.ts";

function attributeOf(tag: string, name: string): string | undefined {
  const found = new RegExp(`\\s${name}\\s*=\\s*(?:["“]([^"”]*)|'([^']*)|([^\\s>]+))`, "i").exec(tag);
  return found?.slice(1).join("").replaceAll("&amp;", "&");
}

/** The address of an embedded video shows nothing outside a frame, so the link goes to its own page. */
const watchable = (url: string): string =>
  url
    .replace(/^\/\//, "https://")
    .replace(
      /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]+).*/,
      "https://www.youtube.com/watch?v=$1",
    )
    .replace(/^https?:\/\/player\.vimeo\.com\/video\/(\d+)$/, "https://vimeo.com/$1");

const HIDES =
  /display\s*:\s*none|visibility\s*:\s*hidden|\shidden(?:=|\s|>)|class=["'][^"']*\b(?:secret|[gd]m-only)\b/i;

/** A line break, a picture, or a link to a video. Any other tag stays text. */
export function fromHtml(typed: string, position: Position, references: References): StoryNode[] {
  const tag = /\w+/.exec(typed)?.[0].toLowerCase() ?? "";
  const source = attributeOf(typed, "src");
  if (tag === "br") return [element("br")];
  if (!/^(?:img|iframe|input)$/.test(tag) && HIDES.test(typed))
    throw new Unreadable(error(position, says.hiddenHtml({ tag })));
  if (source && tag === "img") {
    const [caption, width] = [attributeOf(typed, "alt") ?? "", attributeOf(typed, "width") ?? ""];
    return HIDES.test(typed)
      ? []
      : references.picture(position, source, `${caption}|${width.replace(/px$|.*%$/, "")}`, { mayLack: true });
  }
  if (source && /^(?:iframe|video|audio|embed)$/.test(tag)) {
    const url = watchable(source);
    return references.link(position, url, [url]);
  }
  if (!typed.startsWith("</")) references.warnOnce(`<${tag}>`, warning(position, says.htmlAsText({ tag })));
  return [typed];
}
