import { applyEdits } from "../../edit/apply.ts";
import { editsBetween, under } from "../../edit/differences.ts";
import type { Edit, Key } from "../../edit/edit.ts";
import { tailOf } from "../../input/fields/values.ts";
import type { Source } from "../../input/problem.ts";
import type { Guide } from "../../input/words/guide.ts";
import { valueIn } from "../../input/words/respell.ts";
import { split } from "../../input/yaml/front-matter.ts";
import type { Node, Plain } from "../../input/yaml/node.ts";
import { parseYaml } from "../../input/yaml/parse.ts";
import { fold } from "../../language/fold.ts";
import type { Language } from "../../language/phrase.ts";

/** An item or an entry, under the key by which code knows it. */
interface Child {
  readonly key: Key;
  readonly typed: Key;
  readonly start: number;
  readonly node: Node;
  readonly guide: Guide;
}

function childrenOf(node: Node | undefined, guide: Guide): Child[] {
  if (node?.kind === "list")
    return node.items.map((item, key) => ({ key, typed: key, start: item.start, node: item, guide: guide.item() }));
  if (node?.kind !== "mapping") return [];
  return Array.from(node.entries.values(), ({ key: { text, start }, value }) => {
    const step = guide.step(text);
    const isOwn = step.ownKeys?.some((own) => value.kind === "mapping" && value.entries.has(own));
    return { key: isOwn ? text : step.key, typed: text, start, node: value, guide: step.guide };
  });
}

/** What is written, with keys and words as code spells them. */
export function understood(node: Node, guide: Guide): Plain {
  if (node.kind === "scalar") return guide.meaning(node.text) ?? node.text;
  // YAML takes the code of a colour for a comment.
  if (node.kind === "empty") return /^\s*:\s+(#[\da-f]{3,6})\b/i.exec(tailOf(node))?.[1] ?? null;
  const children = childrenOf(node, guide).map((child) => [child.key, understood(child.node, child.guide)] as const);
  return node.kind === "list" ? children.map(([, value]) => value) : Object.fromEntries(children);
}

/** The keys of one of the GM's files as a form sees them: in English, whichever way they were typed. */
export class KeyedFile {
  readonly source: Source;
  readonly #guide: Guide;
  readonly #language: Language;
  readonly #root: Node | undefined;

  constructor(source: Source, guide: Guide, language: Language) {
    const { keys } = split(source);
    this.source = source;
    this.#guide = guide;
    this.#language = language;
    this.#root = keys && parseYaml(source, keys.start, keys.end);
  }

  at(...path: readonly Key[]): Plain | undefined {
    return path.reduce(under, this.#root && understood(this.#root, this.#guide));
  }

  /** The same file with another value there, or none. Only what differs is written, in the campaign's language. */
  with(path: readonly Key[], value: Plain | undefined): KeyedFile {
    return editsBetween(this.at(...path), value, path).reduce((file: KeyedFile, edit) => file.#edited(edit), this);
  }

  /** The same file with an entry at another rank among its neighbours. */
  moved(path: readonly Key[], to: number): KeyedFile {
    return this.#edited({ op: "move", path, to });
  }

  /** The way to the innermost key or item that is written at an offset. */
  pathTo(offset: number): Key[] {
    const within = (node: Node | undefined, guide: Guide): Key[] => {
      const child = childrenOf(node, guide).findLast(({ start }) => start <= offset);
      return child ? [child.key, ...within(child.node, child.guide)] : [];
    };
    return within(this.#root, this.#guide);
  }

  #edited(edit: Edit): KeyedFile {
    let [node, guide] = [this.#root, this.#guide];
    const path = edit.path.map((key): Key => {
      const child = childrenOf(node, guide).find((one) => fold(`${one.key}`) === fold(`${key}`));
      const step = typeof key === "string" ? guide.step(key) : undefined;
      [node, guide] = [child?.node, child?.guide ?? step?.guide ?? guide.item()];
      return child?.typed ?? (this.#language === "fr" ? step?.french : undefined) ?? key;
    });
    const spelt = "value" in edit ? { ...edit, value: valueIn(edit.value, guide, this.#language) } : edit;
    const text = applyEdits(this.source, [{ ...spelt, path }]);
    return new KeyedFile({ ...this.source, text }, this.#guide, this.#language);
  }
}
