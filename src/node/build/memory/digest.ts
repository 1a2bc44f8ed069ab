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
    for (const part of value) text += `${descriptionOf(part)},`;
    return `[${text}]`;
  }
  if (Symbol.iterator in value || value instanceof Date) throw new Error("Only plain data can be hashed");
  for (const key in value) text += `${key.length}:${key}${descriptionOf(value[key as keyof object])},`;
  return `{${text}}`;
}

/** Text that no other value has. */
export function descriptionOf(value: unknown): string {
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

/** Spares reading an object whose description was kept. */
export const describeAs = (value: object, description: string): void => void known.set(value, description);

/** A name for plain data that is never changed. A large object shared between values is read only once. */
export const digest = (value: unknown): string => hashOf(descriptionOf(value));

/** JSON would take every map and set for an empty object, and infinity for nothing. */
function spelledOut(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;
}

/** A name for data that may change later, and may hold maps and sets. */
export const digestAsItStands = (value: unknown): string => hashOf(JSON.stringify(value, spelledOut));
