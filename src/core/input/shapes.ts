import * as z from "zod/mini";
import { fold } from "../language/fold.ts";
import type { Wording } from "../language/phrase.ts";
import { either, type Field, field, present, type Read, read, refined, refuse, step } from "./field.ts";
import { LIMITS } from "./limits.ts";
import { says, things } from "./messages/values.ts";
import { says as yamlSays } from "./messages/yaml.ts";
import { attempt, type Problem, Unreadable } from "./problem.ts";
import type { Slot } from "./slot.ts";
import { Spelling } from "./spelling.ts";
import { corrected, spelt, tailOf, word } from "./values.ts";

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
  if (isMapping) return slot.entries();
  const { node, text: typed = "" } = slot;
  if (node && /^[\p{L}\d-]+ *:\S/u.test(typed))
    refuse(slot, yamlSays.spaceAfterColon(), corrected(node, typed.replace(":", ": ")));
  return refuse(slot, says.expected({ what: things.mapping }));
}

/** Keys in any case; an unknown one is an error that names the nearest. */
export function mapping<Required extends Keys, Optional extends Keys = Record<never, never>>(
  required: Required,
  optional?: Optional,
): MappingField<Mapped<Required, Optional>> {
  const all: Keys = { ...required, ...optional };
  const needed = Object.keys(required);
  const keys = new Spelling(things.key, Object.keys(all));
  const spread = step((slot: Slot) => {
    const found: Record<string, Slot> = { slot };
    let stray: Slot | undefined;
    for (const entry of entriesOf(slot)) {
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
      found[key] ??= slot.at(key);
    }
    return found;
  });
  const shape = Object.fromEntries(
    Object.entries(all).map(([key, schema]) => [key, needed.includes(key) ? schema : z.optional(schema)]),
  );
  const unknownKey = step((entry: Slot) => spelt(entry.asKey(), keys));
  const object = z.catchall(z.object({ ...shape, slot: z.custom<Slot>() }), unknownKey);
  const schema = z.pipe(spread, object as z.ZodMiniType<unknown, Record<string, Slot>>);
  return Object.assign(schema as Field<Mapped<Required, Optional>>, { keys });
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
  return z.pipe(
    step((slot: Slot) => itemsOf(present(slot), item)),
    z.array(item),
  );
}

export function someOf<T>(item: Field<T>, what: Wording): Field<[T, ...T[]]> {
  return refined(list(item), (items, slot) => {
    if (items.length === 0) refuse(slot, says.empty({ what }));
    return items as [T, ...T[]];
  });
}

/** A list of just so many values: a score, or a table with an entry for each roll. */
export function rowOf<T>(length: number, item: Field<T>): Field<T[]> {
  return refined(list(item), (items, slot) =>
    items.length === length ? items : refuse(slot, says.wrongLength({ length, given: items.length })),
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
  return field({ kind: "either", options: [alone, schema] }, (slot) => {
    slot.standFor(key);
    return read(schema, slot);
  });
}

/** One of several kinds of order, told apart by the key that names it: `{ claim: B1 }`, `{ raid: 7 }`. */
export function oneOf<const Kinds extends Keys>(kinds: Kinds): Field<Read<Kinds[keyof Kinds]>> {
  const verbs = new Spelling(things.order, Object.keys(kinds));
  return either(Object.values(kinds), (slot) => {
    const entries = entriesOf(slot);
    const verb = verbs.words.find((key) => slot.at(key).node);
    if (verb) return kinds[verb] as Field<unknown>;
    const typed = entries.map(({ key }) => `${key}`);
    return refuse(slot, says.noVerb({ typed: typed.join(", "), verbs: verbs.words }));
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
export const newId: Field<string> = field({ kind: "text" }, (slot) => {
  const id = slot.text?.trim().normalize("NFC") ?? "";
  const isSound = /[\p{L}\p{N}]/u.test(fold(id)) && id.length <= LIMITS.idLength && !/\p{Cc}/u.test(id);
  return isSound ? id : refuse(slot, says.badId());
});
