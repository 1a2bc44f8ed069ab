import {
  capitalised,
  field,
  namesakeOf,
  type Order,
  type PlaceId,
  type PlayerId,
  type Read,
  read,
  refuse,
  type Slot,
  Spelling,
  spelt,
} from "../../kit.ts";
import { compositionObjection, listOf } from "./composition.ts";
import { type Army, isVeiled, newMarch, type Turn, type Unit } from "./game.ts";
import type { ArmyKeys, units } from "./keys.ts";
import { says } from "./messages/armies.ts";
import { kinds } from "./messages/terms.ts";
import { newPurse } from "./purses.ts";

/** A desertion that is not settled leaves only its player's lists in doubt, so nothing public waits on it. */
export const TROOPS = "troops";

export const armiesOf = (turn: Turn, player: PlayerId): Army[] =>
  turn.state.armies.filter(({ owner }) => owner === player);

export const armiesInSight = ({ state }: Turn): Army[] =>
  state.armies.filter((army) => !state.round.unseen.includes(army));

export const armiesIn = (turn: Turn, hex: PlaceId): Army[] => turn.state.armies.filter(({ at }) => at === hex);

export const rivalsIn = (turn: Turn, hex: PlaceId, player: PlayerId): Army[] =>
  armiesIn(turn, hex).filter(({ owner }) => owner !== player);

export function armyAt(turn: Turn, slot: Slot): Army {
  const { armies, armyIds } = turn.state;
  const id = namesakeOf(slot.text ?? "", armyIds) ?? spelt(slot, new Spelling(kinds.army, armyIds));
  return armies.find((army) => army.id === id) ?? refuse(slot, says.gone({ id }));
}

export function ownArmyAt(turn: Turn, player: PlayerId, slot: Slot): Army {
  const army = armyAt(turn, slot);
  return army.owner === player ? army : refuse(slot, says.notTheirs({ id: army.id, owner: army.owner, player }));
}

/** The entries of a mapping keyed by army. One that names no army is reported, and left out. */
export function byArmy<T>(turn: Turn, slot: Slot, entries: ReadonlyMap<string, T> | undefined): Map<Army, T> {
  const found = new Map<Army, T>();
  for (const [id, value] of entries ?? []) {
    turn.carryOut([], undefined, () => found.set(armyAt(turn, slot.at(id).asKey()), value));
  }
  const { armies } = turn.state;
  return new Map([...found].sort(([a], [b]) => armies.indexOf(a) - armies.indexOf(b)));
}

export const unitsFrom = (written: Read<typeof units>): Map<string, Unit> =>
  new Map(Array.from(written, ([name, { type, points, items = [] }]) => [name, { name, type, points, items }]));

export function enlist(turn: Turn, owner: PlayerId, id: string, at: PlaceId, keys: Omit<ArmyKeys, "reserve">): Army {
  const { armies, armyIds } = turn.state;
  const namesake = namesakeOf(id, armyIds);
  if (namesake !== undefined) refuse(keys.slot, says.idTaken({ id: namesake }));
  const name = keys.name ?? capitalised(id);
  const army = { id, name, owner, at, reserve: newPurse(), units: unitsFrom(keys.units), surcharge: 0 };
  const enlisted = { ...army, march: newMarch() };
  armyIds.push(id);
  armies.push(enlisted);
  return enlisted;
}

export function checkComposition(turn: Turn, army: Army, { slot }: Order): void {
  if (turn.isInDoubt([army.owner], TROOPS) || isVeiled(turn, army.owner)) return;
  turn.forbid(slot, compositionObjection(turn.tables, army), [army.owner]);
}

export function remove(turn: Turn, army: Army): void {
  turn.state.armies = turn.state.armies.filter((other) => other !== army);
}

/** The units that a name could mean: the one so spelt, or else those that differ by case or accents. */
export function unitsNamed(army: Army, name: string): Unit[] {
  const exact = army.units.get(name);
  return exact ? [exact] : listOf(army).filter((unit) => namesakeOf(name, [unit.name]) !== undefined);
}

export function unitAt(army: Army, slot: Slot): Unit {
  const name = read(field.text, slot);
  const [unit, ...others] = unitsNamed(army, name);
  if (unit && others.length === 0) return unit;
  const names = (unit ? [unit, ...others] : listOf(army)).map((each) => each.name);
  return refuse(slot, (unit ? says.whichUnit : says.noSuchUnit)({ army: army.name, name, names }));
}
