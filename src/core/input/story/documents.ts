import type { Story, StoryNode } from "../../chronicle/story.ts";
import { says } from "../messages/notes.ts";
import { type Problem, type Source, warning } from "../problem.ts";
import { commentsOf, withoutComments } from "../secrets/comments.ts";
import type { WordDocument } from "./host.ts";
import { element, isBlank, paragraphs } from "./nodes.ts";
import { restored } from "./parse.ts";
import { References } from "./references.ts";
import type { Scope } from "./scope.ts";

/** Reports that are not Markdown, in which no sign means anything. Comments are still dropped. */

const ADDRESS = /(https?:\/\/[^\s<>"«»]*[^\s<>"«».,;:!?)])/;
const ENDS_LINE = /^(?:p|h\d|li|br|td|th)$/;

/** A `.txt`: lines stay lines. */
export function plainStory(source: Source, scope: Scope, problems: Problem[]): Story {
  const references = new References(scope, problems);
  const linked = (line: string): StoryNode[] =>
    line
      .split(ADDRESS)
      .flatMap((words, index) => (index % 2 ? references.link({ source, offset: 0 }, words, [words]) : words || []));
  return restored(withoutComments({ source, start: 0 }).text)
    .split(/\n\s*\n|\n(?=\t)/)
    .flatMap((block) => paragraphs(block.split("\n").flatMap((line) => [element("br"), ...linked(line.trim())])));
}

/** A Word document's words, a paragraph a line, for the guards to read. */
export const textOfWord = (story: Story): string =>
  story
    .map((node) => {
      if (typeof node === "string") return node;
      const inside = "children" in node ? textOfWord(node.children) : "";
      return node.kind === "element" && ENDS_LINE.test(node.tag) ? `${inside}\n` : inside;
    })
    .join("");

/** `source` is the document's `textOfWord`. */
export function wordStory(word: WordDocument, source: Source, scope: Scope, problems: Problem[]): Story {
  const references = new References(scope, problems);
  const comments = commentsOf(source);
  let offset = 0;
  const isSeen = (at: number): boolean => !comments.some(({ start, end }) => start <= at && at < end);

  function copy(node: StoryNode): StoryNode[] {
    const start = offset;
    if (typeof node === "string") {
      offset += node.length;
      return [
        restored(
          comments.length > 0 ? node.replace(/./gs, (sign, at: number) => (isSeen(start + at) ? sign : "")) : node,
        ),
      ].filter(Boolean);
    }
    if (node.kind === "photo") {
      if (!isSeen(start) && !isSeen(start - 1)) return [];
      const file = `${scope.folder.fileOf(source)}/${node.photo.file}`;
      scope.photos.add(file);
      return [{ kind: "photo", photo: { file } }];
    }
    if (!("children" in node)) return [];
    const children = node.children.flatMap(copy);
    if (node.kind === "link") {
      const isWeb = /^(?:https?|mailto):/i.test(node.href) && !children.every(isBlank);
      return isWeb ? references.link({ source, offset: start }, node.href, children) : children;
    }
    if (ENDS_LINE.test(node.tag)) offset++;
    if (node.tag === "p") return paragraphs(children);
    return children.every(isBlank) && !/^(?:br|td|th)$/.test(node.tag)
      ? children.filter((child) => child === " ")
      : [{ ...node, children }];
  }

  if (word.hasLostDrawings) problems.push(warning({ source, offset: 0 }, says.wordDrawing()));
  return word.story.flatMap(copy);
}
