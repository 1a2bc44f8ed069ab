import { distance } from "fastest-levenshtein";
import { groupedBy } from "../../basics/collections.ts";
import { fold } from "../../language/fold.ts";
import type { Phrase, Value, Wording } from "../../language/phrase.ts";
import { Refusal } from "../../language/refusal.ts";
import { says } from "../messages/values.ts";

const MOST_LISTED = 40;
/** Beside a suggestion, or out of too many. */
const FEW = 16;
const LONGEST_COMPARED = 60;
const LONGEST_QUOTED = 200;
/** In any one term of the rules. */
const MOST_WORDS = 4;

export const areAnagrams = (one: string, other: string): boolean =>
  [...one].sort().join("") === [...other].sort().join("");

/** Whether one folded word could be a slip for another: a letter in three, two letters swapped, or a part left out. */
function isClose(typed: string, form: string): boolean {
  const [gap, length] = [distance(typed, form), Math.max(typed.length, form.length)];
  if (gap <= length / 3 || (gap <= 2 && areAnagrams(typed, form))) return true;
  return typed.length >= 4 && form.includes(typed);
}

type Forms<Word> = (word: Word) => readonly string[];

/** A set of words, each of which may be written in several ways. */
export class Spelling<Word extends string = string> {
  /** What the words are, with its article: "an event". */
  readonly what: Value;
  readonly words: readonly Word[];
  readonly #otherForms: Forms<string>;
  readonly #ownNames: Forms<string>;
  #byForm: ReadonlyMap<string, Word> | undefined;
  #byOwnName: ReadonlyMap<string, readonly { readonly each: Word }[]> | undefined;
  #french: (word: string) => string | undefined = () => undefined;

  /** `ownNames` are those that people chose: two words may share one, and any other form comes before it. */
  constructor(
    what: Value,
    words: Iterable<Word>,
    otherForms: Forms<Word> = () => [],
    ownNames: Forms<Word> = () => [],
  ) {
    this.what = what;
    this.words = [...words];
    this.#otherForms = otherForms as Forms<string>;
    this.#ownNames = ownNames as Forms<string>;
  }

  /** The words of several kinds as one. Of two that are spelt alike, the later wins. */
  static ofAll(what: Value, ...kinds: readonly (Spelling | undefined)[]): Spelling {
    const all = new Map(kinds.flatMap((kind) => kind?.words.map((word) => [word, kind] as const) ?? []));
    const kindOf = (word: string): Spelling => all.get(word) as Spelling;
    const otherForms = (word: string): readonly string[] => kindOf(word).#otherForms(word);
    return new Spelling(what, all.keys(), otherForms, (word) => kindOf(word).#ownNames(word)).writtenAs((word) =>
      kindOf(word).#french(word),
    );
  }

  /** Every word that a text could mean. */
  meanings(text: string): Word[] {
    const typed = fold(text);
    this.#byForm ??= this.#indexed();
    const word = this.#byForm.get(typed);
    if (word !== undefined) return [word];
    this.#byOwnName ??= groupedBy(
      this.words.flatMap((each) => [...new Set(this.#ownNames(each).map(fold))].map((name) => ({ each, name }))),
      ({ name }) => name || undefined,
    );
    return this.#byOwnName.get(typed)?.map(({ each }) => each) ?? [];
  }

  /** Says which of each word's forms a French campaign writes. */
  writtenAs(french: (word: Word) => string | undefined): this {
    this.#french = french as (word: string) => string | undefined;
    return this;
  }

  /** A French name as it is typed, without its capitals: `orques et gobelins`. An id has none. */
  inFrench(word: string): string | undefined {
    const name = this.#french(word)?.replace(" & ", " et ");
    const typed = /^\p{Lu}/u.test(word) ? name : name?.replace(/\p{Lu}(?=\p{Ll})/gu, (first) => first.toLowerCase());
    // A club may have given that name to an entry of its own.
    return typed !== undefined && this.find(typed) === word ? typed : undefined;
  }

  /** The words, for a message that lists them. */
  get shown(): Wording[] {
    return this.words.map((word) => ({ en: word, fr: this.inFrench(word) ?? word }));
  }

  find(text: string): Word | undefined {
    const [word, other] = this.meanings(text);
    return other === undefined ? word : undefined;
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

  /** Every way to write a word, the most like the text first. */
  ranked(text: string): { word: Word; form: string }[] {
    const typed = fold(text.slice(0, LONGEST_COMPARED));
    const kinds: Forms<Word>[] = [(word) => [word], this.#otherForms, this.#ownNames];
    return kinds
      .flatMap((forms) => this.words.flatMap((word) => forms(word).map((form) => ({ word, form }))))
      .map((way) => ({ ...way, gap: distance(typed, fold(way.form)) }))
      .sort((a, b) => a.gap - b.gap);
  }

  /** What the text may be a slip for, in the language or under the name that it was aiming at. */
  nearest(text: string): string | undefined {
    const typed = fold(text.slice(0, LONGEST_COMPARED));
    return this.ranked(text).find(({ form }) => isClose(typed, fold(form)))?.form;
  }

  /** Why `find` found nothing. */
  unknown(typed: string): Phrase {
    const text = typed.length > LONGEST_QUOTED ? `${typed.slice(0, LONGEST_QUOTED)}…` : typed;
    const { what, words } = this;
    const meanings = this.meanings(typed);
    if (meanings.length > 1) return says.ambiguous({ text, meanings });
    if (words.length === 0) return says.noneKnown({ text, what });
    const nearest = this.nearest(text);
    if (nearest === undefined) return says.unlike({ text, what, choices: this.#choices() });
    return says.unknown({
      text,
      what,
      nearest,
      choices: words.length > 1 && words.length <= FEW ? this.#choices() : "",
    });
  }

  /** Made on need, since most spellings are never looked into. */
  #indexed(): Map<string, Word> {
    const byForm = new Map<string, Word>();
    for (const word of this.words) for (const form of this.#otherForms(word)) byForm.set(fold(form), word);
    for (const word of this.words) byForm.set(fold(word), word);
    return byForm;
  }

  #choices(): Phrase {
    const words = this.shown;
    if (words.length <= MOST_LISTED) return says.choices({ words, count: words.length });
    return says.someChoices({ count: words.length, words: words.slice(0, FEW) });
  }
}

/** A word of the rules. It is understood by its id, by its name in either language, and by any of `also`. */
export interface Term extends Wording {
  readonly also?: readonly string[];
}

export const formsOf = ({ en, fr, also = [] }: Term): string[] => [en, fr, ...also];

export function spellingOf<Word extends string>(what: Value, terms: Readonly<Record<Word, Term>>): Spelling<Word> {
  return new Spelling(what, Object.keys(terms) as Word[], (word) => formsOf(terms[word])).writtenAs(
    (word) => terms[word].fr,
  );
}

/** The words that differ from one campaign or turn to the next, by kind: `player`, `hex`, `building`… */
export type Names = Readonly<Record<string, Spelling>>;

/** One of a few words, typed outside any file. */
export function wordMeant<Word extends string>(spelling: Spelling<Word>, typed: string): Word {
  const word = spelling.find(typed);
  if (word === undefined) throw new Refusal(spelling.unknown(typed));
  return word;
}
