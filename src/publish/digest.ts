import { hash } from "node:crypto";

/** Longer descriptions are replaced by their hash, and remembered. */
const LONGEST_INLINE = 400;

const known = new WeakMap<object, string>();

export const hashOf = (data: string | Uint8Array): string => hash("sha256", data, "hex").slice(0, 32);

function describeParts(value: object): string {
  if (Array.isArray(value)) return `[${value.map(describe).join()}]`;
  if (Symbol.iterator in value || value instanceof Date) throw new Error("Only plain data can be hashed");
  let text = "{";
  for (const [key, part] of Object.entries(value)) text += `${key.length}:${key}${describe(part)},`;
  return `${text}}`;
}

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.length}:${value}`;
  if (typeof value === "function") throw new Error("Only plain data can be hashed");
  if (typeof value !== "object" || value === null) return `=${value}`;
  const remembered = known.get(value);
  if (remembered) return remembered;
  const text = describeParts(value);
  if (text.length <= LONGEST_INLINE) return text;
  const short = `#${hashOf(text)}`;
  known.set(value, short);
  return short;
}

/** A name for plain data that is never changed. A large object shared between values is read only once. */
export const digest = (value: unknown): string => hashOf(describe(value));
