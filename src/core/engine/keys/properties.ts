import { type Field, read } from "../../input/fields/field.ts";
import type { Slot } from "../../input/slot.ts";
import type { Value } from "../../language/phrase.ts";
import type { Context, Game } from "../context.ts";
import { type Audience, EVERYONE } from "../events.ts";
import { mention } from "../messages/mention.ts";
import { words } from "../messages/words.ts";
import type { Property } from "../system.ts";
import type { PlayerId } from "../world.ts";
import * as field from "./fields.ts";

/** The properties of a ruling that several systems share, as they write them: `property.owner()`. */

export const openly = (): Audience => EVERYONE;

/** A number kept under one key of some record of the state. */
export function number<G extends Game, Key extends string>(
  label: Value,
  key: Key,
  recordOf: (turn: Context<G>, id: string) => Record<Key, number>,
  audience: (turn: Context<G>, id: string) => Audience,
): Property<G> {
  return {
    label,
    audience,
    get: (turn, id) => recordOf(turn, id)[key],
    set(turn, id, value) {
      recordOf(turn, id)[key] = value;
    },
  };
}

type Apply<G extends Game, T, Said = void> = (turn: Context<G>, id: string, value: T, slot: Slot) => Said;

/** A public property that reads a field, applies it, and says what it did. */
export function of<G extends Game, T>(label: Value, value: Field<T>, apply: Apply<G, T, Value>): Property<G> {
  return {
    label,
    audience: openly,
    takes: value,
    assign: (turn, id, slot) => apply(turn, id, read(value, slot), slot),
  };
}

/** A public list of words, which a ruling replaces or adds to. `apply` gives their names. */
export function list<G extends Game, Word extends string>(
  label: Value,
  word: Field<Word>,
  current: (turn: Context<G>, id: string) => readonly Word[],
  apply: (turn: Context<G>, id: string, all: Word[], slot: Slot) => Value[],
): Property<G> {
  const wordsOrNone = field.orNone(field.distinct(field.list(word)));
  const change = (turn: Context<G>, id: string, slot: Slot, kept: readonly Word[]): Value => {
    const written = read(wordsOrNone, slot);
    const names = apply(turn, id, [...new Set([...kept, ...(written === "none" ? [] : written)])], slot);
    return names.length > 0 ? names : words.nothing;
  };
  return {
    label,
    audience: openly,
    takes: wordsOrNone,
    assign: (turn, id, slot) => change(turn, id, slot, []),
    extend: (turn, id, slot) => change(turn, id, slot, current(turn, id)),
  };
}

/** Makes the public properties of one kind of value, which is always worded in the same way. */
const propertyFor =
  <T>(kind: Field<T>, worded: (value: T) => Value) =>
  <G extends Game>(label: Value, apply: Apply<G, T>): Property<G> =>
    of(label, kind, (turn, id, value, slot) => {
      apply(turn, id, value, slot);
      return worded(value);
    });

export const player = propertyFor(field.player, (id) => mention.player({ player: id }));
export const hex = propertyFor(field.hex, (at) => mention.hex({ hex: at }));
export const flag = propertyFor(field.flag, (isSo) => (isSo ? words.yes : words.no));

const holderField = field.orNone(field.player);

/** `check` refuses what the system cannot bear at all, such as an owned sea. */
type Check<G extends Game> = (turn: Context<G>, at: string, slot: Slot) => void;

/** A player, or nobody. */
export function holder<G extends Game>(label: Value, apply: Apply<G, PlayerId | undefined>): Property<G> {
  return {
    label,
    audience: openly,
    takes: holderField,
    assign(turn, id, slot) {
      const holder = slot.isWritten ? read(holderField, slot) : "none";
      apply(turn, id, holder === "none" ? undefined : holder, slot);
      return holder === "none" ? words.nobody : mention.player({ player: holder });
    },
  };
}

export function owner<G extends Game>(check?: Check<G>): Property<G> {
  return holder(words.owner, (turn, at, owner, slot) => {
    turn.hex(at).owner = owner;
    check?.(turn, at, slot);
  });
}

export function buildings<G extends Game>(
  nameOf: (turn: Context<G>, building: string) => Value,
  check?: Check<G>,
): Property<G> {
  return list(
    words.buildings,
    field.named("building"),
    (turn, at) => turn.hex(at).buildings,
    (turn, at, buildings, slot) => {
      turn.hex(at).buildings = buildings;
      check?.(turn, at, slot);
      return buildings.map((building) => nameOf(turn, building));
    },
  );
}

export function terrain<G extends Game>(audience: Property<G>["audience"], check?: Check<G>): Property<G> {
  return {
    label: words.terrain,
    audience,
    takes: field.named("terrain"),
    assign(turn, at, slot) {
      const terrain = read(field.named("terrain"), slot);
      turn.hex(at).terrain = terrain;
      check?.(turn, at, slot);
      return turn.terrainName(terrain);
    },
  };
}
