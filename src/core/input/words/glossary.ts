import type { Value, Wording } from "../../language/phrase.ts";
import { Spelling } from "./spelling.ts";

/**
 * A key's French spellings, the usual one first: `"jet|dé"`. Then one plain line on it in English and in French, and a
 * label where its spelling would make a poor one. An entry of the tables has its line among the system's labels.
 */
export type KeyEntry = string | readonly [french: string, en: string, fr: string, label?: Wording];

/** By English spelling. `rumours.to` is for a `to` anywhere under `rumours`, and wins there over `to`. */
export type KeyEntries = Readonly<Record<string, KeyEntry>>;

const spellingsIn = (entry: KeyEntry): string[] => (typeof entry === "string" ? entry : entry[0]).split("|");

/** The keys of the GM's files, in both languages. Code knows a key by its English spelling alone. */
export class Glossary {
  readonly #layers: readonly KeyEntries[];
  readonly #spellings = new WeakMap<readonly string[], Spelling>();
  #forms: Map<string, string[]> | undefined;

  constructor(...layers: readonly KeyEntries[]) {
    this.#layers = layers;
  }

  /** With a rule system's own keys, which win. */
  extendedBy(entries: KeyEntries): Glossary {
    return new Glossary(entries, ...this.#layers);
  }

  /** All that may describe a key, the most particular first. `above` are the keys that lead to it. */
  entriesOf(key: string, above: readonly string[] = []): KeyEntry[] {
    const names = [...above.map((outer) => `${outer}.${key}`).reverse(), key];
    return names.flatMap((name) =>
      this.#layers.flatMap((layer) => (Object.hasOwn(layer, name) ? [layer[name] as KeyEntry] : [])),
    );
  }

  inFrench(key: string, above?: readonly string[]): string | undefined {
    const [entry] = this.entriesOf(key, above);
    return entry && spellingsIn(entry)[0];
  }

  /** For a message that quotes a key. */
  written(key: string, above?: readonly string[]): Wording {
    return { en: key, fr: this.inFrench(key, above) ?? key };
  }

  /** Every French spelling of a key, each of which is read wherever the key is. */
  formsOf(key: string): readonly string[] {
    if (!this.#forms) {
      this.#forms = new Map();
      for (const [name, entry] of this.#layers.flatMap((layer) => Object.entries(layer))) {
        const last = name.slice(name.indexOf(".") + 1);
        this.#forms.set(last, [...(this.#forms.get(last) ?? []), ...spellingsIn(entry)]);
      }
    }
    return this.#forms.get(key) ?? [];
  }

  /** Understands these keys in either language. */
  spelling<Key extends string>(what: Value, keys: readonly Key[]): Spelling<Key> {
    const spelling =
      this.#spellings.get(keys) ??
      new Spelling<string>(what, keys, (key) => this.formsOf(key)).writtenAs((key) => this.inFrench(key));
    this.#spellings.set(keys, spelling);
    return spelling as Spelling<Key>;
  }
}
