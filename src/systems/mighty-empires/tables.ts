import {
  type Field,
  field,
  type Names,
  type Read,
  refuse,
  spellingOf,
  spellingWith,
  tableKeys,
  things,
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

const standardRaces = spellingOf(kinds.race, RACES);
const standardBuildings = spellingOf(things.building, BUILDINGS);

const described = { name: field.text, text: field.text };

const building = field.mapping(
  {},
  {
    ...described,
    cost: field.count,
    income: field.formula,
    defence: field.signed,
    size: field.signed,
    port: field.formula,
    tax: field.formula,
    sabotage: field.count,
  },
);
export type Building = Read<typeof building>;

const clubEvent = field.mapping(
  {},
  { ...described, gold: field.signedFormula, army: field.signed, earned: field.signed },
);

const race = field.mapping(
  {},
  {
    ...described,
    like: field.entryOf(standardRaces),
    costs: field.mapping({}, { claim: field.count, conquer: field.count, raid: field.count }),
    builds: field.list(field.entryOf(standardBuildings)),
    raid: field.formula,
    raze: field.formula,
    ...field.sameFor(["forest", "open-land", "forest-defence", "tax-roll"], field.signed),
    ...field.sameFor(
      ["mountain-holds", "rerolls-ones", "safe-from-sea", "one-city", "builds-nothing", "tunnels"],
      field.flag,
    ),
    ...field.sameFor(["untaxed", "deathless", "winter-war", "shameless"], field.flag),
  },
);
export type RaceEntry = Read<typeof race>;

const races = field.entries(standardRaces, field.filled(race));
const counts = <const Key extends string>(...keys: Key[]): Field<Record<Key, number>> =>
  field.mapping(field.sameFor(keys, field.count));
const spell = field.word(spellingOf(kinds.spell, SPELLS));
const TWO_DICE = 11;

const rolled = field.refined(field.formula, (dice, slot) => (dice.count > 0 ? dice : refuse(slot, says.needsDice())));

export const tables = tableKeys({
  ...field.sameFor(["seasons", "sea", "characters", "build-needs-event"], field.flag),
  ...field.sameFor(["revolt-halves-income", "harvest-skips-barren", "inland-ports"], field.flag),
  races: field.either([field.flag, races], ({ node }) => (node?.kind === "mapping" ? races : field.flag)),
  "victory-size": field.orNone(field.positive),
  famine: field.word(spellingOf(kinds.famine, FAMINES)),
  "unplayed-points": field.count,
  "forfeit-result": field.word(spellingOf(things.result, VICTORIES)),
  costs: counts("claim", "conquer", "raid", "stronghold", "least"),
  raid: field.formula,
  buildings: field.entries(standardBuildings, field.filled(building)),
  mines: field.mapping(field.sameFor(["mountain", "river"], field.formula)),
  pirates: counts("strike-on", "ransom"),
  events: field.keyed(field.newId, field.filled(clubEvent)),
  "event-rules": field.mapping({
    ...field.sameFor(["disaster", "all-or-nothing", "land-grab", "assassins", "double-agent"], field.count),
    "assassin-wounds": field.formula,
  }),
  armies: counts("points", "largest", "most-gold", "plague"),
  "battle-setup": field.mapping({ sizes: field.rowOf(6, field.positive), named: field.count, terrain: field.formula }),
  captures: counts("general", "standards", "battle-standard"),
  margins: counts("minor", "major", "massacre"),
  "empire-points": counts("loss", "draw", "minor", "major", "massacre", "team"),
  "extra-battle-gold": field.count,
  spells: field.mapping({
    ...field.sameFor(["cost", "earthquake", "flood", "flood-downstream", "hurricane", "tornado"], field.count),
    ...field.sameFor(["spring", "autumn"], field.rowOf(6, spell)),
    "hurricane-ends": field.positive,
    range: rolled,
    transmutation: field.formula,
  }),
  winter: field.mapping({
    table: field.rowOf(TWO_DICE, field.word(spellingOf(kinds.winterEvent, WINTER_EVENTS))),
    ...field.sameFor(["dragon-fire", "raiders", "rich-trade", "bumper-harvest", "revolution"], field.count),
    ...field.sameFor(["dragons", "tribute"], field.formula),
  }),
  taxes: field.mapping(
    field.sameFor(["plains", "farmland", "forest", "marsh", "desert", "tundra", "mountain", "river"], field.formula),
  ),
  "race-rules": races,
  deeds: field.mapping(
    field.sameFor(["kills", "duels", "irresistible", "unscathed", "miscasts", "fled-charge", "fallen"], field.signed),
  ),
  injuries: counts("won", "dead", "serious", "light", "serious-misses", "light-misses", "wound", "healing"),
  advances: field.mapping({
    ...field.sameFor(["cost", "first-up-to", "item", "highest"], field.count),
    table: field.rowOf(TWO_DICE, field.word(spellingOf(kinds.advance, ADVANCES))),
  }),
});
export type Tables = Read<typeof tables>;

const RACE_BUILDINGS: readonly string[] = ["brewery", "wizard-tower", "orc-idol"];

export const clubRaces = ({ races: given }: Tables): ReadonlyMap<string, RaceEntry> =>
  typeof given === "boolean" ? new Map() : given;

export function namesOf(given: Tables): Names {
  const { buildings, events } = given;
  const standard = spellingOf(kinds.event, EVENTS);
  for (const [id, { slot }] of events) if (standard.find(id)) refuse(slot, says.eventExists({ id }));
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
