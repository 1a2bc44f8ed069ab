import { clamped } from "../../basics/numbers.ts";
import { refuseTwice } from "../../input/fields/collections.ts";
import { read, refuse } from "../../input/fields/field.ts";
import { count, hex, player, signed, spelt } from "../../input/fields/values.ts";
import type { Slot } from "../../input/slot.ts";
import { Spelling } from "../../input/words/spelling.ts";
import type { Value } from "../../language/phrase.ts";
import type { PlaceId } from "../../map/topology.ts";
import type { Game } from "../context.ts";
import { type Audience, EVERYONE } from "../events.ts";
import { mention } from "../messages/mention.ts";
import { says } from "../messages/rulings.ts";
import { words } from "../messages/words.ts";
import { type WrittenKeys, writtenAt } from "../situation/written.ts";
import type { Properties, Property } from "../system.ts";
import type { Turn } from "../turn.ts";
import { targetsOf } from "./ruling-keys.ts";

interface Target {
  readonly id: string;
  readonly name: Value;
  readonly properties: Properties<Game>;
  /** As a ruling names it. */
  readonly keys: WrittenKeys;
}

/** One thing that a ruling did, and who may know. */
export interface Correction {
  readonly text: Value;
  readonly audience: Audience;
  /** A ruling that does this and nothing else. */
  readonly alone?: WrittenKeys;
}

function targetOf(turn: Turn, kind: string, slot: Slot, beside?: PlaceId): Target {
  const { rulings } = turn.system;
  const target = rulings.others?.[kind];
  if (target) {
    const all = target.all(turn);
    const id = spelt(slot, new Spelling(target.what, all.keys()));
    return { id, name: all.get(id) ?? id, properties: target.properties(turn, id), keys: { [kind]: id } };
  }
  const id = read(kind === "player" ? player : hex, slot);
  if (kind !== "player")
    return { id, name: mention.hex({ hex: id }), properties: rulings.hex(turn, id), keys: { [kind]: id } };
  const keys = { player: id, ...(beside && { place: beside }) };
  return { id, name: mention.player({ player: id }), properties: rulings.player(turn, beside), keys };
}

const propertyAt = (slot: Slot, { properties }: Target): Property<Game> =>
  properties[
    spelt(slot.asKey(), slot.reading.glossary.spelling(words.figure, Object.keys(properties)))
  ] as Property<Game>;

/** In the order of the system's properties, since the order of keys never matters. */
function figuresAt(slot: Slot, target: Target, except: readonly string[] = []): Slot[] {
  const entries = slot.entries().filter((entry) => !except.some((key) => slot.at(key) === entry));
  if (entries.length === 0)
    refuse(slot, says.noFigure({ figures: Object.keys(target.properties).map((key) => slot.at(key).name) }));
  for (const entry of entries) {
    const first = entries.find((other) => propertyAt(other, target) === propertyAt(entry, target)) as Slot;
    if (first !== entry) refuseTwice(first, entry);
  }
  const properties = Object.values(target.properties);
  return entries.sort((a, b) => properties.indexOf(propertyAt(a, target)) - properties.indexOf(propertyAt(b, target)));
}

const withinLimits = (value: number, { min, max } = { min: 0, max: Infinity }): number => clamped(value, min, max);

/** Adds to a number, never taking it past its limits, and gives what was really added. */
function add(turn: Turn, target: Target, slot: Slot, amount: number): Correction & { readonly by: number } {
  const { id, name } = target;
  const property = propertyAt(slot, target);
  if (!("get" in property)) refuse(slot, says.notANumber({ key: slot.key }));
  const audience = property.audience(turn, id);
  const was = property.get(turn, id);
  const now = withinLimits(was + amount, property.limits);
  property.set(turn, id, now);
  const by = now - was;
  const alone = { ...target.keys, add: { [slot.key]: by } };
  return { by, audience, alone, text: says.added({ name, figure: property.label, by }) };
}

function extend(turn: Turn, target: Target, slot: Slot): Correction {
  const { id, name } = target;
  const property = propertyAt(slot, target);
  if ("get" in property) return add(turn, target, slot, read(signed, slot));
  if (!property.extend) refuse(slot, says.notANumber({ key: slot.key }));
  const audience = property.audience(turn, id);
  const alone = { ...target.keys, add: { [slot.key]: writtenAt(slot) } };
  return { audience, alone, text: says.set({ name, figure: property.label, value: property.extend(turn, id, slot) }) };
}

function set(turn: Turn, target: Target, slot: Slot): Correction {
  const { id, name } = target;
  const property = propertyAt(slot, target);
  const audience = property.audience(turn, id);
  const alone = { ...target.keys, set: { [slot.key]: writtenAt(slot) } };
  const setTo = (value: Value): Correction => ({
    audience,
    alone,
    text: says.set({ name, figure: property.label, value }),
  });
  if (!("get" in property)) return setTo(property.assign(turn, id, slot));
  const number = withinLimits(read(property.limits ? signed : count, slot), property.limits);
  property.set(turn, id, number);
  return setTo(number);
}

function transfer(turn: Turn, slot: Slot, at: PlaceId | undefined): Correction[] {
  const [from, to] = [targetOf(turn, "player", slot.at("from"), at), targetOf(turn, "player", slot.at("to"), at)];
  return figuresAt(slot, from, ["from", "to"]).flatMap((figure) => {
    const paid = add(turn, from, figure, -read(count, figure));
    return [paid, add(turn, to, figure, -paid.by)];
  });
}

/** Makes the changes that a ruling asks for. */
export function correct(turn: Turn, slot: Slot): Correction[] {
  const [adds, sets, transfers] = [slot.at("add"), slot.at("set"), slot.at("transfer")];
  const written = targetsOf(turn.system).filter((key) => slot.at(key).isWritten);
  const at = written.includes("place") ? read(hex, slot.at("place")) : undefined;
  const named = written.includes("player") ? written.filter((key) => key !== "place") : written;
  const corrections = transfers.isWritten ? transfer(turn, transfers, at) : [];
  const [kind] = named;
  if (!adds.isWritten && !sets.isWritten && (kind === undefined || transfers.isWritten)) return corrections;
  if (kind === undefined || named.length > 1)
    refuse(slot, says.oneSubject({ keys: targetsOf(turn.system).map((key) => slot.at(key).name) }));
  const target = targetOf(turn, kind, slot.at(kind), at);
  if (!adds.isWritten && !sets.isWritten) return [{ text: target.name, audience: EVERYONE }];
  return [
    ...corrections,
    ...(sets.isWritten ? figuresAt(sets, target).map((figure) => set(turn, target, figure)) : []),
    ...(adds.isWritten ? figuresAt(adds, target).map((figure) => extend(turn, target, figure)) : []),
  ];
}
