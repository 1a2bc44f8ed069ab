import { quoted } from "../input/lines.ts";
import type { Plain } from "../input/node.ts";

const NEEDS_NO_QUOTES = /^(?!null$)(?:[\p{L}\p{N}]|[+-]\d)(?:[\p{L}\p{M}\p{N}_ ./'’+×-]*[\p{L}\p{M}\p{N}])?$/iu;

export const scalarText = (text: string): string => (NEEDS_NO_QUOTES.test(text) ? text : quoted(text));

export const isMapping = (value: Plain): value is Record<string, Plain> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const pairText = ([key, value]: readonly [string, Plain]): string => `${scalarText(key)}: ${flowText(value)}`;

/** A value as YAML on one line. */
export function flowText(value: Plain): string {
  if (value === null || typeof value === "string") return value === null ? "null" : scalarText(value);
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  const pairs = Object.entries(value).map(pairText);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}
