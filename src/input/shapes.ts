import * as z from "zod/mini";
import { fold } from "../language/fold.ts";
import type { Wording } from "../language/phrase.ts";
import { either, type Field, field, present, type Read, read, refined, refuse, step } from "./field.ts";
import { quoted } from "./lines.ts";
import { says, things } from "./messages/values.ts";
import { says as yamlSays } from "./messages/yaml.ts";
import type { Place } from "./place.ts";
import { attempt, type Problem, Unreadable } from "./problem.ts";
import { Spelling } from "./spelling.ts";
import { corrected, refuseUnquoted, spelt, tailOf, text, word } from "./values.ts";

export type Keys = Readonly<Record<string, Field<unknown>>>;

/** What a mapping gives: its values, and the place where it is written. */
export type Mapped<Required extends Keys, Optional extends Keys> = {
  readonly [Key in keyof Required]: Read<Required[Key]>;
} & { readonly [Key in keyof Optional]?: Read<Optional[Key]> } & { readonly place: Place };

export type MappingField<T> = Field<T> & { readonly keys: Spelling };

const mustBeFilled = new WeakSet<object>();

/** A key left empty is usually a key left out. Not so where that would publish a secret, as with `draft:`. */
export function filled<T>(schema: Field<T>): Field<T> {
  const copy = refined(schema, (value) => value);
  mustBeFilled.add(copy);
  return copy;
}

/** `colour: #c00000` is not empty: its value was taken for a comment. */
const isBlank = ({ node }: Place): boolean => node?.kind === "empty" && !/^\s*:\s+#[^\s#]/.test(tailOf(node));

function entriesOf(place: Place): Place[] {
  const isMapping = !present(place).isWritten || place.node?.kind === "mapping" || place.shorthandFor;
  if (isMapping) return place.entries();
  const { node, text: typed = "" } = place;
  if (node && /^[\p{L}\d-]+ *:\S/u.test(typed))
    refuse(place, yamlSays.spaceAfterColon(), corrected(node, typed.replace(":", ": ")));
  return refuse(place, says.expected({ what: things.mapping }));
}

/** Keys in any case; an unknown one is an error that names the nearest. */
export function mapping<Required extends Keys, Optional extends Keys = Record<never, never>>(
  required: Required,
  optional?: Optional,
): MappingField<Mapped<Required, Optional>> {
  const all: Keys = { ...required, ...optional };
  const needed = Object.keys(required);
  const keys = new Spelling(things.key, Object.keys(all));
  const spread = step((place: Place) => {
    const found: Record<string, Place> = { place };
    let stray: Place | undefined;
    for (const entry of entriesOf(place)) {
      const key = keys.find(`${entry.key}`);
      if (key === undefined) found[`?${entry.key}`] = stray = entry;
      else if (!isBlank(entry) || mustBeFilled.has(all[key] as object)) found[key] = entry;
    }
    for (const key of needed) {
      // A key that is misspelt is not also missing.
      if (!found[key] && stray) spelt(stray.asKey(), keys);
      found[key] ??= place.at(key);
    }
    return found;
  });
  const shape = Object.fromEntries(
    Object.entries(all).map(([key, schema]) => [key, needed.includes(key) ? schema : z.optional(schema)]),
  );
  const unknownKey = step((entry: Place) => spelt(entry.asKey(), keys));
  const object = z.catchall(z.object({ ...shape, place: z.custom<Place>() }), unknownKey);
  const schema = z.pipe(spread, object as z.ZodMiniType<unknown, Record<string, Place>>);
  return Object.assign(schema as Field<Mapped<Required, Optional>>, { keys });
}

function itemsOf(place: Place, item: Field<unknown>): Place[] {
  const { node, text: typed = "" } = place;
  const isUnbracketed =
    typed.includes(",") && !/[:\n]/.test(typed) && attempt([], () => read(item, place)) === undefined;
  if (node && isUnbracketed) refuse(place, says.listNeedsBrackets(), corrected(node, `[${typed}]`));
  return place.items();
}

/** A list. One item needs no brackets. */
export function list<T>(item: Field<T>): Field<T[]> {
  return z.pipe(
    step((place: Place) => itemsOf(present(place), item)),
    z.array(item),
  );
}

/** One text or several. `played-by: #1 fan` is a text that a comment has swallowed, and no empty list. */
export const texts: Field<string[]> = refined(list(text), (items, place) =>
  place.isWritten ? items : [read(text, place)],
);

/** A list of sentences. `[The dwarfs, they say, dig]` is one that its commas have split. */
export function sentences<T>(item: Field<T>): Field<T[]> {
  return refined(list(item), (items, place) => {
    const nodes = place.node?.kind === "list" && place.node.isFlow ? place.node.items : [];
    const opens = (index: number, letter: RegExp): boolean => {
      const node = nodes[index];
      return node?.kind === "scalar" && node.isPlain && letter.test(node.text);
    };
    const first = nodes.findIndex((_, index) => opens(index, /^\p{Lu}/u) && opens(index + 1, /^\p{Ll}/u));
    let last = first;
    while (first >= 0 && opens(last + 1, /^\p{Ll}/u)) last++;
    const [from, to] = [nodes[first], nodes[last]];
    if (!from || !to) return items;
    const whole = quoted(from.source.text.slice(from.start, to.end));
    return refuse(place.at(first), says.splitSentence(), corrected({ ...from, end: to.end }, whole));
  });
}

