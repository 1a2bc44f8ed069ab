import { parseEvents, YAMLException } from "js-yaml";
import type { Phrase } from "../../language/phrase.ts";
import { LIMITS } from "../limits.ts";
import { lineAt, quoted, rewritten } from "../lines.ts";
import { says as fileSays } from "../messages/files.ts";
import { says } from "../messages/yaml.ts";
import { error, type Position, type Problem, type Source } from "../problem.ts";
import { secretKeyIn } from "../secrets/keys.ts";
import type { Node } from "./node.ts";

/** A line of YAML: its dashes and key, then its value. */
const KEY_THEN_VALUE = /^( *(?:- +)*(?:[\p{L}\p{N}][^:{}[\]"']*: +)?)(\S.*)$/u;
/** An item of a list that opens with a sentence, where a key would be one word. */
const SENTENCE_ITEM = /^( *- +)(\p{Lu}[^\s:]* +[^\s:].*)$/u;
const TAB_WIDTHS = [2, 4, 6, 8];
const LONGEST_MENDED_LINE = 2000;
const LINES_LOOKED_BACK = 4;

type Mend = readonly [cause: Phrase, line: string];

/** A value between braces or brackets: what follows a key or opens an item, up to the next key or the closing. */
const INNER_VALUE = /(: +)([^\s"{][^{}]*?)(?= *(?:, *[\p{L}\d-]+ *:|,? *\}|, *$))/gu;
const INNER_ITEM = /(?<=[[,] *)[@#`%][^,\]]*?(?= *[,\]])/g;

function withInnerQuotes(value: string): string {
  return value
    .replace(INNER_VALUE, (whole, colon: string, text: string) => {
      const isList = /^\[.*\]$/.test(text);
      const isCut = !isList && /: | #|^['@`%*&!#[]/.test(text) && !/^'(?:[^']|'')*'$/.test(text);
      return isCut ? colon + quoted(text.replace(/^'(.*)'$/, "$1")) : whole;
    })
    .replace(INNER_ITEM, (item, at: number, line: string) => (isInQuotes(line, at) ? item : quoted(item)));
}

const isInQuotes = (line: string, at: number): boolean => line.slice(0, at).split('"').length % 2 === 0;

function valueMends(head: string, value: string): Mend[] {
  const [first = ""] = value;
  const inQuotes = head + quoted(/^(['"]).*\1$/.test(value) ? value.slice(1, -1) : value);
  const mends: Mend[] = [];
  if (first === "{" || first === "[") {
    const closing = first === "{" ? " }" : "]";
    const isComment = /\s#.*[}\]]/.test(value);
    mends.push(
      [says.unclosed({ closing: closing.trim() }), head + value + closing],
      [isComment ? says.hashInBraces() : says.needsQuotes(), head + withInnerQuotes(value)],
    );
  }
  if (first === "'" || first === '"') mends.push([says.quoteInQuotes({ quote: first }), inQuotes]);
  else if (/^(?:[[@`%*&!|>,]|[-?] )/.test(value)) mends.push([says.specialCharacter({ character: first }), inQuotes]);
  else if (first !== "{" && head.trim() !== "" && /:(?: |$)/.test(value)) mends.push([says.secondColon(), inQuotes]);
  return mends;
}

/** The ways in which a line is often mistyped, each with the line put right. */
function mendsOf(line: string): Mend[] {
  if (line.length > LONGEST_MENDED_LINE) return [];
  if (/^ *\t/.test(line)) {
    const spaced = (width: number): string =>
      line.replace(/^\s+/, (indent) => indent.replaceAll("\t", " ".repeat(width)));
    return TAB_WIDTHS.map((width) => [says.tabs(), spaced(width)]);
  }
  const [, head = "", value = ""] = SENTENCE_ITEM.exec(line.trimEnd()) ?? KEY_THEN_VALUE.exec(line.trimEnd()) ?? [];
  return [
    [says.spaceAfterColon(), line.replace(/^( *(?:- +)?[\p{L}\p{N}-]+ *:)(?=\S)/u, "$1 ")],
    [says.spaceAfterDash(), line.replace(/^( *)(?:-(?=[^\s-])|[–—•] *)/, "$1- ")],
    ...valueMends(head, value),
  ];
}

/** An error with its line put right, unless the quotes that mend it would publish a secret key. */
function slip(position: Position, cause: Phrase, mended: string): Problem {
  const typed = lineAt(position.source.text, position.offset).text;
  const newlyQuoted = mended.match(/"(?:[^"\\]|\\.)*"/g)?.filter((text) => !typed.includes(text)) ?? [];
  const found = /^\s*gm\s*:/i.test(typed) ? undefined : secretKeyIn(newlyQuoted.join("\n"), "text");
  return found ? error(position, fileSays.swallowedKey({ key: found.key })) : error(position, cause, mended);
}

/** The line at which YAML gives up, if it does. */
function reachOf(yaml: string): number {
  try {
    parseEvents(yaml, { maxDepth: LIMITS.nesting });
    return Number.POSITIVE_INFINITY;
  } catch (thrown) {
    if (thrown instanceof YAMLException) return thrown.mark?.line ?? 0;
    throw thrown;
  }
}

/** YAML's own errors say nothing useful, so try the usual mends nearby and report the one that works. */
export function syntaxTypo(source: Source, base: number, yaml: string, { mark, reason }: YAMLException): Problem {
  const markedAt = Math.min(mark?.position ?? 0, Math.max(yaml.length - 1, 0));
  const position = { source, offset: base + markedAt };
  if (reason.includes("maxDepth")) return error(position, says.tooDeep({ most: LIMITS.nesting }));
  if (yaml.startsWith("```", markedAt)) return error(position, says.codeFence());
  let line = lineAt(yaml, markedAt);
  for (let back = 0; back < LINES_LOOKED_BACK; back++) {
    for (const [cause, mended] of mendsOf(line.text)) {
      if (mended === line.text) continue;
      const reach = reachOf(yaml.slice(0, line.start) + mended + yaml.slice(line.end));
      if (reach > (mark?.line ?? 0)) return slip({ source, offset: base + line.start }, cause, mended);
    }
    if (line.start <= 1) break;
    line = lineAt(yaml, line.start - 1);
  }
  return error(position, reason.includes("non-printable") ? says.unprintable() : says.syntax());
}

/** A text that opens with a character to which YAML gives a meaning. */
export function specialCharacter(source: Source, offset: number): Problem {
  const { end } = lineAt(source.text, offset);
  const corrected = rewritten(source.text, offset, end, quoted(source.text.slice(offset, end).trimEnd()));
  return error({ source, offset }, says.specialCharacter({ character: source.text.charAt(offset) }), corrected);
}

/** What a value that holds commas was meant to be: a number in thousands, a list of dice or hexes, or a text. */
function rejoined(typed: string): string {
  if (/^\d{1,3}(?:,\d{3})+$/.test(typed)) return typed.replaceAll(",", "");
  if (/^(?:[A-Z]*\d+(?:, *|$))+$/i.test(typed)) return `[${typed.split(/, */).join(", ")}]`;
  return quoted(typed);
}

/** `{ text: Les nains, dit-on, creusent }` or `{ orcs: 3,4 }`: what follows each comma was read as a key. */
export function splitByComma(before: Node | undefined, strays: readonly Node[]): Problem {
  const [{ source, start, end }] = strays as [Node];
  const stray = source.text.slice(start, end);
  const position = { source, offset: start };
  if (/^[^\s:]+:\S/.test(stray)) {
    return error(position, says.spaceAfterColon(), rewritten(source.text, start, end, stray.replace(":", ": ")));
  }
  if (before?.kind !== "scalar") return error(position, says.keyWithoutValue({ key: stray }));
  const last = strays.at(-1)?.end ?? end;
  const whole = source.text.slice(before.start, last);
  return slip(position, says.splitByComma(), rewritten(source.text, before.start, last, rejoined(whole)));
}
