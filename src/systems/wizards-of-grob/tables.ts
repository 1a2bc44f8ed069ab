import {
  type Field,
  field,
  fold,
  merged,
  type Names,
  type Node,
  PIECE_ICONS,
  type Read,
  read,
  refuse,
  Slot,
  Spelling,
  spellingOf,
  spellingWith,
  spelt,
  TERRAIN_TERMS,
  type Term,
  tableKeys,
  things,
  type Wording,
} from "../../kit.ts";
import { says } from "./messages/setup.ts";
import { ANIMATES, kinds, LANDS } from "./messages/terms.ts";

export const WIZARD = "wizard";

const { fog: _, ...drawable } = TERRAIN_TERMS;
const counters = { cost: field.count, count: field.count };
const body = { move: field.count, strength: field.count };
const habits = { barred: field.list(field.reference), destroys: field.anything };

const band = field.mapping({ within: field.positive, roll: field.count });
const land = field.mapping(counters, { name: field.text, terrain: field.word(spellingOf(things.terrain, drawable)) });
const wizard = field.mapping(body, habits);
const animate = field.mapping(
  { ...counters, ...body },
  { ...habits, name: field.text, icon: field.word(new Spelling(kinds.icon, PIECE_ICONS)) },
);

/** A table of kinds. One of ours is the same entry under its French name. */
function tableOf<T>(what: Wording, ours: Readonly<Record<string, Term>>, entry: Field<T>): Field<Map<string, T>> {
  const spelling = spellingOf(what, ours);
  const entries = field.keyed(field.newId, field.filled(field.anything));
  return field.custom({ kind: "keyed", key: field.newId, value: entry }, (slot) => {
    const nodes = new Map<string, Node>();
    for (const [key, { node }] of read(entries, slot)) {
      const id = spelling.find(key) ?? key;
      if (node) nodes.set(id, merged(nodes.get(id), node));
    }
    return new Map(Array.from(nodes, ([id, node]) => [id, read(entry, Slot.root(node))]));
  });
}

const written = tableKeys({
  "starting-flux": field.count,
  "home-flux": field.count,
  casting: field.someOf(band, kinds.band),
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

const chance = field.orNone(field.count);
const chances = field.keyed(field.text, field.anything);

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

const inForce = field.refined(written, (all): Tables => {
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
