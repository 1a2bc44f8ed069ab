import { printable } from "../input/lines.ts";
import type { Plain } from "../input/yaml/node.ts";

export type Key = string | number;

/** A value to write. `null` leaves a key with nothing after its colon. */
export type Written = string | number | boolean | null | readonly Written[] | { readonly [key: string]: Written };

/** One change to the keys of a file. Its path starts at the top of the file. */
export type Edit =
  | { readonly op: "set" | "append"; readonly path: readonly Key[]; readonly value: Written }
  | { readonly op: "remove"; readonly path: readonly Key[] }
  | { readonly op: "move"; readonly path: readonly Key[]; readonly to: number };

/** A value as it will be read back: all text. */
export function asRead(value: Written): Plain {
  if (typeof value !== "object") return printable(`${value}`);
  if (Array.isArray(value)) return value.map(asRead);
  return value && Object.fromEntries(Object.entries(value).map(([key, inner]) => [printable(key), asRead(inner)]));
}

/** A value under these keys. An index starts a list. */
export const nested = (path: readonly Key[], value: Written): Written =>
  path.reduceRight<Written>((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);

/** Whether a path is another, or lies under it. */
export const startsWith = (path: readonly Key[], above: readonly Key[]): boolean =>
  above.every((key, depth) => path[depth] === key);
