import { fold, namesakeOf } from "../../language/fold.ts";
import { type Hint, hintOf } from "../fields/field.ts";
import { yesOrNo } from "../fields/values.ts";
import { things } from "../messages/values.ts";
import type { Glossary } from "./glossary.ts";
import type { Names, Spelling } from "./spelling.ts";

/** All that a field may be, with no choice left to make. One item of a list may stand for the list. */
function optionsOf(field: object): Hint[] {
  const hint = hintOf(field);
  if (hint.kind === "either") return hint.options.flatMap(optionsOf);
  return hint.kind === "list" ? [hint, ...optionsOf(hint.item)] : [hint];
}

/** One step down, by a key. */
interface Step {
  /** As code knows it. An id stays as it was typed. */
  readonly key: string;
  readonly french: string | undefined;
  /** Set for an entry of a table to which a club may add: see `entries`. */
  readonly ownKeys?: readonly string[] | undefined;
  readonly guide: Guide;
}

const FRENCH_FLAGS = new Map(Object.entries({ true: "oui", yes: "oui", false: "non", no: "non" }));

/** What may be written at one place of a file, whether or not anything is. It tells the format's words from the GM's. */
export class Guide {
  readonly #options: readonly Hint[];
  readonly #glossary: Glossary;
  readonly #names: Names;
  readonly #above: readonly string[];

  private constructor(options: readonly Hint[], glossary: Glossary, names: Names, above: readonly string[]) {
    this.#options = options;
    this.#glossary = glossary;
    this.#names = names;
    this.#above = above;
  }

  static to(file: object, glossary: Glossary, names: Names = {}): Guide {
    return new Guide(optionsOf(file), glossary, names, []);
  }

  /** To each item of a list. */
  item(): Guide {
    return this.#to(this.#options.filter(({ kind }) => kind !== "list"));
  }

  step(typed: string): Step {
    const keyed = this.#options.filter((hint) => hint.kind === "keyed");
    const isPlayer = namesakeOf(typed, this.#names.player?.words ?? []) !== undefined;
    const asKey = keyed.length > 0 && isPlayer ? undefined : this.#stepByKey(typed);
    if (asKey) return asKey;
    if (this.#options.some(({ kind }) => kind === "state")) {
      const french = isPlayer ? undefined : (this.#glossary.inFrench(typed) ?? this.word(typed));
      return { key: typed, french, guide: this };
    }
    const ids = keyed.flatMap(({ key }) => optionsOf(key));
    const entry = ids.find((hint) => hint.kind === "entry");
    const guide = this.#to(keyed.flatMap(({ value }) => optionsOf(value)));
    return {
      key: entry?.known.find(typed) ?? typed,
      french: this.#to(ids).word(typed),
      ownKeys: entry?.ownKeys,
      guide,
    };
  }

  /** The French for a value, if it is one of the rules' words as code spells it. */
  word(typed: string): string | undefined {
    const inFrench = (spelling: Spelling | undefined): string[] => {
      const word = spelling?.find(typed);
      return word !== undefined && fold(word) === fold(typed) ? [spelling?.inFrench(word) ?? typed] : [];
    };
    const flag = [FRENCH_FLAGS.get(fold(typed)) ?? []].flat();
    return this.#options.flatMap((hint) => {
      if (hint.kind === "word") return inFrench(hint.spelling);
      if (hint.kind === "entry") return inFrench(hint.known);
      if (hint.kind === "name" || hint.kind === "reference") return inFrench(this.#names[hint.of]);
      if (hint.kind === "state") return [...Object.values(this.#names).flatMap(inFrench), ...flag];
      if (hint.kind === "dice") return fold(typed) === "waived" ? ["dispensé"] : [];
      return hint.kind === "flag" ? flag : [];
    })[0];
  }

  /** A value as code spells it, if it is one of the rules' words or one of the campaign's names. */
  meaning(typed: string): string | undefined {
    return this.#options.flatMap((hint) => {
      if (hint.kind === "word") return hint.spelling.find(typed) ?? [];
      if (hint.kind === "entry") return hint.known.find(typed) ?? [];
      if (hint.kind === "name" || hint.kind === "reference") return this.#names[hint.of]?.find(typed) ?? [];
      return hint.kind === "flag" ? (yesOrNo(typed)?.toString() ?? []) : [];
    })[0];
  }

  #stepByKey(typed: string): Step | undefined {
    const mappings = this.#options.filter((hint) => hint.kind === "mapping");
    const key = mappings.flatMap(({ names }) => this.#glossary.spelling(things.key, names).find(typed) ?? [])[0];
    if (key === undefined) return undefined;
    const options = mappings.flatMap(({ keys }) => (keys[key] ? optionsOf(keys[key]) : []));
    return { key, french: this.#glossary.inFrench(key, this.#above), guide: this.#to(options, [...this.#above, key]) };
  }

  #to(options: readonly Hint[], above = this.#above): Guide {
    return new Guide(options, this.#glossary, this.#names, above);
  }
}
