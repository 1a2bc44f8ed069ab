import type { Source } from "../problem.ts";
import type { Body } from "../secrets/comments.ts";
import { split } from "../yaml/front-matter.ts";
import type { NoteProperty } from "./property.ts";

/** Other programs' front matter is read a line at a time, since much of it is no valid YAML. None of it is published. */

const TOML = /^(\s*\+\+\+[ \t]*\r?\n)(?=\s*[\w"-]+ *=)([\s\S]*?)^\+\+\+[ \t]*(?:\r?\n|$)/my;
/** A note may open with a rule across the page, and have no front matter at all. */
const OPENS_WITH_RULE = /^\s*---[ \t]*\r?\n(?![\s\S]*^(?:---|\.\.\.)\s*$)(?![\s\S]{0,2000}^[\w -]+[:=])/my;
const KEY = /(?:^[\s{-]{0,40}|[,{] *)["']?([\p{L}_][\p{L}\p{M}\p{Cf}\d_. -]{0,40}?)["']?\s{0,9}[:=：]+/gu;

const atStart = (pattern: RegExp, text: string): RegExpExecArray | null => new RegExp(pattern).exec(text);

/** A note's front matter, as YAML on its own lines of the file, and its story. */
export function partsOfNote(source: Source): { head: string; body: Body } {
  const { text } = source;
  const under = (above: string): string => above.replace(/[^\n]/g, "");
  const [whole, opening = "", toml = ""] = atStart(TOML, text) ?? [];
  if (whole) {
    const head = under(opening) + toml.replace(/^([\w"-]+) *= */gm, "$1: ");
    return { head, body: { source, start: whole.length } };
  }
  const rule = atStart(OPENS_WITH_RULE, text);
  if (rule) return { head: "", body: { source, start: rule[0].length } };
  const { keys = { start: 0, end: 0 }, body = { source, start: 0 } } = split(source);
  return { head: under(text.slice(0, keys.start)) + text.slice(keys.start, keys.end), body };
}

const itemsIn = (typed: string): string[] =>
  typed
    .replace(/\s# .*/, "")
    .split(",")
    .map((item) => item.replace(/^[\s"'“«[#|>]+/, "").replace(/(?<![\s"'”»\]}])[\s"'”»\]}]+$/, ""))
    .filter(Boolean);

/** Every key, however deep: a `draft: true` that slipped under another key still counts. */
export function propertiesIn(head: string): NoteProperty[] {
  const properties: { key: string; values: string[] }[] = [];
  for (const line of head.split("\n")) {
    if (/^\s*# /.test(line)) continue;
    const keys = [...line.matchAll(KEY)];
    const word = /^[\p{L}-]+(?: [\p{L}]+)?\s*$/u.test(line) ? line.trim().split(" ") : undefined;
    if (word) properties.push({ key: word[0] ?? "", values: [word[1] ?? "true"] });
    else if (keys.length === 0) properties.at(-1)?.values.push(...itemsIn(line.replace(/^\s*- /, "")).slice(0, 100));
    for (const [place, { 0: typed, 1: key = "", index }] of keys.entries()) {
      properties.push({ key, values: itemsIn(line.slice(index + typed.length, keys[place + 1]?.index)) });
    }
  }
  return properties;
}
