import type { Source } from "../problem.ts";

/** YAML as it was typed: every value is text, and remembers where it stands. */
export type Node = Empty | Scalar | List | Mapping;

interface Span {
  readonly source: Source;
  readonly start: number;
  /** For a list or a mapping, the end of its last value: a closing bracket lies beyond. */
  readonly end: number;
}

/** Nothing after the colon, or `null`. */
export interface Empty extends Span {
  readonly kind: "empty";
}

export interface Scalar extends Span {
  readonly kind: "scalar";
  readonly text: string;
  /** Written without quotes, so that a `#` or a comma may have cut it short. */
  readonly isPlain: boolean;
}

export interface List extends Span {
  readonly kind: "list";
  readonly items: readonly Node[];
  /** Written in brackets. */
  readonly isFlow: boolean;
}

export interface MappingEntry {
  readonly key: Scalar;
  readonly value: Node;
}

export interface Mapping extends Span {
  readonly kind: "mapping";
  /** By folded key, in the order written. */
  readonly entries: ReadonlyMap<string, MappingEntry>;
  /** Written in braces. */
  readonly isFlow: boolean;
}

/** Mappings merge; anything else replaces what was there. */
export function merged(under: Node | undefined, over: Node): Node {
  if (over.kind === "empty") return under ?? over;
  if (under?.kind !== "mapping" || over.kind !== "mapping") return over;
  const entries = new Map(under.entries);
  for (const [folded, { key, value }] of over.entries) {
    entries.set(folded, { key, value: merged(under.entries.get(folded)?.value, value) });
  }
  return { ...over, entries };
}

export type Plain = string | null | Plain[] | { [key: string]: Plain };

export function plainOf(node: Node): Plain {
  if (node.kind === "list") return node.items.map(plainOf);
  if (node.kind !== "mapping") return node.kind === "scalar" ? node.text : null;
  return Object.fromEntries(Array.from(node.entries.values(), ({ key, value }) => [key.text, plainOf(value)]));
}
