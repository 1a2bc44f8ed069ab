import * as z from "zod/mini";
import { fold } from "../language/fold.ts";
import type { Wording } from "../language/phrase.ts";
import { either, type Field, field, present, type Read, read, refined, refuse, step } from "./field.ts";
import { LIMITS } from "./limits.ts";
import { says, things } from "./messages/values.ts";
import { says as yamlSays } from "./messages/yaml.ts";
import type { Place } from "./place.ts";
import { attempt, type Problem, Unreadable } from "./problem.ts";
import { Spelling } from "./spelling.ts";
import { corrected, spelt, tailOf, word } from "./values.ts";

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
      if (key === undefined) {
        // No key of the shape starts so, which leaves this one to `unknownKey`.
        found[`?${entry.key}`] = entry;
        stray = entry;
      } else if (!isBlank(entry) || mustBeFilled.has(all[key] as object)) found[key] = entry;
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
    for (const [index, item] of words.entries()) {
      if (seen.has(item)) refuse(place.at(index), says.twice({ word: item }));
      seen.add(item);
    }
    return words;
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
  const isSound = /[\p{L}\p{N}]/u.test(fold(id)) && id.length <= LIMITS.idLength && !/\p{Cc}/u.test(id);
  return isSound ? id : refuse(place, says.badId());
});
