import { lineAt } from "../input/lines.ts";
import type { Slot } from "../input/slot.ts";
import { split } from "../input/yaml/front-matter.ts";
import { type List, type Mapping, type Node, type Plain, plainOf } from "../input/yaml/node.ts";
import {
  afterColon,
  brackets,
  columnOf,
  endOf,
  type Insertion,
  isBare,
  isBlock,
  isParagraph,
  lastLineEnd,
  startOf,
} from "./extents.ts";
import { blockLines, flowText, isSpread, type KeyAndValue, pairLines, pairText, scalarText } from "./yaml-text.ts";

/** What one slot is to hold. It is written afresh, unless it only gains an item or comes with its own insertions. */
export interface SlotChange {
  readonly slot: Slot;
  readonly value: Plain;
  readonly added?: Plain;
  readonly insertions?: readonly Insertion[];
}

/** Plans what to insert, in the style of what is already there, for changes of which none lies within another. */
export class Splicer {
  readonly root: Slot;
  readonly changes = new Map<Slot, SlotChange>();
  /** For each slot on the way to a change, its children that lead to one. */
  readonly ways = new Map<Slot, Set<Slot>>();
  readonly #insertions: Insertion[] = [];
  readonly #text: string;
  readonly #newline: string;
  readonly #step: string;

  constructor(root: Slot) {
    const { text } = root.source;
    this.root = root;
    this.#text = text;
    this.#newline = /\r?\n/.exec(text)?.[0] ?? "\n";
    this.#step = /^[^\s#].*:[^\S\r\n]*\r?\n( +)[^\s#]/m.exec(text)?.[1] ?? "  ";
  }

  add(change: SlotChange): void {
    this.changes.set(change.slot, change);
    for (let { slot } = change; slot.parent; slot = slot.parent)
      this.ways.set(slot.parent, (this.ways.get(slot.parent) ?? new Set<Slot>()).add(slot));
  }

