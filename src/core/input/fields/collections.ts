import * as z from "zod/mini";
import { fold } from "../../language/fold.ts";
import type { Wording } from "../../language/phrase.ts";
import { LIMITS } from "../limits.ts";
import { lineAndColumnOf } from "../lines.ts";
import { COMMON_KEYS } from "../messages/keys.ts";
import { says, things } from "../messages/values.ts";
import { says as yamlSays } from "../messages/yaml.ts";
import { attempt, type Problem, Unreadable } from "../problem.ts";
import type { Slot } from "../slot.ts";
import type { Glossary } from "../words/glossary.ts";
import { type Spelling, spellingOf } from "../words/spelling.ts";
import {
  either,
  type Field,
  field,
  type Hint,
  hinted,
  hintOf,
  present,
  type Read,
  read,
  refined,
  refuse,
  step,
} from "./field.ts";
import { corrected, reference, spelt, tailOf, word } from "./values.ts";

export type Keys = Readonly<Record<string, Field<unknown>>>;

/** What a mapping gives: its values, and the slot where it is written. */
export type Mapped<Required extends Keys, Optional extends Keys> = {
  readonly [Key in keyof Required]: Read<Required[Key]>;
} & { readonly [Key in keyof Optional]?: Read<Optional[Key]> } & { readonly slot: Slot };

export type MappingField<T> = Field<T> & { readonly keys: Spelling };

const mustBeFilled = new WeakSet<object>();

/** A key left empty is usually a key left out. Not so where that would publish a secret, as with `draft:`. */
export function filled<T>(schema: Field<T>): Field<T> {
  const copy = refined(schema, (value) => value);
  mustBeFilled.add(copy);
  return copy;
}

/** `colour: #c00000` is not empty: its value was taken for a comment. */
const isBlank = ({ node }: Slot): boolean => node?.kind === "empty" && !/^\s*:\s+#[^\s#]/.test(tailOf(node));

function entriesOf(slot: Slot): Slot[] {
  const isMapping = !present(slot).isWritten || slot.node?.kind === "mapping" || slot.shorthandFor;
  if (isMapping) return slot.entriesToRead();
  const { node, text: typed = "" } = slot;
  if (node && /^[\p{L}\d-]+ *:\S/u.test(typed))
    refuse(slot, yamlSays.spaceAfterColon(), corrected(node, typed.replace(":", ": ")));
  return refuse(slot, says.expected({ what: things.mapping }));
}

/** One key in both languages. */
export function refuseTwice(first: Slot, second: Slot): never {
  return refuse(second, yamlSays.keyTwice({ key: second.name, line: lineAndColumnOf(first).line }));
}

/** Keys in any case and either language; an unknown one is an error that names the nearest. */
export function mapping<Required extends Keys, Optional extends Keys = Record<never, never>>(
  required: Required,
  optional?: Optional,
): MappingField<Mapped<Required, Optional>> {
  const all: Keys = { ...required, ...optional };
  const needed = Object.keys(required);
  const names = Object.keys(all);
  const spread = step((slot: Slot) => {
    const keys = slot.reading.glossary.spelling(things.key, names);
    const seen: Record<string, Slot> = {};
    const found: Record<string, Slot> = { slot };
    let stray: Slot | undefined;
    for (const entry of entriesOf(slot)) {
      const key = keys.find(`${entry.key}`);
      if (key === undefined) {
        // No key of the shape starts so, which leaves this one to `unknownKey`.
        found[`?${entry.key}`] = entry;
        stray = entry;
        continue;
      }
      if (seen[key]) refuseTwice(seen[key], entry);
      seen[key] = entry;
      entry.means(key);
      if (!isBlank(entry) || mustBeFilled.has(all[key] as object)) found[key] = entry;
    }
    for (const key of needed) {
      // A key that is misspelt is not also missing.
      if (!found[key] && stray) spelt(stray.asKey(), keys);
      found[key] ??= slot.at(key);
    }
    return found;
  });
  const shape = Object.fromEntries(
    Object.entries(all).map(([key, schema]) => [key, needed.includes(key) ? schema : z.optional(schema)]),
  );
  const unknownKey = step((entry: Slot) => spelt(entry.asKey(), entry.reading.glossary.spelling(things.key, names)));
  const object = z.catchall(z.object({ ...shape, slot: z.custom<Slot>() }), unknownKey);
  const schema = z.pipe(spread, object as z.ZodMiniType<unknown, Record<string, Slot>>);
  hinted(schema, { kind: "mapping", keys: all, names, required: needed });
  return Object.assign(schema as Field<Mapped<Required, Optional>>, { keys: COMMON_KEYS.spelling(things.key, names) });
}

/** A whole file, whose keys a glossary spells. `readApart` says what the keys that it takes as `anything` hold. */
export function wholeFile<T>(schema: MappingField<T>, glossary: Glossary, readApart: Keys = {}): MappingField<T> {
  const own = hintOf(schema);
  const hint: Hint = own.kind === "mapping" ? { ...own, keys: { ...own.keys, ...readApart } } : own;
  const file: Field<T> = field(hint, (slot) => {
    Object.assign(slot.reading, { glossary, file });
    return read(schema, slot);
  });
  return Object.assign(file, { keys: glossary.spelling(things.key, schema.keys.words) });
}

