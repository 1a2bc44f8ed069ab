import { distance } from "fastest-levenshtein";
import { fold } from "../language/fold.ts";
import type { Phrase, Value, Wording } from "../language/phrase.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages/values.ts";

const MOST_LISTED = 16;
const LONGEST_COMPARED = 60;
const LONGEST_QUOTED = 200;
/** In any one term of the rules. */
const MOST_WORDS = 4;

/** A set of words, each of which may be written in several ways. */
export class Spelling<Word extends string = string> {
  /** What the words are, with its article: "an event". */
  readonly what: Value;
  readonly words: readonly Word[];
  readonly #byForm = new Map<string, Word>();

  constructor(what: Value, words: Iterable<Word>, otherForms: (word: Word) => readonly string[] = () => []) {
    this.what = what;
    this.words = [...words];
    for (const word of this.words) for (const form of otherForms(word)) this.#byForm.set(fold(form), word);
    for (const word of this.words) this.#byForm.set(fold(word), word);
  }

  find(text: string): Word | undefined {
    return this.#byForm.get(fold(text));
  }

  /** The word that a longer name holds, the longest first: "The High Elves of Tor" holds `high-elves`. */
  within(name: string): Word | undefined {
    const parts = name.split(/[\s'’]+/);
    for (let length = MOST_WORDS; length > 0; length--) {
      for (let start = 0; start + length <= parts.length; start++) {
        const found = this.find(parts.slice(start, start + length).join(" "));
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }

  nearest(text: string): Word | undefined {
    const typed = fold(text.slice(0, LONGEST_COMPARED));
    let best: { word: Word; gap: number } | undefined;
    for (const [form, word] of this.#byForm) {
      const gap = distance(typed, form);
      if (!best || gap < best.gap) best = { word, gap };
    }
    return best?.word;
  }

  unknown(typed: string): Phrase {
    const text = typed.length > LONGEST_QUOTED ? `${typed.slice(0, LONGEST_QUOTED)}…` : typed;
    const { what, words } = this;
    const nearest = this.nearest(text);
    if (nearest === undefined) return says.noneKnown({ text, what });
    const choices = words.length > 1 && words.length <= MOST_LISTED ? says.choices({ words }) : "";
    return says.unknown({ text, what, nearest, choices });
  }
}

/** A word of the rules. It is understood by its id, by its name in either language, and by any of `also`. */
export interface Term extends Wording {
  readonly also?: readonly string[];
}

export const formsOf = ({ en, fr, also = [] }: Term): string[] => [en, fr, ...also];

export function spellingOf<Word extends string>(what: Value, terms: Readonly<Record<Word, Term>>): Spelling<Word> {
  return new Spelling(what, Object.keys(terms) as Word[], (word) => formsOf(terms[word]));
}

/** The words that differ from one campaign or turn to the next, by kind: `player`, `hex`, `building`… */
export type Names = Readonly<Record<string, Spelling>>;

/** One of a few words, typed outside any file. */
export function spelt<Word extends string>(spelling: Spelling<Word>, typed: string): Word {
  const word = spelling.find(typed);
  if (word === undefined) throw new Refusal(spelling.unknown(typed));
  return word;
}
