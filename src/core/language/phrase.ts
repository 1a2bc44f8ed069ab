export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same words in both languages. */
export type Wording = { readonly [L in Language]: string };

/** Something to say, still as data: nothing is worded until we know who is listening. */
export interface Phrase {
  /** Its key in its catalogue. */
  readonly kind: string;
  readonly wording: Wording;
  readonly values: Readonly<Record<string, Value>>;
}

/** A string is the user's own text, or an id, and is never read as a template. A list reads "a, b and c". */
export type Value = string | number | Wording | Phrase | readonly Value[];

type NameIn<Placeholder extends string> = Placeholder extends `${infer Name}|${string}`
  ? Name
  : Placeholder extends `${infer Name}:${string}`
    ? Name
    : Placeholder;
type NamesIn<Template extends string> = Template extends `${string}{${infer Placeholder}}${infer Rest}`
  ? NameIn<Placeholder> | NamesIn<Rest>
  : never;
type Speaker<Names extends string> = [Names] extends [never]
  ? () => Phrase
  : (values: Readonly<Record<Names, Value>>) => Phrase;
type Catalogue<Entries extends Record<string, Wording>> = {
  readonly [Kind in keyof Entries]: Speaker<NamesIn<Entries[Kind][Language]>>;
};

/**
 * Turns templates into functions, whose arguments the compiler checks against the slots:
 *
 * - `{cost}` any value; `{player}` and `{hex}` are an id and an address, and become links;
 * - `{target:player}`, `{at:hex}` the same under another name;
 * - `{file:path}` a whole path, which a terminal gives from where it stands;
 * - `{choices:or}`, `{parts:commas}` other kinds of list; `{bonus:signed}` +2 or −2;
 * - `{player:de}`, `{target:player:à}` French prepositions, which merge with an article: "des Nains";
 * - `{hex:en}` where something happens, in French: "en C3", but "au Gué (C3)";
 * - `{cost|# point|# points}` by number; `{player|annexe|annexent}` by the number of a realm's name.
 *
 * French needs no filter for the rest: "que {x}" elides, and a realm called "Nains" is "les Nains" in a sentence.
 */
export function catalogue<const Entries extends Record<string, Wording>>(entries: Entries): Catalogue<Entries> {
  const speakers = Object.entries(entries).map(([kind, wording]) => [
    kind,
    (values: Phrase["values"] = {}): Phrase => ({ kind, wording, values }),
  ]);
  return Object.fromEntries(speakers);
}
