import {
  type Audience,
  EVERYONE,
  known,
  type PlaceId,
  type Properties,
  type Property,
  property,
  type Rulings,
  refuse,
  type Slot,
  words,
} from "../../kit.ts";
import { armiesIn, remove, unitsFrom } from "./armies.ts";
import { listOf, pointsOf, upkeepOf } from "./composition.ts";
import type { Army, Purse, SupplyLines, Turn } from "./game.ts";
import { units } from "./keys.ts";
import { capitalsOf, isExplored, UNKNOWN } from "./land.ts";
import { weaken } from "./losses.ts";
import { says as armySays } from "./messages/armies.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/land.ts";
import { GROUNDS, kinds } from "./messages/terms.ts";
import { credit, treasuryOf } from "./purses.ts";

function purseProperty(
  key: "supply" | "crowns" | "reserve",
  purseOf: (turn: Turn, id: string) => Purse,
  audience: (turn: Turn, id: string) => Audience,
): Property<SupplyLines> {
  return {
    label: FIGURES[key],
    audience,
    get: (turn, id) => purseOf(turn, id).held,
    set: (turn, id, value) => credit(purseOf(turn, id), value - purseOf(turn, id).held, words.ruling),
  };
}

const theirOwn = (_: Turn, id: string): Audience => [id];

const PLAYER: Properties<SupplyLines> = {
  supply: purseProperty("supply", (turn, id) => treasuryOf(turn, id).supply, theirOwn),
  crowns: purseProperty("crowns", (turn, id) => treasuryOf(turn, id).crowns, theirOwn),
  capital: property.hex(GROUNDS.capital, (turn, id, at, slot) => {
    if (turn.hex(at).owner !== id) refuse(slot, says.notTheirHex({ hex: at, player: id }));
    for (const seat of capitalsOf(turn, id).slice(0, 1)) turn.state.capitals.delete(seat);
    turn.state.capitals.add(at);
  }),
};

/** Land that is owned is explored, and explored land has a terrain. */
function checkHex(turn: Turn, at: PlaceId, slot: Slot): void {
  const { owner, terrain } = turn.hex(at);
  if (owner !== undefined) turn.state.explored.add(at);
  if (terrain === UNKNOWN && isExplored(turn, at)) refuse(slot, says.needsTerrain({ hex: at }));
}

const HEX: Properties<SupplyLines> = {
  terrain: property.terrain((turn, at) => (isExplored(turn, at) ? EVERYONE : []), checkHex),
  owner: property.owner(checkHex),
  explored: property.flag(FIGURES.explored, (turn, at, isSo, slot) => {
    const isHeld = turn.hex(at).owner !== undefined || turn.state.capitals.has(at) || armiesIn(turn, at).length > 0;
    if (!isSo && isHeld) refuse(slot, says.staysExplored({ hex: at }));
    turn.state.explored[isSo ? "add" : "delete"](at);
    checkHex(turn, at, slot);
  }),
};

/** A bare figure names no unit, so it falls on the largest. */
function setPoints(turn: Turn, army: Army, points: number): void {
  for (const unit of listOf(army).sort((a, b) => b.points - a.points)) {
    weaken(army, [{ text: unit.name, amount: Math.min(pointsOf(army) - points, unit.points) }]);
  }
  if (army.units.size === 0) remove(turn, army);
}

function armyProperties(army: Army): Properties<SupplyLines> {
  const audience = (): Audience => [army.owner];
  return {
    owner: property.player(words.owner, (_, __, owner) => {
      army.owner = owner;
    }),
    at: property.hex(FIGURES.at, (turn, _, at, slot) => {
      if (!isExplored(turn, at)) refuse(slot, says.unexplored({ hex: at }));
      army.at = at;
      army.march.cameFrom = undefined;
    }),
    units: {
      ...property.of(FIGURES.units, units, (_: Turn, __, written, slot) => {
        army.units = unitsFrom(written);
        return army.units.size > 0 ? listOf(army).map(({ name }) => name) : refuse(slot, armySays.noUnits());
      }),
      audience,
    },
    points: {
      label: FIGURES.points,
      audience,
      get: () => pointsOf(army),
      set: (turn, _, to) => setPoints(turn, army, to),
    },
    reserve: purseProperty("reserve", () => army.reserve, audience),
    upkeep: {
      label: FIGURES.upkeep,
      audience,
      get: ({ tables }) => upkeepOf(tables, army),
      set({ tables }, _, upkeep) {
        army.surcharge = upkeep - upkeepOf(tables, { ...army, surcharge: 0 });
      },
    },
  };
}

const armiesById = ({ state }: Turn): Map<string, Army> => new Map(state.armies.map((army) => [army.id, army]));

export const rulings: Rulings<SupplyLines> = {
  player: () => PLAYER,
  hex: () => HEX,
  others: {
    army: {
      what: kinds.army,
      all: ({ state }) => new Map(state.armies.map(({ id, name }) => [id, name])),
      properties: (turn, id) => armyProperties(known(armiesById(turn), id)),
    },
  },
};
