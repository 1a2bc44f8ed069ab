import { isDeepStrictEqual } from "node:util";
import { refuse } from "../input/field.ts";
import { split } from "../input/front-matter.ts";
import { lineAt } from "../input/lines.ts";
import { type Node, type Plain, plainOf } from "../input/node.ts";
import type { Place } from "../input/place.ts";
import { attempt, type Source } from "../input/problem.ts";
import { parseYaml } from "../input/yaml.ts";
import { brackets, columnOf, endOf, isBlock, lastLineEnd, repeatedIn } from "./extents.ts";
import { says } from "./messages/roll.ts";
import { flowText, isMapping, pairText, scalarText } from "./yaml-text.ts";

/** Values to write at a place, after any that it holds or in their stead. */
export interface Edit {
  readonly place: Place;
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
  readonly #edits: Map<Place, Edit>;
  /** For each place on the way to an edit, its children that lead to one. */
  readonly #ways = new Map<Place, Set<Place>>();
  readonly #repeated: Set<Node>;

  constructor({ node, source: { text } }: Place, edits: readonly Edit[]) {
    this.#text = text;
    this.#newline = /\r?\n/.exec(text)?.[0] ?? "\n";
    this.#step = /^[^\s#].*:[^\S\r\n]*\r?\n( +)[^\s#]/m.exec(text)?.[1] ?? "  ";
    this.#edits = new Map(edits.map((edit) => [edit.place, edit]));
    this.#repeated = node ? repeatedIn(node) : new Set();
    for (let { place } of edits) {
      for (; place.parent; place = place.parent)
        this.#ways.set(place.parent, (this.#ways.get(place.parent) ?? new Set<Place>()).add(place));
    }
  }

  /** What a place should hold once the edits are made. */
  outcome(place: Place): Plain {
    const edit = this.#edits.get(place);
    const held = (): Plain[] => place.items().map(({ node }) => plainOf(node as Node));
    if (edit) {
      const all = [...(edit.replaces ? [] : held()), ...edit.values];
      const isLone = all.length === 1 && (edit.replaces || place.node?.kind !== "list");
      return isLone ? (all[0] as Plain) : all;
    }
    const children = this.#childrenOf(place);
    if (children.length === 0) return place.node ? plainOf(place.node) : null;
    if (typeof children[0]?.key === "number")
      return [...new Set([...place.items(), ...children])].map(
        (item) => (item === place ? held()[0] : this.outcome(item)) as Plain,
      );
    if (place.shorthandFor && children.every(({ node }) => node)) return this.outcome(children[0] as Place);
    return Object.fromEntries([...new Set([...place.entries(), ...children])].map((child) => this.#pair(child)));
  }

  /** New keys go at the end of the file's keys, but above `last`. */
  planRoot(root: Place, last: Place): void {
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

  #addKeys({ node, source }: Place, last: Place, lines: readonly string[]): void {
    const indent = node?.kind === "mapping" ? " ".repeat(columnOf(this.#text, node.start)) : "";
    const text = lines.map((line) => indent + line + this.#newline).join("");
    const { keys, body } = split(source);
    const at = last.node ? lineAt(this.#text, last.offset).start : keys?.end;
    if (at === undefined) this.#insert(body?.start ?? 0, `---${this.#newline}${text}---${this.#newline}`);
    else this.#insert(at, columnOf(this.#text, at) > 0 ? this.#newline + text : text);
  }

  #plan(place: Place): void {
    const node = place.node as Node;
    if (this.#repeated.has(node)) refuse(place, says.throughAlias());
    const edit = this.#edits.get(place);
    if (node.kind === "empty") this.#fill(place, node);
    else if (edit?.replaces) this.#insert(node.start, flowText(this.outcome(place)), endOf(node));
    else if (edit) this.#append(node, edit.values.map(scalarText));
    else this.#descend(place, node);
  }

  #descend(place: Place, node: Node): void {
    const children = this.#childrenOf(place);
    const pairs = this.#newPairs(place);
    const grows = place.shorthandFor !== undefined && pairs.length > 0;
    if (grows && !isBlock(node)) this.#insert(node.start, `{ ${place.shorthandFor}: `);
    for (const child of children) if (child.node) this.#plan(child);
    const entries = pairs.map((pair) => (typeof children[0]?.key === "number" ? flowText(pair[1]) : pairText(pair)));
    if (grows) this.#grow(place, node, entries);
    else if (entries.length > 0) this.#append(node, entries);
  }

  /** A key with nothing after its colon, or with `null`. */
  #fill(place: Place, { start, end }: Node): void {
    const value = this.outcome(place);
    const at = this.#text.indexOf(":", end) + 1;
    if (end > start) this.#insert(start, flowText(value), end);
    else if (isMapping(value) && place.path.length === 1 && isBlock(place.parent?.node))
      this.#addLines(lineAt(this.#text, at).end, columnOf(this.#text, place.offset), this.#nested(value));
    else this.#insert(at, ` ${flowText(value)}`);
  }

  /** `orcs: 9` becomes `orcs: { roll: 9, effect: 4 }`. */
  #grow(place: Place, node: Node, pairs: readonly string[]): void {
    if (isBlock(node)) {
      const column = columnOf(this.#text, node.start) + this.#step.length;
      this.#addLines(lineAt(this.#text, place.offset).end, column, [`${place.shorthandFor}:`]);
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

  #childrenOf(place: Place): Place[] {
    return [...(this.#ways.get(place) ?? [])];
  }

  #pair(place: Place): Pair {
    return [`${place.key}`, this.outcome(place)];
  }

  #newPairs(place: Place): Pair[] {
    return this.#childrenOf(place).flatMap((child) => (child.node ? [] : [this.#pair(child)]));
  }
}

/**
 * A file's text with values written into it, and every other byte kept. New keys at the top level go above `last`.
 * The result is read back, and refused unless it holds just what it should.
 */
export function splice(root: Place, edits: readonly Edit[], last: string): string {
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
  return isDeepStrictEqual(found, wanted) ? text : refuse(edits[0]?.place ?? root, says.cannotWrite());
}
