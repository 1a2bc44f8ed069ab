import {
  clamped,
  field,
  known,
  nameIn,
  type Properties,
  property,
  type Rulings,
  read,
  refuse,
  type Slot,
  type Value,
} from "../../kit.ts";
import { type Character, empireOf, fortunesOf, type MightyEmpires, type Turn } from "./game.ts";
import { abilities, characteristics, profile, trait } from "./keys.ts";
import { buildingName, censusOf } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/setup.ts";
import { ABILITIES, CHARACTERISTICS, type Characteristic, kinds, RACES, TRAITS } from "./messages/terms.ts";
import { heal, heroesOf, wound } from "./phases/characters.ts";
import { racesOf } from "./races.ts";

function checkHex(turn: Turn, at: string, slot: Slot): void {
  const { terrain, owner, buildings } = turn.hex(at);
  if (buildings.length > 1) refuse(slot, says.oneBuilding({ hex: at }));
  if (terrain === "sea" && (owner !== undefined || buildings.length > 0)) refuse(slot, says.ownedSea({ hex: at }));
}

const PLAYER: Properties<MightyEmpires> = {
  gold: property.number(FIGURES.gold, "gold", empireOf, property.openly),
  earned: property.number(
    FIGURES.earned,
    "earned",
    (turn: Turn, player) => fortunesOf(turn, player).summer,
    property.openly,
  ),
  size: {
    label: FIGURES.size,
    audience: property.openly,
    get: (turn, player) => censusOf(turn, player).size,
    set(turn, player, size) {
      empireOf(turn, player).renown += size - censusOf(turn, player).size;
    },
  },
  capital: property.hex(FIGURES.capital, (turn, player, at) => {
    empireOf(turn, player).capital = at;
  }),
  race: property.of(FIGURES.race, field.named("race"), (turn, player, race) => {
    empireOf(turn, player).race = race;
    return nameIn(RACES, racesOf(turn.tables), race);
  }),
};

// Land is raised from the sea before it is owned, and cleared before it is drowned.
const hexProperties = (isSea: boolean): Properties<MightyEmpires> => {
  const terrain = property.terrain(property.openly, checkHex);
  const holdings = { owner: property.owner(checkHex), buildings: property.buildings(buildingName, checkHex) };
  return isSea ? { terrain, ...holdings } : { ...holdings, terrain };
};

const characterOf = (turn: Turn, id: string): Character => known(turn.state.characters, id);
const profileChanges = field.keyed(field.word(characteristics), field.signed);

function setProfile(turn: Turn, id: string, values: ReadonlyMap<Characteristic, number>): Value {
  Object.assign(characterOf(turn, id).profile, Object.fromEntries(values));
  return [...values].sort().map(([key, value]) => says.valued({ name: CHARACTERISTICS[key], value }));
}

const CHARACTER: Properties<MightyEmpires> = {
  points: property.number(FIGURES.points, "points", characterOf, property.openly),
  misses: property.number(FIGURES.misses, "misses", characterOf, property.openly),
  dead: property.flag(FIGURES.dead, (turn, id, isDead) => {
    characterOf(turn, id).died = isDead ? (characterOf(turn, id).died ?? turn.number) : undefined;
  }),
  wounded: property.flag(FIGURES.wounded, (turn, id, isWounded) => {
    (isWounded ? wound : heal)(turn, characterOf(turn, id));
  }),
  profile: {
    ...property.of(FIGURES.profile, profile, setProfile),
    extend(turn, id, slot) {
      const now = characterOf(turn, id).profile;
      const within = (value: number): number => clamped(value, 0, turn.tables.advances.highest);
      const changes = [...read(profileChanges, slot)];
      return setProfile(turn, id, new Map(changes.map(([key, by]) => [key, within((now[key] ?? 0) + by)])));
    },
  },
  abilities: property.list(
    FIGURES.abilities,
    field.word(abilities),
    (turn: Turn, id) => characterOf(turn, id).abilities,
    (turn, id, gained) => {
      characterOf(turn, id).abilities = gained;
      return gained.map((ability) => ABILITIES[ability]);
    },
  ),
  traits: property.list(
    FIGURES.traits,
    trait,
    (turn: Turn, id) => characterOf(turn, id).traits,
    (turn, id, given) => {
      characterOf(turn, id).traits = given;
      return given.map((one) => TRAITS[one]);
    },
  ),
};

export const rulings: Rulings<MightyEmpires> = {
  player: () => PLAYER,
  hex: (turn, at) => hexProperties(turn.hex(at).terrain === "sea"),
  others: {
    character: {
      what: kinds.character,
      all: (turn) => new Map(heroesOf(turn).map(({ id, character }) => [id, character.name])),
      properties: () => CHARACTER,
    },
  },
};
