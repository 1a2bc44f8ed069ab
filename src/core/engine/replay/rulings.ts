import { clamped } from "../../basics/numbers.ts";
import { type Field, read, refuse } from "../../input/field.ts";
import { attempt } from "../../input/problem.ts";
import { type Keys, mapping, refuseTwice } from "../../input/shapes.ts";
import type { Slot } from "../../input/slot.ts";
import { Spelling } from "../../input/spelling.ts";
import { count, hex, player, referenceTo, signed, spelt, statePart, text, word } from "../../input/values.ts";
import type { Value } from "../../language/phrase.ts";
import type { PlaceId } from "../../map/topology.ts";
import type { Game } from "../context.ts";
import { type Audience, EVERYONE, type Event, isPublic, NEWS } from "../events.ts";
import { mention } from "../messages/mention.ts";
import { says } from "../messages/rulings.ts";
import { words } from "../messages/words.ts";
import { ALLOWED, type Keyed, writtenAt } from "../situation/written.ts";
import type { Properties, Property, System } from "../system.ts";
import type { Turn } from "../turn.ts";

export interface Ruling {
  readonly why: string;
  /** The key of a phase; without it, the ruling follows the last. */
  readonly before?: string;
  readonly slot: Slot;
}

interface Target {
  readonly id: string;
  readonly name: Value;
  readonly properties: Properties<Game>;
  /** As a ruling names it. */
  readonly keys: Keyed;
}

/** One thing that a ruling did, and who may know. */
interface Correction {
  readonly text: Value;
  readonly audience: Audience;
  /** A ruling that does this and nothing else. */
  readonly alone?: Keyed;
}

const targetsOf = (system: System): string[] => [
  "player",
  "hex",
  ...(system.hasPlaces ? ["place"] : []),
  ...Object.keys(system.rulings.others ?? {}),
];

export function rulingKeys(system: System): Field<Ruling> {
  const phaseKeys = system.phases.flatMap(({ keys }) => keys);
  const phases = system.glossary.spelling(words.phase, phaseKeys);
  const targets: Keys = Object.fromEntries(targetsOf(system).map((key) => [key, referenceTo(key)]));
  return mapping(
    { why: text },
    {
      ...targets,
      player,
      hex,
      ...(system.hasPlaces && { place: hex }),
      add: statePart,
      set: statePart,
      transfer: statePart,
      before: word(phases),
    },
  );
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

const held = (value: number, { min, max } = { min: 0, max: Infinity }): number => clamped(value, min, max);

/** Adds to a number, never taking it past its limits, and gives what was really added. */
function add(turn: Turn, target: Target, slot: Slot, amount: number): Correction & { readonly by: number } {
  const { id, name } = target;
  const property = propertyAt(slot, target);
  if (!("get" in property)) refuse(slot, says.notANumber({ key: slot.key }));
  const audience = property.audience(turn, id);
  const was = property.get(turn, id);
  const now = held(was + amount, property.limits);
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
  const number = held(read(property.limits ? signed : count, slot), property.limits);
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

function correct(turn: Turn, slot: Slot): Correction[] {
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

function apply(turn: Turn, { why, before, slot }: Ruling): void {
  let corrections: Correction[] = [];
  const changes = turn.measure(turn.world.players, () => {
    corrections = correct(turn, slot);
  });
  for (const { audience, alone } of corrections)
    if (alone) turn.ruled.push({ audience, ruling: { why: ALLOWED, ...alone, ...(before && { before }) } });
  const departure = "ruling";
  const open = corrections.filter(isPublic).map(({ text }) => text);
  if (open.length === corrections.length) {
    const headline = { weight: NEWS.small, text: says.headline() };
    const text = open.length > 0 ? says.ruling({ what: open, why }) : says.decree({ why });
    turn.tell(EVERYONE, text, { changes, departure, headline });
    return;
  }
  // The reason would give away what the ruling touches in secret.
  if (open.length > 0) turn.tell(EVERYONE, says.unexplained({ what: open }), { changes, departure });
  for (const { audience, text } of corrections) {
    if (audience !== EVERYONE) turn.tell(audience, says.ruling({ what: text, why }), { departure });
  }
}

export function applyRulings(turn: Turn, rulings: readonly Ruling[]): void {
  for (const ruling of rulings) {
    const isApplied = attempt(turn.problems, () => {
      apply(turn, ruling);
      return true;
    });
    if (!isApplied) turn.doubts.cast(turn.world.players, turn.phase.index);
  }
}

/** Told once, after the last ruling: the phase of a secret ruling, or how many there were, would hint at what it touched. */
function ownUpToSecretRulings(turn: Turn): void {
  const isSecret = ({ departure, audience }: Event): boolean => departure === "ruling" && audience !== EVERYONE;
  if (turn.chapters.some(({ events }) => events.some(isSecret))) {
    turn.tell(EVERYONE, says.correction(), { departure: "ruling" });
  }
}

export function applyLastRulings(turn: Turn, rulings: readonly Ruling[]): void {
  turn.openChapter(words.rulings);
  applyRulings(turn, rulings);
  ownUpToSecretRulings(turn);
}