export function someOf<T>(item: Field<T>, what: Wording): Field<[T, ...T[]]> {
  return refined(list(item), (items, place) => {
    if (items.length === 0) refuse(place, says.empty({ what }));
    return items as [T, ...T[]];
  });
}

/** A list of just so many values: a score, or a table with an entry for each roll. */
export function rowOf<T>(length: number, item: Field<T>): Field<T[]> {
  return refined(list(item), (items, place) =>
    items.length === length ? items : refuse(place, says.wrongLength({ length, given: items.length })),
  );
}

/** Several keys that take the same kind of value. */
export function sameFor<const Key extends string, F extends Field<unknown>>(
  keys: readonly Key[],
  schema: F,
): Record<Key, F> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, F>;
}

/** A list in which a repeat would be a slip. */
export function distinct<Items extends readonly string[]>(items: Field<Items>): Field<Items> {
  return refined(items, (words, place) => {
    const seen = new Set<string>();
    const again = words.findIndex((item) => seen.size === seen.add(item).size);
    return again < 0 ? words : refuse(place.at(again), says.twice({ word: words[again] ?? "" }));
  });
}

/** A mapping whose keys are players, hexes or ids of the GM's own, in the order written. */
export function keyed<Key extends string, T>(key: Field<Key>, value: Field<T>): Field<Map<Key, T>> {
  return field({ kind: "keyed", key, value }, (place) => {
    const found = new Map<Key, T>();
    const problems: Problem[] = [];
    for (const entry of entriesOf(place)) {
      attempt(problems, () => {
        const name = read(key, entry.asKey());
        if (found.has(name)) refuse(entry, says.twice({ word: name }));
        if (!isBlank(entry) || mustBeFilled.has(value)) found.set(name, read(value, entry));
      });
    }
    if (problems.length > 0) throw new Unreadable(problems);
    return found;
  });
}

/** A mapping of which one key may stand alone: `orcs: spy` for `orcs: { event: spy }`. */
export function shorthand<T>(key: string, schema: Field<T>, alone: Field<unknown>): Field<T> {
  return field({ kind: "either", options: [alone, schema] }, (place) => {
    place.standFor(key);
    return read(schema, place);
  });
}

/** As `shorthand`, for a text, in which a colon makes YAML see a mapping: `- On dit : les nains…`. */
export function textOr<T>(key: string, schema: MappingField<T>, alone: Field<unknown>): Field<T> {
  const short = shorthand(key, schema, alone);
  return field({ kind: "either", options: [short] }, (place) => {
    const { node } = place;
    if (node?.kind !== "mapping" || node.source.text[node.start] === "{" || node.entries.size > 1)
      return read(short, place);
    const typed = node.source.text.slice(node.start, node.end);
    // Quoting `- They dig, truth: false` would publish its key.
    const lastWord = `${place.entries()[0]?.key}`.split(/[,;]/).at(-1) ?? "";
    if (!schema.keys.find(lastWord)) {
      if (node.isFlow) refuse(place, says.colonInText(), corrected(node, quoted(typed)));
      refuseUnquoted(place, node);
    }
    const comma = typed.search(/[,;][^,;:]*:/);
    if (place.at(lastWord).node || comma < 0) return read(short, place);
    const mended = `{ ${key}: ${quoted(typed.slice(0, comma).trim())},${typed.slice(comma + 1)} }`;
    return refuse(place, says.keyAfterText({ key: lastWord.trim() }), corrected(node, mended));
  });
}

/** One of several kinds of order, told apart by the key that names it: `{ claim: B1 }`, `{ raid: 7 }`. */
export function oneOf<const Kinds extends Keys>(kinds: Kinds): Field<Read<Kinds[keyof Kinds]>> {
  const verbs = new Spelling(things.order, Object.keys(kinds));
  return either(Object.values(kinds), (place) => {
    const entries = entriesOf(place);
    const verb = verbs.words.find((key) => place.at(key).node);
    if (verb) return kinds[verb] as Field<unknown>;
    const typed = entries.map(({ key }) => `${key}`);
    return refuse(place, says.noVerb({ typed: typed.join(", "), verbs: verbs.words }));
  }) as Field<Read<Kinds[keyof Kinds]>>;
}

/** A value, or one word in its place: `victory-size: none`, `first: all`. */
export function orWord<T, Word extends string>(schema: Field<T>, spelling: Spelling<Word>): Field<T | Word> {
  const instead = word(spelling);
  return either([schema, instead], ({ text }) => (text !== undefined && spelling.find(text) ? instead : schema));
}

const none = new Spelling(things.number, ["none" as const], () => ["aucun", "aucune"]);

export const orNone = <T>(schema: Field<T>): Field<T | "none"> => orWord(schema, none);

/** An id that the GM makes up, for a player, an army or a character. */
export const newId: Field<string> = field({ kind: "text" }, (place) => {
  const id = place.text?.trim().normalize("NFC") ?? "";
  return /[\p{L}\p{N}]/u.test(fold(id)) && id.length <= 64 && !/\p{Cc}/u.test(id) ? id : refuse(place, says.badId());
});
