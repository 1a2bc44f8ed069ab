import { fold } from "../language/fold.ts";
import { type Field, field, refined } from "./field.ts";
import type { Body } from "./front-matter.ts";
import { says } from "./messages/files.ts";
import type { Node } from "./node.ts";
import type { Place } from "./place.ts";
import { error, Unreadable } from "./problem.ts";
import type { Spelling } from "./spelling.ts";
import { withoutComments } from "./story/comments.ts";
import { text, yesOrNo } from "./values.ts";

/** The slips of typing by which a key that guards a secret would become text, and be published or lost. */

const KEY_LINE = /^([\s\p{Pd}]*)([\p{L}-]{1,30})\s*:\s*(.*)/u;

interface Line {
  readonly key: string;
  readonly value: string;
  readonly isIndented: boolean;
  readonly hasLinesUnder: boolean;
  /** In a file with no front matter, above what may have been meant to close it. */
  readonly isAboveDashes: boolean;
}

/** Prose has colons too, as in "Winter: the snow came". This is what prose does not do. */
function isPlainlyKey({ key, value, isIndented, hasLinesUnder, isAboveDashes }: Line, keys: Spelling): boolean {
  const name = fold(key);
  if (name === "draft" || name === "truth") return yesOrNo(value.replace(/#.*|["']/g, "")) !== undefined;
  if (isIndented || (/^\p{Lu}/u.test(key) && !isAboveDashes)) return false;
  return (
    name === "gm" || (keys.find(key) !== undefined && (value === "" ? hasLinesUnder : /^[[{](?!.*\]\()/.test(value)))
  );
}

/** A story that holds keys has lost a `---`, or has something above the first. */
export function refuseStrayKeys(body: Body, keys: Spelling): void {
  const prose = withoutComments(body);
  const dashes = body.start > 1 ? 0 : prose.text.lastIndexOf("\n---");
  let [isOpening, isBelowHeading] = [true, false];
  for (const { 0: line, index } of prose.text.matchAll(/[^\r\n]+/g)) {
    const [, indent, key, value = ""] = KEY_LINE.exec(line) ?? [];
    if (key) {
      const next = prose.text.slice(index + line.length, index + line.length + 4);
      const shape = {
        key,
        value,
        isIndented: indent !== "",
        hasLinesUnder: /^\r?\n(?:[^\S\r\n]|- )/.test(next),
        isAboveDashes: index < dashes,
      };
      const mayBeProse = isBelowHeading && /^\p{Lu}/u.test(key);
      const opensWithKey = isOpening && (fold(key) === "gm" || (keys.find(key) !== undefined && !mayBeProse));
      if (opensWithKey || isPlainlyKey(shape, keys)) {
        const message = (isOpening ? says.lostFrontMatter : says.keyInStory)({ key });
        throw new Unreadable(error(prose.spotAt(index), message));
      }
    }
    if (line.startsWith("#")) isBelowHeading = true;
    // A misspelt key, or a rule of dashes, does not yet begin the story.
    else if (key ? /^\p{Lu}/u.test(key) : !/^[\s\p{Pd}_]*$/u.test(line)) isOpening = false;
  }
}

function refuseSwallowed(place: Place, swallowed: RegExp): void {
  const { source, start, end } = place.node as Node;
  const found = swallowed.exec(source.text.slice(start, end));
  if (found?.[1]) {
    const offset = start + found.index + found[0].indexOf(found[1]);
    throw new Unreadable(error({ source, offset }, says.swallowedKey({ key: found[1] })));
  }
}

const DRAFT = /(?:^|[\n,{])[^\S\n]*(draft)\s*:\s*(?:true|yes|oui|vrai)\b/i;
const RUMOUR_KEY = /(?:^|[\n,;])[^\S\n]*(truth|to|planted-by)[^\S\n]*:/i;

/** The GM's notes, which are anything but a `draft: true` that was indented under them. */
export const gmNotes: Field<Place> = field({ kind: "anything" }, (place) => {
  refuseSwallowed(place, DRAFT);
  return place;
});

/** A text of a rumour. In quotes, the GM has said where it ends. */
export const hearsay: Field<string> = refined(text, (words, place) => {
  const { source, start } = place.node as Node;
  if (!/["']/.test(source.text.charAt(start))) refuseSwallowed(place, RUMOUR_KEY);
  return words;
});
