import {
  buildingsDial,
  fieldDial,
  flagDial,
  hexDial,
  numberDial,
  openly,
  ownerDial,
  terrainDial,
} from "../../engine/dials.ts";
import { words } from "../../engine/messages/words.ts";
import type { Dials, Rulings } from "../../engine/system.ts";
import { known } from "../../engine/world.ts";
import { nameIn } from "../../input/entries.ts";
import { refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { distinct, list } from "../../input/shapes.ts";
import { named, word } from "../../input/values.ts";
import type { Value } from "../../language/phrase.ts";
import { type Character, empireOf, fortunesOf, type MightyEmpires, type Turn } from "./game.ts";
import { abilities, profile, traits } from "./keys.ts";
import { buildingName, censusOf } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/setup.ts";
import { ABILITIES, CHARACTERISTICS, kinds, RACES, TRAITS } from "./messages/terms.ts";
import { heal, heroesOf, wound } from "./phases/characters.ts";
import { racesOf } from "./races.ts";

function checkHex(turn: Turn, at: string, place: Place): void {
  const { terrain, owner, buildings } = turn.hex(at);
  if (buildings.length > 1) refuse(place, says.oneBuilding({ hex: at }));
  if (terrain === "sea" && (owner !== undefined || buildings.length > 0)) refuse(place, says.ownedSea({ hex: at }));
}

const PLAYER: Dials<MightyEmpires> = {
  gold: numberDial(FIGURES.gold, "gold", empireOf, openly),
  earned: numberDial(FIGURES.earned, "earned", (turn: Turn, player) => fortunesOf(turn, player).summer, openly),
  size: {
    label: FIGURES.size,
    audience: openly,
    get: (turn, player) => censusOf(turn, player).size,
    set(turn, player, size) {
      empireOf(turn, player).renown += size - censusOf(turn, player).size;
    },
  },
  capital: hexDial(FIGURES.capital, (turn, player, at) => {
    empireOf(turn, player).capital = at;
  }),
  race: fieldDial(FIGURES.race, named("race"), (turn, player, race) => {
    empireOf(turn, player).race = race;
    return nameIn(RACES, racesOf(turn.tables), race);
  }),
};

// Land is raised from the sea before it is owned, and cleared before it is drowned.
const hexDials = (isSea: boolean): Dials<MightyEmpires> => {
  const terrain = terrainDial(openly, checkHex);
  const holdings = { owner: ownerDial(checkHex), buildings: buildingsDial(buildingName, checkHex) };
  return isSea ? { terrain, ...holdings } : { ...holdings, terrain };
};

const characterOf = (turn: Turn, id: string): Character => known(turn.state.characters, id);
const orNothing = (values: readonly Value[]): Value => (values.length > 0 ? values : words.nothing);

const CHARACTER: Dials<MightyEmpires> = {
  points: numberDial(FIGURES.points, "points", characterOf, openly),
  misses: numberDial(FIGURES.misses, "misses", characterOf, openly),
  dead: flagDial(FIGURES.dead, (turn, id, isDead) => {
    characterOf(turn, id).died = isDead ? (characterOf(turn, id).died ?? turn.number) : undefined;
  }),
  wounded: flagDial(FIGURES.wounded, (turn, id, isWounded) => {
    (isWounded ? wound : heal)(turn, characterOf(turn, id));
  }),
  profile: fieldDial(FIGURES.profile, profile, (turn, id, values) => {
    Object.assign(characterOf(turn, id).profile, Object.fromEntries(values));
    return [...values].sort().map(([key, value]) => says.valued({ name: CHARACTERISTICS[key], value }));
  }),
  abilities: fieldDial(FIGURES.abilities, distinct(list(word(abilities))), (turn, id, gained) => {
    characterOf(turn, id).abilities = gained;
    return orNothing(gained.map((ability) => ABILITIES[ability]));
  }),
  traits: fieldDial(FIGURES.traits, traits, (turn, id, given) => {
    characterOf(turn, id).traits = given;
    return orNothing(given.map((trait) => TRAITS[trait]));
  }),
};

export const rulings: Rulings<MightyEmpires> = {
  player: () => PLAYER,
  hex: (turn, at) => hexDials(turn.hex(at).terrain === "sea"),
  others: {
    character: {
      what: kinds.character,
      all: (turn) => new Map(heroesOf(turn).map(({ id, character }) => [id, character.name])),
      dials: () => CHARACTER,
    },
  },
};
