import { fold } from "../language/fold.ts";
import type { Language, Value } from "../language/phrase.ts";
import { COMMON_KEYS } from "./messages/keys.ts";
import type { Position, Source } from "./problem.ts";
import type { Glossary } from "./words/glossary.ts";
import type { Names } from "./words/spelling.ts";
import type { MappingEntry, Node, Scalar } from "./yaml/node.ts";

/** What all the slots of one reading of a file share. */
interface Reading {
  readonly language: Language;
  readonly names: Names;
  /** Every slot that holds dice, so that those which no rule asks for can be reported. */
  readonly dice: Slot[];
  /** Both are set as a rule system starts to read the file. */
  glossary: Glossary;
  /** The field that reads it, known here only as something that has a hint. */
  file?: object;
}

/** Where a value is written, or would be: a rule can point at a die that is not there yet. */
export class Slot implements Position {
  readonly reading: Reading;
  readonly node: Node | undefined;
  readonly parent: Slot | undefined;
  #key: string | number;
  readonly #keyNode: Scalar | undefined;
  #children: Map<string | number, Slot> | undefined;
  #shorthandFor: string | undefined;
  #areKeysKnown = false;

  private constructor(reading: Reading, node?: Node, parent?: Slot, key: string | number = "", keyNode?: Scalar) {
    this.reading = reading;
    this.node = node;
    this.parent = parent;
    this.#key = key;
    this.#keyNode = keyNode;
  }

  static root(node: Node, language: Language = "en", names: Names = {}): Slot {
    return new Slot({ language, names, dice: [], glossary: COMMON_KEYS }, node);
  }

  /** Its index in a list, or its key: one of the format's in English, and any other as written or asked for. */
  get key(): string | number {
    return this.#key;
  }

  /** Its key as it stands in the file, if it does. */
  get typed(): string | undefined {
    return this.parent?.shorthandFor ? undefined : this.#keyNode?.text;
  }

  /** One of the format's keys, as a message quotes it. */
  get name(): Value {
    return this.typed ?? this.reading.glossary.written(`${this.key}`, this.path.slice(0, -1).map(String));
  }

  get isWritten(): boolean {
    return this.node !== undefined && this.node.kind !== "empty";
  }

  /** Its text, if it is a single value. */
  get text(): string | undefined {
    return this.node?.kind === "scalar" ? this.node.text : undefined;
  }

  get source(): Source {
    return this.#nearestNode().source;
  }

  /** Of its key; for something missing, of the nearest enclosing key that is there. */
  get offset(): number {
    return this.#nearestNode().start;
  }

  get path(): (string | number)[] {
    return this.parent ? [...this.parent.path, this.key] : [];
  }

  /** Set where a lone value stands for a mapping: `orcs: 9` for `orcs: { roll: 9 }`. */
  get shorthandFor(): string | undefined {
    return this.#shorthandFor;
  }

  standFor(key: string): void {
    if (this.isWritten && this.node?.kind !== "mapping") this.#shorthandFor = key;
  }

  /** The same key always gives the same slot, however it is spelt and in either language. */
  at(key: string | number): Slot {
    if (typeof key === "number") return this.#child(key, key);
    const folded = fold(key);
    const { node } = this;
    if (this.#areKeysKnown || node?.kind !== "mapping" || node.entries.has(folded)) return this.#child(folded, key);
    const forms = this.reading.glossary.formsOf(key).map(fold);
    return this.#child(forms.find((form) => node.entries.has(form)) ?? folded, key);
  }

  /** Its entries, for a reader that will say what each key means. From then on, no id is taken for a French key. */
  entriesToRead(): Slot[] {
    this.#areKeysKnown = true;
    return this.entries();
  }

  /** Says which of the format's keys it is written under. */
  means(key: string): void {
    const { parent } = this;
    this.#key = key;
    if (parent) parent.#children?.set(fold(key), this);
  }

  #child(folded: string | number, key: string | number): Slot {
    this.#children ??= new Map();
    let child = this.#children.get(folded);
    if (!child) {
      const entry = this.#entry(folded);
      child = new Slot(this.reading, entry?.value, this, entry?.key?.text ?? key, entry?.key);
      this.#children.set(folded, child);
    }
    return child;
  }

  /** Lets the id that its key stands for find it too: `elves`, for an entry written under `Maud`. */
  alsoAt(id: string): void {
    const { parent } = this;
    if (parent && !parent.#entry(fold(id))) parent.#children?.set(fold(id), this);
  }

  /** A lone value is a list of one. */
  items(): Slot[] {
    if (this.node?.kind === "list") return this.node.items.map((_, index) => this.at(index));
    return this.isWritten ? [this] : [];
  }

  entries(): Slot[] {
    if (this.#shorthandFor) return [this.at(this.#shorthandFor)];
    return this.node?.kind === "mapping"
      ? [...this.node.entries.keys()].map((folded) => this.#child(folded, folded))
      : [];
  }

  /** Its key, as a value to be read. */
  asKey(): Slot {
    return new Slot(this.reading, this.#keyNode, this.parent, this.key, this.#keyNode);
  }

  #entry(folded: string | number): Partial<MappingEntry> | undefined {
    const { node } = this;
    if (typeof folded === "number") {
      const value = node?.kind === "list" ? node.items[folded] : undefined;
      return value && { value };
    }
    const text = this.#shorthandFor;
    if (node && text) {
      const { source, start, end } = this.#nearestNode();
      const key = { kind: "scalar", source, start, end, text, isPlain: false } as const;
      return fold(text) === folded ? { key, value: node } : undefined;
    }
    return node?.kind === "mapping" ? node.entries.get(folded) : undefined;
  }

  #nearestNode(): Node {
    return this.#keyNode ?? this.node ?? (this.parent as Slot).#nearestNode();
  }
}
