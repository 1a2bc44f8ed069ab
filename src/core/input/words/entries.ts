import { namesakeOf } from "../../language/fold.ts";
import type { Value } from "../../language/phrase.ts";
import { formsOf, Spelling, type Term } from "./spelling.ts";

/** A table to which a club can add, such as races or lands: the rules have words for some entries, the club for any. */

type Terms = Readonly<Record<string, Term>>;
type Entries = ReadonlyMap<string, { readonly name?: string }>;

export function termOf(terms: Terms, id: string): Term | undefined {
  const word = namesakeOf(id, Object.keys(terms));
  return word === undefined ? undefined : terms[word];
}

/** The club's name for an entry, else the rules', else its id. */
export const nameIn = (terms: Terms, entries: Entries, id: string): Value =>
  entries.get(id)?.name ?? termOf(terms, id) ?? id;

/** Understands an entry by its id, by the club's name for it, and by the rules' words. */
export function spellingWith(
  what: Value,
  terms: Terms,
  entries: Entries,
  ids: Iterable<string> = entries.keys(),
): Spelling {
  const forms = (id: string): string[] => {
    const term = termOf(terms, id);
    return [entries.get(id)?.name ?? id, ...(term ? formsOf(term) : [])];
  };
  return new Spelling(what, new Set(ids), forms).writtenAs((id) => termOf(terms, id)?.fr);
}
