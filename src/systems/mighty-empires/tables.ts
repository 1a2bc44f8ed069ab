import {
  count,
  either,
  type Field,
  filled,
  flag,
  fold,
  formula,
  keyed,
  list,
  mapping,
  type Names,
  newId,
  orNone,
  positive,
  type Read,
  reference,
  refined,
  refuse,
  rowOf,
  type Slot,
  type Spelling,
  sameFor,
  signed,
  spellingOf,
  spellingWith,
  tableKeys,
  text,
  things,
  word,
} from "../../kit.ts";
import { says } from "./messages/setup.ts";
import {
  ABILITIES,
  ADVANCES,
  BUILDINGS,
  CHARACTERISTICS,
  EVENTS,
  FAMINES,
  kinds,
  RACES,
  RESULTS,
  SPELLS,
  VICTORIES,
  WINTER_EVENTS,
} from "./messages/terms.ts";

const described = { name: text, text };

const building = mapping(
  {},
  {
    ...described,
    cost: count,
    income: formula,
    defence: signed,
    size: signed,
    port: formula,
    tax: formula,
    sabotage: count,
  },
);
export type Building = Read<typeof building>;

const clubEvent = mapping({}, { ...described, gold: formula, army: signed, earned: signed });

const race = mapping(
  {},
  {
    ...described,
    like: reference,
    costs: mapping({}, { claim: count, conquer: count, raid: count }),
    builds: list(reference),
    raze: formula,
    ...sameFor(["forest", "open-land", "forest-defence", "tax-roll"], signed),
    ...sameFor(["mountain-holds", "rerolls-ones", "safe-from-sea", "one-city", "builds-nothing", "tunnels"], flag),
    ...sameFor(["untaxed", "deathless", "winter-war", "shameless"], flag),
  },
);
export type RaceEntry = Read<typeof race>;

const races = keyed(newId, filled(race));
const counts = <const Key extends string>(...keys: Key[]): Field<Record<Key, number>> => mapping(sameFor(keys, count));
const spell = word(spellingOf(kinds.spell, SPELLS));
const TWO_DICE = 11;

const rolled = refined(formula, (dice, slot) => (dice.count > 0 ? dice : refuse(slot, says.needsDice())));

export const tables = tableKeys({
  ...sameFor(["seasons", "sea", "characters", "build-needs-event"], flag),
  ...sameFor(["revolt-halves-income", "harvest-skips-barren", "inland-ports"], flag),
  races: either([flag, races], ({ node }) => (node?.kind === "mapping" ? races : flag)),
  "victory-size": orNone(positive),
  famine: word(spellingOf(kinds.famine, FAMINES)),
  "unplayed-points": count,
  "forfeit-result": word(spellingOf(things.result, VICTORIES)),
  costs: counts("claim", "conquer", "raid", "stronghold", "least"),
  raid: formula,
  buildings: keyed(newId, filled(building)),
  mines: mapping(sameFor(["mountain", "river"], formula)),
  pirates: counts("strike-on", "ransom"),
  events: keyed(newId, filled(clubEvent)),
  "event-rules": mapping({
    ...sameFor(["disaster", "all-or-nothing", "land-grab", "assassins", "double-agent"], count),
    "assassin-wounds": formula,
  }),
  armies: counts("points", "largest", "most-gold", "plague"),
  "battle-setup": mapping({ sizes: rowOf(6, positive), named: count, terrain: formula }),
  captures: counts("general", "standards", "battle-standard"),
  margins: counts("minor", "major", "massacre"),
  "empire-points": counts("loss", "draw", "minor", "major", "massacre", "team"),
  "extra-battle-gold": count,
  spells: mapping({
    ...sameFor(["cost", "earthquake", "flood", "flood-downstream", "hurricane", "tornado"], count),
    ...sameFor(["spring", "autumn"], rowOf(6, spell)),
    "hurricane-ends": positive,
    range: rolled,
    transmutation: formula,
  }),
  winter: mapping({
    table: rowOf(TWO_DICE, word(spellingOf(kinds.winterEvent, WINTER_EVENTS))),
    ...sameFor(["dragon-fire", "raiders", "rich-trade", "bumper-harvest", "revolution"], count),
    ...sameFor(["dragons", "tribute"], formula),
  }),
  taxes: mapping(sameFor(["plains", "farmland", "forest", "marsh", "desert", "tundra", "mountain", "river"], formula)),
  "race-rules": races,
  deeds: mapping(sameFor(["kills", "duels", "irresistible", "unscathed", "miscasts", "fled-charge", "fallen"], signed)),
  injuries: counts("won", "dead", "serious", "light", "serious-misses", "light-misses", "wound", "healing"),
  advances: mapping({
    ...sameFor(["cost", "first-up-to", "item", "highest"], count),
    table: rowOf(TWO_DICE, word(spellingOf(kinds.advance, ADVANCES))),
  }),
});
export type Tables = Read<typeof tables>;

const RACE_BUILDINGS: readonly string[] = ["brewery", "wizard-tower", "orc-idol"];

export const clubRaces = ({ races: given }: Tables): ReadonlyMap<string, RaceEntry> =>
  typeof given === "boolean" ? new Map() : given;

/** `château: { cost: 2 }` would make a second building, and leave the castle as it was. */
function refuseAliases(entries: ReadonlyMap<string, { readonly slot: Slot }>, standard: Spelling): void {
  for (const [id, { slot }] of entries) {
    const key = standard.find(id);
    if (key !== undefined && fold(key) !== fold(id)) refuse(slot, says.aliasAsKey({ id, key }));
  }
}

export function namesOf(given: Tables): Names {
  const { buildings, events } = given;
  const standard = spellingOf(kinds.event, EVENTS);
  for (const [id, { slot }] of events) if (standard.find(id)) refuse(slot, says.eventExists({ id }));
  refuseAliases(buildings, spellingOf(things.building, BUILDINGS));
  for (const races of [given["race-rules"], clubRaces(given)]) refuseAliases(races, spellingOf(kinds.race, RACES));
  const allRaces = new Map([...given["race-rules"], ...clubRaces(given)]);
  const existing = [...buildings.keys()].filter((id) => given.races !== false || !RACE_BUILDINGS.includes(id));
  return {
    building: spellingWith(things.building, BUILDINGS, buildings, existing),
    event: spellingWith(kinds.event, EVENTS, events, [...standard.words, ...events.keys()]),
    race: spellingWith(kinds.race, RACES, allRaces),
    result: spellingOf(things.result, RESULTS),
    characteristic: spellingOf(kinds.characteristic, CHARACTERISTICS),
    ability: spellingOf(kinds.ability, ABILITIES),
  };
}
