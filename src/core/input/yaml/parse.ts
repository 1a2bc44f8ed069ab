import {
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
  YAMLException,
} from "js-yaml";
import { fold } from "../../language/fold.ts";
import { LIMITS } from "../limits.ts";
import { lineAndColumnOf, printable } from "../lines.ts";
import { says } from "../messages/yaml.ts";
import { attempt, error, type Problem, type Source, Unreadable } from "../problem.ts";
import { secretKeys } from "../secrets/keys.ts";
import { screened } from "../secrets/secrets.ts";
import type { List, Mapping, MappingEntry, Node } from "./node.ts";
import { asMeant } from "./pasted.ts";
import { specialCharacter, splitByComma, syntaxTypo } from "./typos.ts";

const HARD_SPACES = /[\u00a0\u2000-\u200a\u202f]/g;
/** `gold: - 50`, in which YAML would see a list. */
const SPACED_MINUS = /(?<=: )-(?= \d[\d ]*(?:[,}#]|$))/gm;
const NULLS = new Set(["~", "null", "Null", "NULL"]);

/** The GM's notes are never published, and a map may be drawn with any signs. */
const isLeftAsTyped = (key: string): boolean =>
  secretKeys.find(key) === "gm" || ["grid", "grille", "legend", "legende"].includes(fold(key));

/** Builds nodes from js-yaml's events, which alone carry offsets. */
class Tree {
  readonly problems: Problem[] = [];
  readonly #source: Source;
  readonly #base: number;
  readonly #typed: string;
  readonly #yaml: string;
  readonly #events: readonly Event[];
  readonly #anchors = new Map<string, { node: Node; size: number }>();
  #aliases: ReadonlySet<string> | undefined;
  #next = 1;
  #size = 0;
  #isScreening = true;
  /** The end of the last thing read, which is where an empty value stands. */
  #reached: number;

  constructor(source: Source, base: number, yaml: string) {
    this.#source = source;
    this.#base = base;
    this.#reached = base;
    this.#typed = source.text.slice(base, base + yaml.length);
    this.#yaml = yaml;
    this.#events = parseEvents(yaml, { maxDepth: LIMITS.nesting });
  }

  document(): Node {
    const root = this.#node(true);
    for (this.#next++; this.#events[this.#next++]?.type === EVENT_ID.DOCUMENT; this.#next++) {
      const { kind, source, start } = this.#node();
      if (kind !== "empty") this.problems.push(error({ source, offset: start }, says.secondDocument()));
    }
    return root;
  }

  #node(isRoot = false): Node {
    const event = this.#events[this.#next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return this.#empty();
    const anchor = event.anchorStart < 0 ? undefined : this.#yaml.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.#alias(anchor ?? "", this.#base + event.anchorStart - 1);
    if (event.tagStart >= 0) this.problems.push(specialCharacter(this.#source, this.#base + event.tagStart));
    const sizeBefore = this.#size;
    this.#grow(1);
    const node = this.#value(event, isRoot);
    if (anchor !== undefined) this.#anchor(anchor, this.#base + event.anchorStart - 1, node, this.#size - sizeBefore);
    return node;
  }

  #value(event: ScalarEvent | SequenceEvent | MappingEvent, isRoot: boolean): Node {
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event);
    return event.type === EVENT_ID.SEQUENCE ? this.#list(event) : this.#mapping(event, isRoot);
  }

  #anchor(name: string, offset: number, node: Node, size: number): void {
    this.#aliases ??= new Set(
      this.#events.flatMap((event) =>
        event.type === EVENT_ID.ALIAS ? [this.#yaml.slice(event.anchorStart, event.anchorEnd)] : [],
      ),
    );
    // An anchor that nothing uses is a title such as "&Co", about to lose its first word.
    if (!this.#aliases.has(name)) throw new Unreadable(specialCharacter(this.#source, offset));
    this.#anchors.set(name, { node, size });
  }

  #alias(name: string, offset: number): Node {
    const anchored = this.#anchors.get(name);
    if (!anchored) throw new Unreadable(specialCharacter(this.#source, offset));
    this.#reached = offset;
    this.#grow(anchored.size);
    return anchored.node;
  }

  #grow(values: number): void {
    this.#size += values;
    if (this.#size <= LIMITS.values) return;
    const position = { source: this.#source, offset: this.#reached };
    throw new Unreadable(error(position, says.tooManyValues({ most: LIMITS.values })));
  }

  #empty(): Node {
    return { kind: "empty", source: this.#source, start: this.#reached, end: this.#reached };
  }

  #scalar(event: ScalarEvent): Node {
    if (event.valueStart < 0) return this.#empty();
    const quote = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
    const isPlain = event.style === SCALAR_STYLE.PLAIN;
    // A non-breaking space is a space to YAML, but stays as typed inside a line of text.
    const text = event.fast ? getScalarValue(this.#typed, event) : printable(getScalarValue(this.#yaml, event));
    const source = this.#source;
    const start = this.#base + event.valueStart - quote;
    const end = this.#base + event.valueEnd + quote;
    this.#reached = end;
    this.#grow(Math.floor(text.length / LIMITS.valueLength));
    if (isPlain && NULLS.has(text)) return { kind: "empty", source, start, end };
    return { kind: "scalar", source, start, end, text, isPlain };
  }

  #screened(node: Node, problems: Problem[] = this.problems): Node {
    if (node.kind !== "scalar" || !this.#isScreening) return node;
    return attempt(problems, () => screened(node)) ?? node;
  }

  #hasMore(count: number, start: number): boolean {
    if (count > LIMITS.entries) {
      throw new Unreadable(
        error({ source: this.#source, offset: start }, says.tooManyEntries({ most: LIMITS.entries })),
      );
    }
    if (this.#events[this.#next]?.type !== EVENT_ID.POP) return true;
    this.#next++;
    return false;
  }

  #list(event: SequenceEvent): List {
    const start = this.#base + event.start;
    const items: Node[] = [];
    this.#reached = start;
    while (this.#hasMore(items.length, start)) items.push(this.#screened(this.#node()));
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    return { kind: "list", source: this.#source, start, end: this.#reached, items, isFlow };
  }

  #mapping(event: MappingEvent, isRoot: boolean): Mapping {
    const source = this.#source;
    const start = this.#base + event.start;
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    const entries = new Map<string, MappingEntry>();
    let last: Node | undefined;
    let strays: Node[] = [];
    const reportStrays = (): void => {
      if (strays.length > 0) this.problems.push(splitByComma(last, strays));
      strays = [];
    };
    this.#reached = start;
    while (this.#hasMore(entries.size, start)) {
      const typedKey = this.#node();
      if (isRoot) this.#isScreening = typedKey.kind !== "scalar" || !isLeftAsTyped(typedKey.text);
      // A key that cannot be screened is half of a sentence with a colon in it, which its field will explain.
      const key = this.#screened(typedKey, []);
      const value = this.#screened(this.#node());
      if (isFlow && value.kind === "empty" && !/^\s*:/.test(source.text.slice(key.end, key.end + 20))) {
        strays.push(key);
        continue;
      }
      reportStrays();
      last = value;
      if (key.kind === "scalar") this.#add(entries, { key, value });
      else if (key.kind === "empty" && key.end > key.start) {
        // As a key, `~` is no null: a legend may well draw the sea with it.
        const text = source.text.slice(key.start, key.end);
        this.#add(entries, { key: { ...key, kind: "scalar", text, isPlain: true }, value });
      } else this.problems.push(specialCharacter(source, key.start));
    }
    reportStrays();
    return { kind: "mapping", source, start, end: this.#reached, entries, isFlow };
  }

  #add(entries: Map<string, MappingEntry>, entry: MappingEntry): void {
    const { source, start, text } = entry.key;
    const folded = fold(text);
    const first = entries.get(folded);
    if (!first) entries.set(folded, entry);
    else {
      const { line } = lineAndColumnOf({ source, offset: first.key.start });
      throw new Unreadable(error({ source, offset: start }, says.keyTwice({ key: text, line })));
    }
  }
}

/** Reads the YAML that lies between two offsets of a file. */
export function parseYaml(source: Source, start = 0, end = source.text.length): Node {
  const yaml = asMeant(source.text.slice(start, end).replace(HARD_SPACES, " ").replace(SPACED_MINUS, "−"));
  let tree: Tree;
  try {
    tree = new Tree(source, start, yaml);
  } catch (thrown) {
    if (thrown instanceof YAMLException) throw new Unreadable(syntaxTypo(source, start, yaml, thrown));
    throw thrown;
  }
  const root = tree.document();
  if (tree.problems.length > 0) throw new Unreadable(tree.problems);
  return root;
}
