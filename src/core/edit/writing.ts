import { quoted } from "../input/lines.ts";
import { fold, slug } from "../language/fold.ts";
import { scalarText } from "./yaml-text.ts";

/** Far longer than any real name, and short enough for a key of YAML. */
const LONGEST_NAME = 200;
const LONGEST_ID = 30;

/** Someone else's words as one printable line. */
export const oneLine = (text: string): string =>
  text
    .slice(0, LONGEST_NAME)
    .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ")
    .trim()
    .normalize("NFC");

const NO_TEXT = /^(?:[\d+-]|(?:true|false|yes|no|on|off)$)/i;

/** A name, which stays text even to a reader of YAML that knows numbers and truth values. */
export const yamlText = (text: string): string => (NO_TEXT.test(text) ? quoted(text) : scalarText(text));

/** A name as a short id, without its article: `Les Nains` is `nains`. Empty if it has no letter or figure. */
export function idOf(name: string): string {
  const words = slug(name).replace(/^(?:the|les?|la|l)-/, "");
  const kept = [...words].slice(0, LONGEST_ID).join("");
  return kept === words ? kept : kept.replace(/-[^-]*$/, "");
}

/** Wrapped between words, but not within `a command`. */
export const comment = (text: string): string[] =>
  Array.from(text.matchAll(/\S.{0,98}(?!\S| [:;]| \S*[^\s`]`)|\S+/g), ([line]) => `# ${line}`.trimEnd());

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/** A key and the lines under it, or nothing if there are none. */
export const section = (key: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${key}:`, ...indented(lines)] : [];

/** Paragraphs of lines, as the text of a file. */
export const fileOf = (...paragraphs: readonly (readonly string[])[]): string =>
  `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;

/** Makes names fit to be the keys of one mapping: `Ghouls`, then `Ghouls 2`. */
export function numbering(gap = " "): (name: string) => string {
  const lastNumbers = new Map<string, number>();
  return (name) => {
    let number = lastNumbers.get(fold(name)) ?? 1;
    let free = name;
    while (lastNumbers.has(fold(free))) free = `${name}${gap}${++number}`;
    lastNumbers.set(fold(free), 1).set(fold(name), number);
    return free;
  };
}
