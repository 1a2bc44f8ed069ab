import { lineAt } from "../input/lines.ts";
import type { List, Mapping, Node } from "../input/yaml/node.ts";

/** Where a value really ends in its file: a node stops short of its closing brackets. */

const QUOTED = String.raw`(?<=[[{,]\s*|:\s+)(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')`;
const TOKENS = new RegExp(String.raw`${QUOTED}|(?<=\s)#.*|\S`, "g");

/** Of a value in brackets: the end of the last thing inside them, and the end of the whole. */
export function brackets({ source: { text }, start }: Node): { inside: number; end: number } {
  let depth = 0;
  let inside = start;
  TOKENS.lastIndex = start;
  for (let token = TOKENS.exec(text); token; token = TOKENS.exec(text)) {
    if (token[0] === "[" || token[0] === "{") depth++;
    else if ((token[0] === "]" || token[0] === "}") && --depth === 0) return { inside, end: TOKENS.lastIndex };
    if (!token[0].startsWith("#")) inside = TOKENS.lastIndex;
  }
  return { inside, end: inside };
}

export const isBlock = (node: Node | undefined): node is (List | Mapping) & { isFlow: false } =>
  (node?.kind === "list" || node?.kind === "mapping") && !node.isFlow;

/** Text on the lines under `|` or `>`. */
export const isParagraph = (node: Node): boolean =>
  node.kind === "scalar" && !node.isPlain && !/["']/.test(node.source.text.charAt(node.start));

export function startOf(node: Node): number {
  if (!isParagraph(node)) return node.start;
  const line = lineAt(node.source.text, node.start - 1);
  return line.start + line.text.search(/[|>][\d+-]*\s*(?:#.*)?$/);
}

/** One key and its value, which a list in brackets may hold without braces: `[claim: C1]`. */
export const isBare = (node: Node): node is Mapping & { isFlow: true } =>
  node.kind === "mapping" && node.isFlow && node.source.text[node.start] !== "{";

export function endOf(node: Node): number {
  const [pair] = isBare(node) ? node.entries.values() : [];
  if (pair) return Math.max(afterColon(node.source.text, pair.key.end), endOf(pair.value));
  if (isParagraph(node)) return node.source.text.slice(0, node.end).trimEnd().length;
  return "isFlow" in node && node.isFlow ? brackets(node).end : node.end;
}

/** Just after the colon of the key that ends here. */
export const afterColon = (text: string, keyEnd: number): number => text.indexOf(":", keyEnd) + 1;

/** Text to put in place of what lies from `at` to `until`. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
  readonly until: number;
}

export const columnOf = (text: string, offset: number): number => offset - lineAt(text, offset).start;

/** The end of a block's last line. Comments below it belong to what follows. */
export function lastLineEnd({ source: { text }, start, end, kind }: List | Mapping): number {
  const column = columnOf(text, start);
  let last = lineAt(text, Math.max(start, end - 1)).end;
  const lines = /\r?\n([^\S\r\n]*)(.*)/y;
  lines.lastIndex = last;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    const [, { length } = "", rest = ""] = line;
    if (rest === "" || rest.startsWith("#")) continue;
    const goesOn = /^[\]}]/.test(rest) || (kind === "mapping" && length === column && /^-(?:\s|$)/.test(rest));
    if (length <= column && !goesOn) break;
    last = lines.lastIndex;
  }
  return last;
}

/** The values that an alias repeats: to change one would change every copy. */
export function repeatedIn(root: Node): Set<Node> {
  const [seen, repeated] = [new Set<Node>(), new Set<Node>()];
  const visit = (node: Node): void => {
    if (seen.has(node)) repeated.add(node);
    else if (node.kind === "list") node.items.forEach(visit);
    else if (node.kind === "mapping") for (const { value } of node.entries.values()) visit(value);
    seen.add(node);
  };
  visit(root);
  return repeated;
}
