import type { Story } from "../../chronicle/story.ts";
import { fold } from "../../language/fold.ts";
import { capitalised } from "../../language/grammar.ts";
import { partsOf } from "../files/names.ts";
import { isElement, wordsIn } from "../story/nodes.ts";
import { subfoldersOf } from "./subfolders.ts";

/** `old-mill` is "Old mill". A name with spaces was written to be read. */
export const readable = (name: string): string =>
  capitalised((name.includes(" ") ? name : name.replace(/[-_]+/g, " ")).normalize("NFC").trim() || name);

/**
 * A page that opens with a heading is called by it. In a vault the file's name is the title, and many notes open with
 * "Description": there, the heading must resemble the name.
 */
export function titled(story: Story, title: string | undefined, file: string): { title: string; story: Story } {
  const [first, ...rest] = story;
  const { name } = partsOf(file);
  const heading = isElement(first, /^h2$/) ? wordsIn(first.children).trim() : "";
  const isLike = fold(heading).includes(fold(name)) || fold(name).includes(fold(heading)) || !/[\p{Lu} ]/u.test(name);
  const isTitle = title ? fold(title) === fold(heading) : isLike || subfoldersOf(file).length === 0;
  return heading && isTitle ? { title: title ?? heading, story: rest } : { title: title ?? readable(name), story };
}
