import {
  field,
  fold,
  type Names,
  type Read,
  read,
  refuse,
  type Spelling,
  spellingOf,
  spellingWith,
  spelt,
  TERRAIN_TERMS,
  tableKeys,
  things,
} from "../../kit.ts";
import { says } from "./messages/setup.ts";
import { ANIMATES, ICONS, kinds, LANDS } from "./messages/terms.ts";

export const WIZARD = "wizard";

const { fog: _, ...drawable } = TERRAIN_TERMS;
const counters = { cost: field.count, count: field.count };
const body = { move: field.count, strength: field.count };
const standardLands = spellingOf(kinds.land, LANDS);
const chance = field.orNone(field.count);
const destroys = field.custom({ kind: "either", options: [field.entries(standardLands, chance)] }, (slot) => slot);
const habits = { barred: field.list(field.entryOf(standardLands)), destroys };

const band = field.mapping({ within: field.positive, roll: field.count });
const land = field.mapping(counters, { name: field.text, terrain: field.word(spellingOf(things.terrain, drawable)) });
const wizard = field.mapping(body, habits);
const animate = field.mapping(
  { ...counters, ...body },
  { ...habits, name: field.text, icon: field.word(spellingOf(kinds.icon, ICONS)) },
);

const written = tableKeys({
  "starting-flux": field.count,
  "home-flux": field.count,
  casting: field.someOf(band, kinds.band),
  wizard,
  lands: field.entries(standardLands, field.filled(land)),
  animates: field.entries(spellingOf(kinds.animate, ANIMATES), field.filled(animate)),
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
