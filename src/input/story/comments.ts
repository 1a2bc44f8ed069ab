import type { Body } from "../front-matter.ts";
import { says } from "../messages/story.ts";
import { error, type Spot, Unreadable } from "../problem.ts";

/** A story without its comments, which can still say where in the file each of its characters stood. */
export interface Prose {
  readonly text: string;
  spotAt(offset: number): Spot;
}

/** Comments go before any parser sees them: wherever they stand, even in code, the GM meant them to stay unseen. */
export function withoutComments({ source, start }: Body): Prose {
  const cuts: { at: number; length: number }[] = [];
  // Word processors join the dashes, and French ones put a space before the "!".
  const opening = /<\s?!\s?[-–—]|\{\s*\/\*/g;
  let text = "";
  let kept = start;
  opening.lastIndex = start;
  for (let found = opening.exec(source.text); found; found = opening.exec(source.text)) {
    const isHtml = found[0].startsWith("<");
    const closing = isHtml ? /-->|[–—]>/g : /\*\/\s*\}/g;
    closing.lastIndex = opening.lastIndex;
    if (!closing.exec(source.text)) {
      throw new Unreadable(
        error({ source, offset: found.index }, says.commentOpen({ closing: isHtml ? "-->" : "*/}" })),
      );
    }
    text += source.text.slice(kept, found.index);
    cuts.push({ at: text.length, length: closing.lastIndex - found.index });
    kept = opening.lastIndex = closing.lastIndex;
  }
  const spotAt = (offset: number): Spot => ({
    source,
    offset: cuts.reduce((sum, cut) => sum + (cut.at <= offset ? cut.length : 0), start + offset),
  });
  return { text: text + source.text.slice(kept), spotAt };
}