function itemsOf(slot: Slot, item: Field<unknown>): Slot[] {
  const { node, text: typed = "" } = slot;
  const isUnbracketed =
    typed.includes(",") && !/[:\n]/.test(typed) && attempt([], () => read(item, slot)) === undefined;
  if (node && isUnbracketed) refuse(slot, says.listNeedsBrackets(), corrected(node, `[${typed}]`));
  return slot.items();
}

/** A list. One item needs no brackets. */
export function list<T>(item: Field<T>): Field<T[]> {
  const items = step((slot: Slot) => itemsOf(present(slot), item));
  return hinted(z.pipe(items, z.array(item)), { kind: "list", item });
}

export function someOf<T>(item: Field<T>, what: Wording): Field<[T, ...T[]]> {
  return refined(list(item), (items, slot) => {
    if (items.length === 0) refuse(slot, says.empty({ what }));
    return items as [T, ...T[]];
  });
}

/** A list of just so many values: a score, or a table with an entry for each roll. */
export function rowOf<T>(length: number, item: Field<T>): Field<T[]> {
  const row = refined(list(item), (items, slot) =>
    items.length === length ? items : refuse(slot, says.wrongLength({ length, given: items.length })),
  );
  return hinted(row, { kind: "list", item, length });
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
  return refined(items, (words, slot) => {
    const seen = new Set<string>();
    for (const [index, item] of words.entries()) {
      if (seen.has(item)) refuse(slot.at(index), says.twice({ word: item }));
      seen.add(item);
    }
    return words;
  });
}

/** A mapping whose keys are players, hexes or ids of the GM's own, in the order written. */
export function keyed<Key extends string, T>(key: Field<Key>, value: Field<T>): Field<Map<Key, T>> {
  return field({ kind: "keyed", key, value }, (slot) => {
    const found = new Map<Key, T>();
    const problems: Problem[] = [];
    for (const entry of entriesOf(slot)) {
      attempt(problems, () => {
        const name = read(key, entry.asKey());
        if (found.has(name)) refuse(entry, says.twice({ word: name }));
        entry.alsoAt(name);
        if (!isBlank(entry) || mustBeFilled.has(value)) found.set(name, read(value, entry));
      });
    }
    if (problems.length > 0) throw new Unreadable(problems);
    return found;
  });
}

/** A mapping of which one key may stand alone: `orcs: spy` for `orcs: { event: spy }`. */
export function shorthand<T>(key: string, schema: Field<T>, alone: Field<unknown>): Field<T> {
  return field({ kind: "either", options: [alone, schema], shorthand: key }, (slot) => {
    slot.standFor(key);
    return read(schema, slot);
  });
}

/** One of several kinds of order, told apart by the key that names it: `{ claim: B1 }`, `{ raid: 7 }`. */
export function oneOf<const Kinds extends Keys>(kinds: Kinds): Field<Read<Kinds[keyof Kinds]>> {
  const verbs = Object.keys(kinds);
  return either(Object.values(kinds), (slot) => {
    const { glossary } = slot.reading;
    const typed = entriesOf(slot).map(({ key }) => `${key}`);
    const given = typed.map((key) => glossary.spelling(things.key, verbs).find(key));
    const verb = verbs.find((key) => given.includes(key));
    if (verb) return kinds[verb] as Field<unknown>;
    return refuse(slot, says.noVerb({ typed: typed.join(", "), verbs: verbs.map((key) => glossary.written(key)) }));
  }) as Field<Read<Kinds[keyof Kinds]>>;
}

/** A value, or one word in its place: `victory-size: none`, `first: all`. */
export function orWord<T, Word extends string>(schema: Field<T>, spelling: Spelling<Word>): Field<T | Word> {
  const instead = word(spelling);
  return either([schema, instead], ({ text }) => (text !== undefined && spelling.find(text) ? instead : schema));
}

const none = spellingOf(things.number, { none: { en: "none", fr: "aucun", also: ["aucune"] } });

export const orNone = <T>(schema: Field<T>): Field<T | "none"> => orWord(schema, none);

/** An id that the GM makes up, for a player, an army or a character. */
export const newId: Field<string> = field({ kind: "text" }, (slot) => {
  const id = slot.text?.trim().normalize("NFC") ?? "";
  const isSound = /[\p{L}\p{N}]/u.test(fold(id)) && id.length <= LIMITS.idLength && !/\p{Cc}/u.test(id);
  return isSound ? id : refuse(slot, says.badId());
});

/**
 * A table to which a club may add, and whose standard entries answer to their French names too. An entry that has one
 * of `ownKeys`, in English, is the club's own even under a standard entry's French name.
 */
export function entries<T>(known: Spelling, entry: Field<T>, ownKeys?: readonly string[]): Field<Map<string, T>> {
  return keyed(hinted(refined(newId, String), { kind: "entry", known, ownKeys }), entry);
}

/** Names an entry of such a table, and can be judged only once the table is whole. */
export const entryOf = (known: Spelling): Field<Slot> =>
  field({ kind: "entry", known }, (slot) => read(reference, slot));
