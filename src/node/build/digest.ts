import { createHash, hash } from "node:crypto";
import { createReadStream } from "node:fs";

/** Longer descriptions are replaced by their hash, and remembered. */
const LONGEST_INLINE = 400;

const known = new WeakMap<object, string>();

export const hashOf = (data: string | Uint8Array): string => hash("sha256", data, "hex").slice(0, 32);

export async function hashOfFile(path: string): Promise<string> {
  const sum = createHash("sha256");
  for await (const piece of createReadStream(path)) sum.update(piece);
  return sum.digest("hex");
}

/** Plain loops, since this visits every value of every chronicle. */
function describeParts(value: object): string {
  let text = "";
  if (Array.isArray(value)) {
    for (const part of value) text += `${describe(part)},`;
    return `[${text}]`;
  }
  if (Symbol.iterator in value || value instanceof Date) throw new Error("Only plain data can be hashed");
  for (const key in value) text += `${key.length}:${key}${describe(value[key as keyof object])},`;
  return `{${text}}`;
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
