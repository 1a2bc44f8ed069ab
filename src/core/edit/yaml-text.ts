import { quoted } from "../input/lines.ts";
import type { Plain } from "../input/yaml/node.ts";

const NEEDS_NO_QUOTES = /^(?!null$)(?:[\p{L}\p{N}]|[+-]\d)(?:[\p{L}\p{M}\p{N}_ ./'’+×-]*[\p{L}\p{M}\p{N}])?$/iu;
/** What would be read as something else, even between quotes: odd spaces, and the minus of `: - 5`. */
const MISREAD = /[^\S ]|[\ufffe\uffff]|: -/g;

/** Escapes the last sign of a match, which is the one that would be misread. */
const escaped = (signs: string): string =>
  `${signs.slice(0, -1)}\\u${signs.slice(-1).charCodeAt(0).toString(16).padStart(4, "0")}`;

export const scalarText = (text: string): string =>
  NEEDS_NO_QUOTES.test(text) ? text : quoted(text).replace(MISREAD, escaped);

export const isMapping = (value: unknown): value is Record<string, Plain> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export type KeyAndValue = readonly [string, Plain];

export const pairText = ([key, value]: KeyAndValue): string =>
  `${scalarText(key)}:${value === null ? "" : ` ${flowText(value)}`}`;

/** A value as YAML on one line. */
export function flowText(value: Plain): string {
  if (value === null || typeof value === "string") return value === null ? "null" : scalarText(value);
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  const pairs = Object.entries(value).map(pairText);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

const holdsOrders = (value: Plain): boolean =>
  Array.isArray(value) ? value.some(isMapping) : isMapping(value) && Object.values(value).some(holdsOrders);

/** Whether a value, so many keys deep, takes lines of its own: a phase does, and a player's list of orders. */
export const isSpread = (value: Plain, depth: number): boolean =>
  (depth === 1 && isMapping(value) && Object.keys(value).length > 0) || (depth <= 2 && holdsOrders(value));

/** The lines under the key of a value that is spread. */
export function blockLines(value: Plain, step: string): string[] {
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${flowText(item)}`)
    : Object.entries(value as object).flatMap((pair) => pairLines(pair, 2, step));
  return lines.map((line) => step + line);
}

export const pairLines = ([key, value]: KeyAndValue, depth: number, step: string): string[] =>
  isSpread(value, depth) ? [pairText([key, null]), ...blockLines(value, step)] : [pairText([key, value])];
