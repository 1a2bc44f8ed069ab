import { isDeepStrictEqual } from "node:util";
import { refuse } from "../input/field.ts";
import { split } from "../input/front-matter.ts";
import { lineAt } from "../input/lines.ts";
import { type Node, type Plain, plainOf } from "../input/node.ts";
import { attempt, type Source } from "../input/problem.ts";
import type { Slot } from "../input/slot.ts";
import { parseYaml } from "../input/yaml.ts";
import { brackets, columnOf, endOf, isBlock, lastLineEnd, repeatedIn } from "./extents.ts";
import { says } from "./messages.ts";
import { flowText, isMapping, pairText, scalarText } from "./yaml-text.ts";

/** Values to write at a slot, after any that it holds or in their stead. */
export interface Edit {
  readonly slot: Slot;
  readonly values: readonly string[];
  readonly replaces?: boolean;
}

interface Insertion {
  readonly at: number;
  readonly text: string;
  readonly until: number;
}

type Pair = [string, Plain];

function keysOf(source: Source): Node | undefined {
  const { keys } = split(source);
  return keys && parseYaml(source, keys.start, keys.end);
}

/** Plans what to insert, in the style of what is already there. */
class Splicer {
  readonly insertions: Insertion[] = [];
  readonly #text: string;
  readonly #newline: string;
  readonly #step: string;
  readonly #edits: Map<Slot, Edit>;
  /** For each slot on the way to an edit, its children that lead to one. */
  readonly #ways = new Map<Slot, Set<Slot>>();
  readonly #repeated: Set<Node>;

  constructor({ node, source: { text } }: Slot, edits: readonly Edit[]) {
    this.#text = text;
    this.#newline = /\r?\n/.exec(text)?.[0] ?? "\n";
    this.#step = /^[^\s#].*:[^\S\r\n]*\r?\n( +)[^\s#]/m.exec(text)?.[1] ?? "  ";
    this.#edits = new Map(edits.map((edit) => [edit.slot, edit]));
    this.#repeated = node ? repeatedIn(node) : new Set();
    for (let { slot } of edits) {
      for (; slot.parent; slot = slot.parent)
        this.#ways.set(slot.parent, (this.#ways.get(slot.parent) ?? new Set<Slot>()).add(slot));
    }
  }

