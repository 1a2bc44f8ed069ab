import { fold } from "../../language/fold.ts";
import { type Field, field } from "../fields/field.ts";
import { says } from "../messages/files.ts";
import { isForTheGm, isPrivateLabel } from "../notes/privacy.ts";
import { error, Unreadable } from "../problem.ts";
import type { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";
import type { Node, Scalar } from "../yaml/node.ts";
import type { Body } from "./comments.ts";
import { type Prose, withoutComments } from "./comments.ts";
import { secretKeyIn, secretKeys } from "./keys.ts";

/** The slips of typing by which a key that guards a secret would become text, and be published or lost. */

const KEY_LINE = /^([\s\p{Pd}]*)([\p{L}\p{M}'’-]{1,30})\s*(?::|=(?=\s*["'[\d]))\s*(.*)/u;

const isGm = (key: string): boolean => secretKeys.find(key) === "gm";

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
  if (isIndented || (/^\p{Lu}/u.test(key) && !isAboveDashes)) return false;
  return isGm(key) || (keys.find(key) !== undefined && (value === "" ? hasLinesUnder : /^[[{](?!.*\]\()/.test(value)));
}

/** A French story may open with "Hiver : la neige…", though `hiver` is a key. */
function isFrenchProse(key: string, value: string, next: string, keys: Spelling): boolean {
  const isFrench = !isGm(key) && fold(keys.find(key) ?? key) !== fold(key);
  return isFrench && /^\p{Lu}/u.test(key) && (value === "" ? !/^\r?\n[^\S\r\n]/.test(next) : !value.startsWith("{"));
}

/** A note may open with "Title: Duke of Arle" or "GM: Maud", where a turn would have lost its keys. */
type Kind = "turn" | "note";

function isCaption({ key, value, isAboveDashes }: Line): boolean {
  if (isGm(key))
    return /^\p{Lu}/u.test(key) && /^(?:\[*\p{Lu}[\p{L}-]+\]* ?){1,2}$/u.test(value.replace(/^: */, "").trim());
  return !secretKeys.find(key) && ((/^\p{Lu}/u.test(key) && !isAboveDashes) || value.startsWith(":"));
}

function refuseLostKeys(body: Body, prose: Prose, keys: Spelling, kind: Kind): void {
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
      const isSeen = !isFrenchProse(key, value, next, keys) && !(kind === "note" && isCaption(shape));
      const opensWithKey = isOpening && (isGm(key) || (keys.find(key) !== undefined && !mayBeProse));
      if (isSeen && (opensWithKey || isPlainlyKey(shape, keys))) {
        const message = (isOpening ? says.lostFrontMatter : says.keyInStory)({ key });
        throw new Unreadable(error(prose.positionAt(index), message));
      }
    }
    if (line.startsWith("#")) isBelowHeading = true;
    // A misspelt key, or a rule of dashes, does not yet begin the story.
    else if (key ? /^\p{Lu}/u.test(key) : !/^[\s\p{Pd}_+]*$/u.test(line)) isOpening = false;
  }
}

/** What opens a line before a colon, or a block that other programs fold away. */
const LABEL = /^(?:[ \t>*_([]*([^\n:#]{4,40}):|:{3,} *([^\n]{2,30})$)|<summary>(.{2,60})<\/summary>/gmu;

function refuseAsides({ text, positionAt }: Prose): void {
  for (const { 0: label, 1: opening, 2: block, 3: summary, index } of text.matchAll(LABEL)) {
    const isAside = opening ? isForTheGm(opening) : isPrivateLabel(block ?? summary ?? "");
    if (isAside) throw new Unreadable(error(positionAt(index), says.asideInStory({ label: label.trim() })));
  }
}

/** A story that holds keys has lost a `---`, or has something above the first. */
export function refuseStrayKeys(body: Body, keys: Spelling, kind: Kind = "turn"): void {
  const prose = withoutComments(body);
  refuseLostKeys(body, prose, keys, kind);
  const found = secretKeyIn(prose.text, "story");
  if (found) throw new Unreadable(error(prose.positionAt(found.offset), says.keyInStory({ key: found.key })));
  refuseAsides(prose);
}

/** The GM's notes, which are anything but a `draft: true` that was indented under them. */
export const gmNotes: Field<Slot> = field({ kind: "anything" }, (slot) => {
  const { source, start, end } = slot.node as Node;
  const found = secretKeyIn(source.text.slice(start, end), "notes");
  if (!found) return slot;
  throw new Unreadable(error({ source, offset: start + found.offset }, says.draftInNotes({ key: found.key })));
});

/** Most values are a word or a number, and need no second look. */
const MAY_HIDE = /[:=：<%*]/;

/** A text of YAML as the public may read it: without its comments, and refused if it has swallowed a secret key. */
export function screened(node: Scalar): Node {
  if (!MAY_HIDE.test(node.text)) return node;
  const { source, start, end } = node;
  const prose = withoutComments({ source, start }, end);
  // Between quotes, a new line may be written `\n`.
  const found = secretKeyIn(prose.text.replaceAll("\\n", " \n"), "text");
  if (found) throw new Unreadable(error(prose.positionAt(found.offset), says.swallowedKey({ key: found.key })));
  const { text } = withoutComments({ source: { ...source, text: node.text }, start: 0 });
  if (text === node.text) return node;
  return text.trim() === ""
    ? { kind: "empty", source, start, end }
    : { ...node, text: text.replace(/ {2,}/g, " ").trim() };
}
