import { type Field, read } from "../input/field.ts";
import { distinct, list, orNone } from "../input/shapes.ts";
import type { Slot } from "../input/slot.ts";
import { flag, hex, named, player } from "../input/values.ts";
import type { Value } from "../language/phrase.ts";
import { type Audience, EVERYONE } from "./events.ts";
import { mention } from "./messages/mention.ts";
import { words } from "./messages/words.ts";
import type { Game, Property } from "./system.ts";
import type { Turn } from "./turn.ts";
import type { PlayerId } from "./world.ts";

/** The properties of a ruling that several systems share. */

export const openly = (): Audience => EVERYONE;

/** A number kept under one key of some record of the state. */
export function numberProperty<G extends Game, Key extends string>(
  label: Value,
  key: Key,
  recordOf: (turn: Turn<G>, id: string) => Record<Key, number>,
  audience: (turn: Turn<G>, id: string) => Audience,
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

type Apply<G extends Game, T, Said = void> = (turn: Turn<G>, id: string, value: T, slot: Slot) => Said;

/** A public property that reads a field, applies it, and says what it did. */
export function fieldProperty<G extends Game, T>(
  label: Value,
  field: Field<T>,
  apply: Apply<G, T, Value>,
): Property<G> {
  return { label, audience: openly, assign: (turn, id, slot) => apply(turn, id, read(field, slot), slot) };
}

/** A public list of words, which a ruling replaces or adds to. `apply` gives their names. */
export function listProperty<G extends Game, Word extends string>(
  label: Value,
  word: Field<Word>,
  current: (turn: Turn<G>, id: string) => readonly Word[],
  apply: (turn: Turn<G>, id: string, list: Word[], slot: Slot) => Value[],
): Property<G> {
  const field = orNone(distinct(list(word)));
  const change = (turn: Turn<G>, id: string, slot: Slot, kept: readonly Word[]): Value => {
    const written = read(field, slot);
    const names = apply(turn, id, [...new Set([...kept, ...(written === "none" ? [] : written)])], slot);
    return names.length > 0 ? names : words.nothing;
  };
  return {
    label,
    audience: openly,
    assign: (turn, id, slot) => change(turn, id, slot, []),
    extend: (turn, id, slot) => change(turn, id, slot, current(turn, id)),
  };
}

/** Makes the public properties of one kind of value, which is always worded in the same way. */
const propertyFor =
  <T>(field: Field<T>, worded: (value: T) => Value) =>
  <G extends Game>(label: Value, apply: Apply<G, T>): Property<G> =>
    fieldProperty(label, field, (turn, id, value, slot) => {
      apply(turn, id, value, slot);
      return worded(value);
    });

export const playerProperty = propertyFor(player, (id) => mention.player({ player: id }));
export const hexProperty = propertyFor(hex, (at) => mention.hex({ hex: at }));
export const flagProperty = propertyFor(flag, (isSo) => (isSo ? words.yes : words.no));

const holderField = orNone(player);

/** `check` refuses what the system cannot bear at all, such as an owned sea. */
type Check<G extends Game> = (turn: Turn<G>, at: string, slot: Slot) => void;

/** A player, or nobody. */
export function holderProperty<G extends Game>(label: Value, apply: Apply<G, PlayerId | undefined>): Property<G> {
  return {
    label,
    audience: openly,
    assign(turn, id, slot) {
      const holder = slot.isWritten ? read(holderField, slot) : "none";
      apply(turn, id, holder === "none" ? undefined : holder, slot);
      return holder === "none" ? words.nobody : mention.player({ player: holder });
    },
  };
}

export function ownerProperty<G extends Game>(check?: Check<G>): Property<G> {
  return holderProperty(words.owner, (turn, at, owner, slot) => {
    turn.hex(at).owner = owner;
    check?.(turn, at, slot);
  });
}

export function buildingsProperty<G extends Game>(
  nameOf: (turn: Turn<G>, building: string) => Value,
  check?: Check<G>,
): Property<G> {
  return listProperty(
    words.buildings,
    named("building"),
    (turn, at) => turn.hex(at).buildings,
    (turn, at, buildings, slot) => {
      turn.hex(at).buildings = buildings;
      check?.(turn, at, slot);
      return buildings.map((building) => nameOf(turn, building));
    },
  );
}

export function terrainProperty<G extends Game>(audience: Property<G>["audience"], check?: Check<G>): Property<G> {
  return {
    label: words.terrain,
    audience,
    assign(turn, at, slot) {
      const terrain = read(named("terrain"), slot);
      turn.hex(at).terrain = terrain;
      check?.(turn, at, slot);
      return turn.system.terrains[terrain] ?? terrain;
    },
  };
}
