import { type Field, read, refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { attempt } from "../../input/problem.ts";
import { type Keys, mapping } from "../../input/shapes.ts";
import { Spelling } from "../../input/spelling.ts";
import { anything, count, hex, player, signed, spelt, text, word } from "../../input/values.ts";
import type { Value } from "../../language/phrase.ts";
import { type Audience, EVERYONE, type Event, NEWS } from "../events.ts";
import { mention } from "../messages/mention.ts";
import { says } from "../messages/rulings.ts";
import { words } from "../messages/words.ts";
import { measure } from "../orders.ts";
import type { Dial, Dials, Game, System } from "../system.ts";
import type { Turn } from "../turn.ts";

export interface Ruling {
  readonly why: string;
  /** The key of a phase; without it, the ruling follows the last. */
  readonly before?: string;
  readonly place: Place;
}

interface Target {
  readonly id: string;
  readonly name: Value;
  readonly dials: Dials<Game>;
}

/** One thing that a ruling did, and who may know. */
interface Correction {
  readonly text: Value;
  readonly audience: Audience;
}

const subjectsOf = (system: System): string[] => ["player", "hex", ...Object.keys(system.rulings.others ?? {})];

export function rulingKeys(system: System): Field<Ruling> {
  const phaseKeys = system.phases.flatMap(({ keys }) => keys);
  const phases = new Spelling(words.phase, phaseKeys);
  const subjects: Keys = Object.fromEntries(subjectsOf(system).map((key) => [key, anything]));
  return mapping(
    { why: text },
    { ...subjects, player, hex, add: anything, set: anything, transfer: anything, before: word(phases) },
  );
}

function targetOf(turn: Turn, kind: string, place: Place): Target {
  const { rulings } = turn.system;
  const subject = rulings.others?.[kind];
  if (subject) {
    const all = subject.all(turn);
    const id = spelt(place, new Spelling(subject.what, all.keys()));
    return { id, name: all.get(id) ?? id, dials: subject.dials(turn, id) };
  }
  const id = read(kind === "hex" ? hex : player, place);
  return kind === "hex"
    ? { id, name: mention.hex({ hex: id }), dials: rulings.hex(turn, id) }
    : { id, name: mention.player({ player: id }), dials: rulings.player(turn) };
}

const dialAt = (place: Place, { dials }: Target): Dial<Game> =>
  dials[spelt(place.asKey(), new Spelling(words.figure, Object.keys(dials)))] as Dial<Game>;

/** In the order of the system's dials, since the order of keys never matters. */
function figuresAt(place: Place, target: Target, except: readonly string[] = []): Place[] {
  const entries = place.entries().filter((entry) => !except.some((key) => place.at(key) === entry));
  if (entries.length === 0) refuse(place, says.noFigure({ figures: Object.keys(target.dials) }));
  const dials = Object.values(target.dials);
  return entries.sort((a, b) => dials.indexOf(dialAt(a, target)) - dials.indexOf(dialAt(b, target)));
}

/** Adds to a number, never taking it below 0, and gives what was really added. */
function add(turn: Turn, target: Target, place: Place, amount: number): Correction & { readonly by: number } {
  const { id, name } = target;
  const dial = dialAt(place, target);
  if (!("get" in dial)) refuse(place, says.notANumber({ key: place.key }));
  const audience = dial.audience(turn, id);
  const was = dial.get(turn, id);
  const now = Math.max(was + amount, 0);
  dial.set(turn, id, now);
  return { by: now - was, audience, text: says.added({ name, figure: dial.label, by: now - was }) };
}

function extend(turn: Turn, target: Target, place: Place): Correction {
  const { id, name } = target;
  const dial = dialAt(place, target);
  if ("get" in dial) return add(turn, target, place, read(signed, place));
  if (!dial.extend) refuse(place, says.notANumber({ key: place.key }));
  const audience = dial.audience(turn, id);
  return { audience, text: says.set({ name, figure: dial.label, value: dial.extend(turn, id, place) }) };
}

function set(turn: Turn, target: Target, place: Place): Correction {
  const { id, name } = target;
  const dial = dialAt(place, target);
  const audience = dial.audience(turn, id);
  const setTo = (value: Value): Correction => ({ audience, text: says.set({ name, figure: dial.label, value }) });
  if (!("get" in dial)) return setTo(dial.assign(turn, id, place));
  const number = read(count, place);
  dial.set(turn, id, number);
  return setTo(number);
}

function transfer(turn: Turn, place: Place): Correction[] {
  const [from, to] = [targetOf(turn, "player", place.at("from")), targetOf(turn, "player", place.at("to"))];
  return figuresAt(place, from, ["from", "to"]).flatMap((figure) => {
    const paid = add(turn, from, figure, -read(count, figure));
    return [paid, add(turn, to, figure, -paid.by)];
  });
}

function correct(turn: Turn, place: Place): Correction[] {
  const [adds, sets, transfers] = [place.at("add"), place.at("set"), place.at("transfer")];
  const named = subjectsOf(turn.system).filter((key) => place.at(key).isWritten);
  const corrections = transfers.isWritten ? transfer(turn, transfers) : [];
  const [kind] = named;
  if (!adds.isWritten && !sets.isWritten && (kind === undefined || transfers.isWritten)) return corrections;
  if (kind === undefined || named.length > 1) refuse(place, says.oneSubject({ keys: subjectsOf(turn.system) }));
  const target = targetOf(turn, kind, place.at(kind));
  if (!adds.isWritten && !sets.isWritten) return [{ text: target.name, audience: EVERYONE }];
  return [
    ...corrections,
    ...(sets.isWritten ? figuresAt(sets, target).map((figure) => set(turn, target, figure)) : []),
    ...(adds.isWritten ? figuresAt(adds, target).map((figure) => extend(turn, target, figure)) : []),
  ];
}

function apply(turn: Turn, { why, place }: Ruling): void {
  let corrections: Correction[] = [];
  const changes = measure(turn, turn.world.players, () => {
    corrections = correct(turn, place);
  });
  const departure = "ruling";
  const open = corrections.filter(({ audience }) => audience === EVERYONE).map(({ text }) => text);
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