  /** What a slot should hold once the changes are made. */
  outcome(slot: Slot): Plain {
    const change = this.changes.get(slot);
    if (change) return change.value;
    const children = this.#childrenOf(slot);
    if (children.length === 0) return slot.node ? plainOf(slot.node) : null;
    if (typeof children[0]?.key === "number") return slot.items().map((item) => this.outcome(item));
    if (slot.shorthandFor && children.every(({ node }) => node)) return this.outcome(children[0] as Slot);
    return Object.fromEntries([...new Set([...slot.entries(), ...children])].map((child) => this.#pair(child)));
  }

  /** The file's new text. New keys go at the end of its keys, but above `last`. */
  spliced(last: string | undefined): string {
    const { root } = this;
    if (this.changes.has(root) || (root.isWritten && !isBlock(root.node))) this.#plan(root);
    else {
      for (const child of this.#childrenOf(root)) if (child.node) this.#plan(child);
      const lines = this.#newPairs(root).flatMap((pair) => pairLines(pair, 1, this.#step));
      if (lines.length > 0) this.#addKeys(root, last === undefined ? undefined : root.at(last), lines);
    }
    let [text, reached] = ["", 0];
    for (const insertion of this.#insertions.toSorted((a, b) => a.at - b.at)) {
      text += this.#text.slice(reached, insertion.at) + insertion.text;
      reached = insertion.until;
    }
    return text + this.#text.slice(reached);
  }

  #addKeys({ node, source }: Slot, last: Slot | undefined, lines: readonly string[]): void {
    const indent = node?.kind === "mapping" ? " ".repeat(columnOf(this.#text, node.start)) : "";
    const text = lines.map((line) => indent + line + this.#newline).join("");
    const { keys, body } = split(source);
    const at = last?.node ? lineAt(this.#text, last.offset).start : keys?.end;
    if (at === undefined) this.#insert(body?.start ?? 0, `---${this.#newline}${text}---${this.#newline}`);
    else this.#insert(at, columnOf(this.#text, at) > 0 ? this.#newline + text : text);
  }

  #plan(slot: Slot): void {
    const node = slot.node as Node;
    const change = this.changes.get(slot);
    if (change?.insertions) this.#insertions.push(...change.insertions);
    else if (node.kind === "empty") this.#replace(slot, node);
    else if (!change) this.#descend(slot, node);
    else if (change.added === undefined) this.#replace(slot, node);
    else this.#append(node, flowText(change.added));
  }

  #descend(slot: Slot, node: Node): void {
    const pairs = this.#newPairs(slot);
    const grows = slot.shorthandFor !== undefined && pairs.length > 0;
    if (grows && !isBlock(node)) this.#insert(node.start, `{ ${slot.shorthandFor}: `);
    for (const child of this.#childrenOf(slot)) if (child.node) this.#plan(child);
    if (pairs.length === 0) return;
    if (grows) this.#grow(slot, node, pairs.map(pairText));
    else if (isBlock(node))
      this.#extend(
        node,
        pairs.flatMap((pair) => pairLines(pair, slot.path.length + 1, this.#step)),
      );
    else if (isBare(node)) {
      this.#insert(node.start, "{ ");
      this.#insert(endOf(node), `, ${pairs.map(pairText).join(", ")} }`);
    } else this.#enclose(node, pairs.map(pairText).join(", "));
  }

  #replace(slot: Slot, node: Node): void {
    const value = this.outcome(slot);
    const key = slot.parent?.shorthandFor ? slot.parent.asKey().node : slot.asKey().node;
    const [start, end] = [startOf(node), isBlock(node) ? lastLineEnd(node) : endOf(node)];
    const spreads = isBlock(slot.parent?.node) && isSpread(value, slot.path.length);
    const staysPut = end > start && !isBlock(node) && !spreads && value !== null;
    if (!key || staysPut) {
      this.#insert(start, flowText(value), end);
      return;
    }
    // A comment after the key stays where it is.
    const colon = afterColon(this.#text, key.end);
    if (!spreads && value !== null) this.#insert(colon, ` ${flowText(value)}`);
    if (end > start) this.#insert(this.#text.slice(0, start).trimEnd().length, "", end);
    if (spreads)
      this.#addLines(
        lineAt(this.#text, Math.max(colon, end)).end,
        columnOf(this.#text, key.start),
        blockLines(value, this.#step),
      );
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

  /** A lone item becomes a list. */
  #append(node: Node, item: string): void {
    if (isBlock(node)) {
      if (node.kind === "mapping") this.#makeItem(node);
      this.#extend(node, [`- ${item}`]);
    } else if (node.kind === "list") this.#enclose(node, item);
    else {
      const [start, end] = [startOf(node), endOf(node)];
      const typed = this.#text.slice(start, end);
      const needsQuotes = node.kind === "scalar" && (node.isPlain ? /[,[\]{}]/.test(typed) : isParagraph(node));
      this.#insert(start, `[${needsQuotes ? scalarText(node.text) : typed}, ${item}]`, end);
    }
  }

  #makeItem(node: Mapping): void {
    const end = lastLineEnd(node);
    this.#insert(node.start, `- ${this.#text.slice(node.start, end).replace(/\n(?=.)/g, "\n  ")}`, end);
  }

  #extend(node: List | Mapping, lines: readonly string[]): void {
    this.#addLines(lastLineEnd(node), columnOf(this.#text, node.start), lines);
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
    this.#insertions.push({ at, text, until });
  }

  #childrenOf(slot: Slot): Slot[] {
    return [...(this.ways.get(slot) ?? [])];
  }

  #pair(slot: Slot): KeyAndValue {
    return [`${slot.key}`, this.outcome(slot)];
  }

  #newPairs(slot: Slot): KeyAndValue[] {
    return this.#childrenOf(slot).flatMap((child) => (child.node ? [] : [this.#pair(child)]));
  }
}
