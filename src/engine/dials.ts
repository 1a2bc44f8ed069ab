import { type Field, read } from "../input/field.ts";
import type { Place } from "../input/place.ts";
import { distinct, list, orNone } from "../input/shapes.ts";
import { named, player } from "../input/values.ts";
import type { Value } from "../language/phrase.ts";
import { type Audience, EVERYONE } from "./events.ts";
import { says } from "./messages/rulings.ts";
import { words } from "./messages/words.ts";
import type { Dial, Game } from "./system.ts";
import type { Turn } from "./turn.ts";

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

/** A public dial that reads a field, applies it, and says what it did. */
export function fieldDial<G extends Game, T>(
  label: Value,
  field: Field<T>,
  apply: (turn: Turn<G>, id: string, value: T, place: Place) => Value,
): Dial<G> {
  return { label, audience: openly, assign: (turn, id, place) => apply(turn, id, read(field, place), place) };
}

const ownerField = orNone(player);
const buildingsField = orNone(distinct(list(named("building"))));

/** `check` refuses what the system cannot bear at all, such as an owned sea. */
type Check<G extends Game> = (turn: Turn<G>, at: string, place: Place) => void;

export function ownerDial<G extends Game>(check?: Check<G>): Dial<G> {
  return {
    label: words.owner,
    audience: openly,
    assign(turn, at, place) {
      const owner = place.isWritten ? read(ownerField, place) : "none";
      turn.hex(at).owner = owner === "none" ? undefined : owner;
      check?.(turn, at, place);
      return owner === "none" ? words.nobody : says.player({ player: owner });
    },
  };
}

export function buildingsDial<G extends Game>(
  nameOf: (turn: Turn<G>, building: string) => Value,
  check?: Check<G>,
): Dial<G> {
  return {
    label: words.buildings,
    audience: openly,
    assign(turn, at, place) {
      const written = read(buildingsField, place);
      const buildings = written === "none" ? [] : written;
      turn.hex(at).buildings = buildings;
      check?.(turn, at, place);
      return buildings.length > 0 ? buildings.map((building) => nameOf(turn, building)) : words.nothing;
    },
  };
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