  /** What a slot should hold once the edits are made. */
  outcome(slot: Slot): Plain {
    const edit = this.#edits.get(slot);
    const held = (): Plain[] => slot.items().map(({ node }) => plainOf(node as Node));
    if (edit) {
      const all = [...(edit.replaces ? [] : held()), ...edit.values];
      const isLone = all.length === 1 && (edit.replaces || slot.node?.kind !== "list");
      return isLone ? (all[0] as Plain) : all;
    }
    const children = this.#childrenOf(slot);
    if (children.length === 0) return slot.node ? plainOf(slot.node) : null;
    if (typeof children[0]?.key === "number")
      return [...new Set([...slot.items(), ...children])].map(
        (item) => (item === slot ? held()[0] : this.outcome(item)) as Plain,
      );
    if (slot.shorthandFor && children.every(({ node }) => node)) return this.outcome(children[0] as Slot);
    return Object.fromEntries([...new Set([...slot.entries(), ...children])].map((child) => this.#pair(child)));
  }

  /** New keys go at the end of the file's keys, but above `last`. */
  planRoot(root: Slot, last: Slot): void {
    const { node } = root;
    if (node?.kind === "mapping" && node.isFlow) this.#plan(root);
    else {
      for (const child of this.#childrenOf(root)) if (child.node) this.#plan(child);
      const lines = this.#newPairs(root).flatMap(([key, value]) =>
        isMapping(value) ? [`${scalarText(key)}:`, ...this.#nested(value)] : [pairText([key, value])],
      );
      if (lines.length > 0) this.#addKeys(root, last, lines);
    }
  }

  #addKeys({ node, source }: Slot, last: Slot, lines: readonly string[]): void {
    const indent = node?.kind === "mapping" ? " ".repeat(columnOf(this.#text, node.start)) : "";
    const text = lines.map((line) => indent + line + this.#newline).join("");
    const { keys, body } = split(source);
    const at = last.node ? lineAt(this.#text, last.offset).start : keys?.end;
    if (at === undefined) this.#insert(body?.start ?? 0, `---${this.#newline}${text}---${this.#newline}`);
    else this.#insert(at, columnOf(this.#text, at) > 0 ? this.#newline + text : text);
  }

  #plan(slot: Slot): void {
    const node = slot.node as Node;
    if (this.#repeated.has(node)) refuse(slot, says.throughAlias());
    const edit = this.#edits.get(slot);
    if (node.kind === "empty") this.#fill(slot, node);
    else if (edit?.replaces) this.#insert(node.start, flowText(this.outcome(slot)), endOf(node));
    else if (edit) this.#append(node, edit.values.map(scalarText));
    else this.#descend(slot, node);
  }

  #descend(slot: Slot, node: Node): void {
    const children = this.#childrenOf(slot);
    const pairs = this.#newPairs(slot);
    const grows = slot.shorthandFor !== undefined && pairs.length > 0;
    if (grows && !isBlock(node)) this.#insert(node.start, `{ ${slot.shorthandFor}: `);
    for (const child of children) if (child.node) this.#plan(child);
    const entries = pairs.map((pair) => (typeof children[0]?.key === "number" ? flowText(pair[1]) : pairText(pair)));
    if (grows) this.#grow(slot, node, entries);
    else if (entries.length > 0) this.#append(node, entries);
  }

  /** A key with nothing after its colon, or with `null`. */
  #fill(slot: Slot, { start, end }: Node): void {
    const value = this.outcome(slot);
    const at = this.#text.indexOf(":", end) + 1;
    if (end > start) this.#insert(start, flowText(value), end);
    else if (isMapping(value) && slot.path.length === 1 && isBlock(slot.parent?.node))
      this.#addLines(lineAt(this.#text, at).end, columnOf(this.#text, slot.offset), this.#nested(value));
    else this.#insert(at, ` ${flowText(value)}`);
  }

  /** `orcs: 9` becomes `orcs: { roll: 9, effect: 4 }`. */
  #grow(slot: Slot, node: Node, pairs: readonly string[]): void {
    if (isBlock(node)) {
      const column = columnOf(this.#text, node.start) + this.#step.length;
      this.#addLines(lineAt(this.#text, slot.offset).end, column, [`${slot.shorthandFor}:`]);
      for (const item of node.kind === "list" ? node.items : [])
        this.#insert(lineAt(this.#text, item.start).start, this.#step);
      this.#addLines(lastLineEnd(node), column, pairs);
    } else this.#insert(endOf(node), `, ${pairs.join(", ")} }`);
  }

  #append(node: Node, entries: readonly string[]): void {
    const text = entries.join(", ");
    if (isBlock(node)) {
      const lines = entries.map((entry) => (node.kind === "list" ? `- ${entry}` : entry));
      this.#addLines(lastLineEnd(node), columnOf(this.#text, node.start), lines);
    } else if (node.kind === "scalar") {
      this.#insert(node.start, "[");
      this.#insert(node.end, `, ${text}]`);
    } else this.#enclose(node, text);
  }

  #enclose(node: Node, text: string): void {
    const { inside, end } = brackets(node);
    if (inside > node.start + 1) this.#insert(inside, this.#text[inside - 1] === "," ? ` ${text}` : `, ${text}`);
    else if (node.kind === "list") this.#insert(inside, text);
    else this.#insert(inside, end === inside + 1 ? ` ${text} ` : ` ${text}`);
  }

  #addLines(at: number, column: number, lines: readonly string[]): void {
    this.#insert(at, lines.map((line) => this.#newline + " ".repeat(column) + line).join(""));
  }

  #insert(at: number, text: string, until = at): void {
    this.insertions.push({ at, text, until });
  }

  #nested(value: Record<string, Plain>): string[] {
    return Object.entries(value).map((pair) => this.#step + pairText(pair));
  }

  #childrenOf(slot: Slot): Slot[] {
    return [...(this.#ways.get(slot) ?? [])];
  }

  #pair(slot: Slot): Pair {
    return [`${slot.key}`, this.outcome(slot)];
  }

  #newPairs(slot: Slot): Pair[] {
    return this.#childrenOf(slot).flatMap((child) => (child.node ? [] : [this.#pair(child)]));
  }
}

/**
 * A file's text with values written into it, and every other byte kept. New keys at the top level go above `last`.
 * The result is read back, and refused unless it holds just what it should.
 */
export function splice(root: Slot, edits: readonly Edit[], last: string): string {
  const { source } = root;
  const splicer = new Splicer(root, edits);
  splicer.planRoot(root, root.at(last));
  let [text, reached] = ["", 0];
  for (const insertion of splicer.insertions.toSorted((a, b) => a.at - b.at)) {
    text += source.text.slice(reached, insertion.at) + insertion.text;
    reached = insertion.until;
  }
  text += source.text.slice(reached);
  const plain = (keys: Node | undefined): object => (keys ? (plainOf(keys) as object) : {});
  const wanted = { ...plain(keysOf(source)), ...(splicer.outcome(root) as object) };
  const found = attempt([], () => plain(keysOf({ ...source, text })));
  return isDeepStrictEqual(found, wanted) ? text : refuse(edits[0]?.slot ?? root, says.cannotWrite());
}
