import {
  capitalised,
  type Emblem,
  EVERYONE,
  giveStartingHex,
  nameIn,
  namesakeOf,
  type PlayerId,
  refuse,
  type Value,
} from "../../kit.ts";
import { groundObjection } from "./building.ts";
import { empireOf, type MightyEmpires, newYear, type Turn } from "./game.ts";
import type { CharacterKeys } from "./keys.ts";
import { isCapital, isSea } from "./land.ts";
import { says } from "./messages/setup.ts";
import { RACES } from "./messages/terms.ts";
import { refundCalledOff } from "./phases/late-battles.ts";
import { racesOf } from "./races.ts";
import type { Tables } from "./tables.ts";

const EMBLEMS = new Map<string, Emblem>(
  Object.entries({
    empire: "eagle",
    bretonnia: "chalice",
    ogres: "fist",
    lizardmen: "serpent",
    dwarfs: "hammer",
    "high-elves": "star",
    "dark-elves": "kraken",
    "wood-elves": "tree",
    chaos: "eye",
    "orcs-and-goblins": "boar",
    beastmen: "axe",
    skaven: "rat",
    undead: "skull",
    "vampire-counts": "bat",
    "tomb-kings": "sun",
  } as const),
);

export function livery(
  tables: Tables,
  { race }: MightyEmpires["player"],
): { people?: Value; emblem?: Emblem | undefined } {
  // Resolved now, so that a slip in the club's races is reported even if nobody plays them.
  const races = racesOf(tables);
  return race === undefined ? {} : { people: nameIn(RACES, races, race), emblem: EMBLEMS.get(race) };
}

function enlist(turn: Turn, player: PlayerId, characters: ReadonlyMap<string, CharacterKeys> = new Map()): void {
  for (const [
    id,
    { name = capitalised(id), points = 0, profile = [], traits = [], abilities = [], slot },
  ] of characters) {
    if (namesakeOf(id, turn.state.characters.keys()) !== undefined) refuse(slot, says.characterExists({ id }));
    const fresh = { items: [], died: undefined, wound: undefined, misses: 0, scars: [] };
    turn.state.characters.set(id, {
      name,
      player,
      points,
      profile: Object.fromEntries(profile),
      traits,
      abilities,
      ...fresh,
    });
    if (turn.tables.characters) turn.tell(EVERYONE, says.enlisted({ player, name }), { hero: id });
    else turn.warn(slot, says.charactersOff());
  }
}

export function join(turn: Turn, player: PlayerId, keys: MightyEmpires["player"]): void {
  const { capital, hexes = [], race = "empire", gold = 0, slot } = keys;
  turn.state.empires.set(player, { race, capital, gold, renown: 0, plagues: [] });
  for (const at of new Set([capital, ...hexes])) {
    const where = at === capital ? slot.at("capital") : (slot.at("hexes").items()[hexes.indexOf(at)] ?? slot);
    if (isSea(turn, at)) refuse(where, says.ownedSea({ hex: at }));
    giveStartingHex(turn, player, at, where);
  }
  const objection = groundObjection(turn, turn.hex(capital), "city");
  turn.forbid(slot.at("capital"), objection && says.capitalIsACity({ objection }));
  turn.hex(capital).buildings = ["city"];
  enlist(turn, player, keys.characters);
}

export function leave(turn: Turn, player: PlayerId): (heir: PlayerId) => void {
  const { gold } = empireOf(turn, player);
  return (heir) => {
    empireOf(turn, heir).gold += gold;
    for (const character of turn.state.characters.values()) {
      if (character.player === player && character.died === undefined) character.player = heir;
    }
  };
}

export function setUp(turn: Turn, { buildings, slot }: MightyEmpires["setup"]): void {
  for (const [at, [building, second]] of buildings ?? []) {
    const hex = turn.hex(at);
    const where = slot.at("buildings").at(at);
    if (building === undefined) continue;
    if (second !== undefined) turn.forbid(where, says.oneBuilding({ hex: at }));
    else if (isCapital(turn, hex)) turn.forbid(where, building !== "city" && says.capitalHasACity({ hex: at }));
    else turn.forbid(where, groundObjection(turn, hex, building));
    hex.buildings = [building];
  }
}

export function beginYear(turn: Turn): void {
  const { state, tables, orders } = turn;
  state.year = newYear(turn.world.players);
  refundCalledOff(turn);
  if (!tables.seasons) state.enchantments = [];
  for (const player of turn.world.players) {
    const { race } = empireOf(turn, player);
    if (tables.races !== false && !racesOf(tables).has(race))
      refuse(orders.slot.at("house-rules"), says.raceLost({ player, race }));
  }
}

export function takeRecruits(turn: Turn): void {
  for (const player of turn.world.players) {
    const recruits = [...(turn.orders.recruits?.get(player) ?? [])].sort(([a], [b]) => (a < b ? -1 : 1));
    turn.carryOut(player, undefined, () => enlist(turn, player, new Map(recruits)));
  }
}
