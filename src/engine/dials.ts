import { type Field, read } from "../input/field.ts";
import type { Place } from "../input/place.ts";
import { distinct, list, orNone } from "../input/shapes.ts";
import { flag, hex, named, player } from "../input/values.ts";
import type { Value } from "../language/phrase.ts";
import { type Audience, EVERYONE } from "./events.ts";
import { mention } from "./messages/mention.ts";
import { words } from "./messages/words.ts";
import type { Dial, Game } from "./system.ts";
import type { Turn } from "./turn.ts";
import type { PlayerId } from "./world.ts";

/** The dials of a ruling that several systems share. */

export const openly = (): Audience => EVERYONE;

/** A number kept under one key of some record of the state. */
export function numberDial<G extends Game, Key extends string>(
  label: Value,
  key: Key,
  recordOf: (turn: Turn<G>, id: string) => Record<Key, number>,
  audience: (turn: Turn<G>, id: string) => Audience,
): Dial<G> {
  return {
    label,
    audience,
    get: (turn, id) => recordOf(turn, id)[key],
    set(turn, id, value) {
      recordOf(turn, id)[key] = value;
    },
  };
}

type Apply<G extends Game, T, Said = void> = (turn: Turn<G>, id: string, value: T, place: Place) => Said;

/** A public dial that reads a field, applies it, and says what it did. */
export function fieldDial<G extends Game, T>(label: Value, field: Field<T>, apply: Apply<G, T, Value>): Dial<G> {
  return { label, audience: openly, assign: (turn, id, place) => apply(turn, id, read(field, place), place) };
}

/** A public list of words, which a ruling replaces or adds to. `apply` gives their names. */
export function listDial<G extends Game, Word extends string>(
  label: Value,
  word: Field<Word>,
  current: (turn: Turn<G>, id: string) => readonly Word[],
  apply: (turn: Turn<G>, id: string, list: Word[], place: Place) => Value[],
): Dial<G> {
  const field = orNone(distinct(list(word)));
  const change = (turn: Turn<G>, id: string, place: Place, kept: readonly Word[]): Value => {
    const written = read(field, place);
    const names = apply(turn, id, [...new Set([...kept, ...(written === "none" ? [] : written)])], place);
    return names.length > 0 ? names : words.nothing;
  };
  return {
    label,
    audience: openly,
    assign: (turn, id, place) => change(turn, id, place, []),
    extend: (turn, id, place) => change(turn, id, place, current(turn, id)),
  };
}

/** Makes the public dials of one kind of value, which is always worded in the same way. */
const dialFor =
  <T>(field: Field<T>, worded: (value: T) => Value) =>
  <G extends Game>(label: Value, apply: Apply<G, T>): Dial<G> =>
    fieldDial(label, field, (turn, id, value, place) => {
      apply(turn, id, value, place);
      return worded(value);
    });

export const playerDial = dialFor(player, (id) => mention.player({ player: id }));
export const hexDial = dialFor(hex, (at) => mention.hex({ hex: at }));
export const flagDial = dialFor(flag, (isSo) => (isSo ? words.yes : words.no));

const holderField = orNone(player);

/** `check` refuses what the system cannot bear at all, such as an owned sea. */
type Check<G extends Game> = (turn: Turn<G>, at: string, place: Place) => void;

/** A player, or nobody. */
export function holderDial<G extends Game>(label: Value, apply: Apply<G, PlayerId | undefined>): Dial<G> {
  return {
    label,
    audience: openly,
    assign(turn, id, place) {
      const holder = place.isWritten ? read(holderField, place) : "none";
      apply(turn, id, holder === "none" ? undefined : holder, place);
      return holder === "none" ? words.nobody : mention.player({ player: holder });
    },
  };
}

export function ownerDial<G extends Game>(check?: Check<G>): Dial<G> {
  return holderDial(words.owner, (turn, at, owner, place) => {
    turn.hex(at).owner = owner;
    check?.(turn, at, place);
  });
}

export function buildingsDial<G extends Game>(
  nameOf: (turn: Turn<G>, building: string) => Value,
  check?: Check<G>,
): Dial<G> {
  return listDial(
    words.buildings,
    named("building"),
    (turn, at) => turn.hex(at).buildings,
    (turn, at, buildings, place) => {
      turn.hex(at).buildings = buildings;
      check?.(turn, at, place);
      return buildings.map((building) => nameOf(turn, building));
    },
  );
}

export function terrainDial<G extends Game>(audience: Dial<G>["audience"], check?: Check<G>): Dial<G> {
  return {
    label: words.terrain,
    audience,
    assign(turn, at, place) {
      const terrain = read(named("terrain"), place);
      turn.hex(at).terrain = terrain;
      check?.(turn, at, place);
      return turn.system.terrains[terrain] ?? terrain;
    },
  };
}
