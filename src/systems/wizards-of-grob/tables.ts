import {
  anything,
  count,
  type Field,
  field,
  filled,
  fold,
  keyed,
  list,
  mapping,
  merged,
  type Names,
  type Node,
  newId,
  orNone,
  PIECE_ICONS,
  positive,
  type Read,
  read,
  reference,
  refined,
  refuse,
  Slot,
  Spelling,
  someOf,
  spellingOf,
  spellingWith,
  spelt,
  TERRAIN_TERMS,
  type Term,
  tableKeys,
  text,
  things,
  type Wording,
  word,
} from "../../kit.ts";
import { says } from "./messages/setup.ts";
import { ANIMATES, kinds, LANDS } from "./messages/terms.ts";

export const WIZARD = "wizard";

const { fog: _, ...drawable } = TERRAIN_TERMS;
const counters = { cost: count, count };
const body = { move: count, strength: count };
const habits = { barred: list(reference), destroys: anything };

const band = mapping({ within: positive, roll: count });
const land = mapping(counters, { name: text, terrain: word(spellingOf(things.terrain, drawable)) });
const wizard = mapping(body, habits);
const animate = mapping(
  { ...counters, ...body },
  { ...habits, name: text, icon: word(new Spelling(kinds.icon, PIECE_ICONS)) },
);

/** A table of kinds. One of ours is the same entry under its French name. */
function tableOf<T>(what: Wording, ours: Readonly<Record<string, Term>>, entry: Field<T>): Field<Map<string, T>> {
  const spelling = spellingOf(what, ours);
  const entries = keyed(newId, filled(anything));
  return field({ kind: "keyed", key: newId, value: entry }, (slot) => {
    const nodes = new Map<string, Node>();
    for (const [key, { node }] of read(entries, slot)) {
      const id = spelling.find(key) ?? key;
      if (node) nodes.set(id, merged(nodes.get(id), node));
    }
    return new Map(Array.from(nodes, ([id, node]) => [id, read(entry, Slot.root(node))]));
  });
}

const written = tableKeys({
  "starting-flux": count,
  "home-flux": count,
  casting: someOf(band, kinds.band),
  wizard,
  lands: tableOf(kinds.land, LANDS, land),
  animates: tableOf(kinds.animate, ANIMATES, animate),
});
type Written = Read<typeof written>;

interface Habits {
  readonly barred: readonly string[];
  /** By kind of land, the highest roll that destroys it. */
  readonly destroys: ReadonlyMap<string, number>;
}
type Resolved<Entry> = Omit<Entry, keyof Habits> & Habits;
export type Profile = Resolved<Read<typeof wizard>>;

export interface Tables extends Omit<Written, "wizard" | "animates"> {
  readonly wizard: Profile;
  readonly animates: ReadonlyMap<string, Resolved<Read<typeof animate>>>;
}

const chance = orNone(count);
const chances = keyed(text, anything);

/** `barred` and `destroys` can be judged only once every land is known. */
function resolved<Entry extends Read<typeof wizard>>(entry: Entry, lands: Spelling): Resolved<Entry> {
  const destroys = new Map<string, number>();
  for (const slot of entry.destroys ? read(chances, entry.destroys).values() : []) {
    const [kind, most] = [spelt(slot.asKey(), lands), read(chance, slot)];
    if (most === "none") destroys.delete(kind);
    else destroys.set(kind, most);
  }
  return { ...entry, barred: entry.barred?.map((slot) => spelt(slot, lands)) ?? [], destroys };
}

const inForce = refined(written, (all): Tables => {
  const lands = spellingWith(kinds.land, LANDS, all.lands);
  for (const [id, { slot }] of all.animates) if (fold(id) === WIZARD) refuse(slot, says.wizardIsNoAnimate());
  return {
    ...all,
    casting: all.casting.sort((a, b) => a.within - b.within),
    wizard: resolved(all.wizard, lands),
    animates: new Map(Array.from(all.animates, ([id, entry]) => [id, resolved(entry, lands)])),
  };
});

export const tables = Object.assign(inForce, { keys: written.keys });

export const namesOf = ({ lands, animates }: Tables): Names => ({
  land: spellingWith(kinds.land, LANDS, lands),
  animate: spellingWith(kinds.animate, ANIMATES, animates),
});
