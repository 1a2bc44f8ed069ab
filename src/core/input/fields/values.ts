import { fold } from "../../language/fold.ts";
import type { Value } from "../../language/phrase.ts";
import { LIMITS } from "../limits.ts";
import { lineAt, quoted, rewritten } from "../lines.ts";
import { says, things } from "../messages/values.ts";
import type { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";
import type { Node } from "../yaml/node.ts";
import { type Field, field, hinted, read, refuse } from "./field.ts";

/** The line of a value, with other words in its place. */
export const corrected = ({ source, start, end }: Node, words: string): string =>
  rewritten(source.text, start, end, words);

/** What follows a value on its line. */
export const tailOf = ({ source, end }: Node): string => source.text.slice(end, lineAt(source.text, end).end);

export function scalar(slot: Slot, what: Value): string {
  return slot.text?.trim() ?? refuse(slot, (slot.isWritten ? says.expected : says.empty)({ what }));
}

/** Refuses a text that YAML took for a list or a mapping, showing it in quotes. */
export function refuseUnquoted(slot: Slot, node: Node): never {
  const { source, start } = node;
  const isLine = node.kind === "mapping" ? !node.isFlow : /^\[[^[\]]*\]\s*$/.test(tailOf({ ...node, end: start }));
  const { end } = lineAt(source.text, start);
  if (!isLine || node.end > end) refuse(slot, says.expected({ what: things.text }));
  const line = rewritten(source.text, start, end, quoted(source.text.slice(start, end).trimEnd()));
  refuse(slot, node.kind === "mapping" ? says.colonInText() : says.bracketsInText(), line);
}

/** A comment has a space after its `#`; "Bataille #3" and "#1 du classement" do not. */
const CUT_BY_HASH = /^(\s*:?\s+)(#(?:[^\s#]|\s\d+\s*$).*)$/;

export const text: Field<string> = field({ kind: "text" }, (slot) => {
  const node = slot.node as Node;
  if (node.kind === "list" || node.kind === "mapping") refuseUnquoted(slot, node);
  const [tail, gap = "", cut] = (node.kind === "empty" || node.isPlain ? CUT_BY_HASH.exec(tailOf(node)) : null) ?? [];
  if (tail && cut) {
    const whole = node.kind === "empty" ? gap + quoted(cut.trim()) : quoted((node.text + tail).trim());
    refuse(slot, says.cutByHash(), corrected({ ...node, end: node.end + tail.length }, whole));
  }
  const words = scalar(slot, things.text).normalize("NFC");
  return words === "" ? refuse(slot, says.empty({ what: things.text })) : words;
});

/** No figure of a campaign is a fraction, so `1.450` can only be 1450. */
const WHOLE_NUMBER = /^([+-]?)(\d{1,3}(?:[.,'’]\d{3})+|\d+)(?:[.,]0{1,2})?$/;

export function wholeNumberIn(typed: string): number | undefined {
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  const [, sign, digits] = WHOLE_NUMBER.exec(typed.replace(/\s/g, "").replace(/^[−–—]/, "-")) ?? [];
  if (digits === undefined || /^0+\D/.test(digits)) return undefined;
  return Number(digits.replace(/\D/g, "")) * (sign === "-" ? -1 : 1) || 0;
}

export function number(least: number = -LIMITS.number, most: number = LIMITS.number): Field<number> {
  return field({ kind: "number", least, most }, (slot) => {
    const typed = scalar(slot, things.number);
    const value = wholeNumberIn(typed);
    if (value === undefined) {
      const terms = typed.split("+").map(wholeNumberIn);
      const sum = terms.reduce((total: number, term) => total + (term ?? Number.NaN), 0);
      const mended = Number.isNaN(sum) ? undefined : corrected(slot.node as Node, `${sum}`);
      refuse(slot, says.notANumber({ typed }), mended);
    }
    if (value < least) refuse(slot, says.tooSmall({ value: typed, least }));
    if (value > most) refuse(slot, says.tooGreat({ value: typed, most }));
    return value;
  });
}

export const signed = number();
export const count = number(0);
export const positive = number(1);

const YES = new Set(["true", "yes", "y", "on", "oui", "vrai", "vraie"]);
const NO = new Set(["false", "no", "n", "off", "non", "faux", "fausse"]);

export function yesOrNo(typed: string): boolean | undefined {
  if (YES.has(fold(typed))) return true;
  return NO.has(fold(typed)) ? false : undefined;
}

export const flag: Field<boolean> = field({ kind: "flag" }, (slot) => {
  const typed = scalar(slot, things.flag);
  return yesOrNo(typed) ?? refuse(slot, says.notAFlag({ typed }));
});

export function spelt<Word extends string>(slot: Slot, spelling: Spelling<Word>): Word {
  const typed = scalar(slot, spelling.what);
  return spelling.find(typed) ?? refuse(slot, spelling.unknown(typed));
}

/** One of the rules' fixed words. */
export function word<Word extends string>(spelling: Spelling<Word>): Field<Word> {
  return field({ kind: "word", spelling }, (slot) => spelt(slot, spelling));
}

/** One of the words that this campaign has of a kind: its buildings, its events. */
export function named(kind: string): Field<string> {
  return field({ kind: "name", of: kind }, (slot) => {
    const spelling = slot.reading.names[kind];
    if (!spelling) throw new Error(`No names of kind ${kind} were given`);
    return spelt(slot, spelling);
  });
}

export const player = named("player");
export const hex = named("hex");

/** A value that only a rule can judge, once the turn has come that far: an army, a character, a piece. */
export const referenceTo = (kind: string): Field<Slot> =>
  field({ kind: "reference", of: kind }, (slot) => {
    read(text, slot);
    return slot;
  });

/** A text that is judged later, such as a file's name. */
export const reference: Field<Slot> = hinted(referenceTo(""), { kind: "text" });

/** A part of the state, in the keys and words of `chronicle state` or their French. */
export const statePart: Field<Slot> = field({ kind: "state" }, (slot) => slot);

export const anything: Field<Slot> = field({ kind: "anything" }, (slot) => slot);
