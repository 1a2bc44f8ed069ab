import { fieldDial, flagDial, hexDial, ownerDial, playerDial, terrainDial } from "../../engine/dials.ts";
import { type Audience, EVERYONE } from "../../engine/events.ts";
import { words } from "../../engine/messages/words.ts";
import type { Dial, Dials, Rulings } from "../../engine/system.ts";
import { known } from "../../engine/world.ts";
import type { Address } from "../../hex/address.ts";
import { refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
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

function purseDial(
  key: "supply" | "crowns" | "reserve",
  purseOf: (turn: Turn, id: string) => Purse,
  audience: (turn: Turn, id: string) => Audience,
): Dial<SupplyLines> {
  return {
    label: FIGURES[key],
    audience,
    get: (turn, id) => purseOf(turn, id).held,
    set: (turn, id, value) => credit(purseOf(turn, id), value - purseOf(turn, id).held, words.ruling),
  };
}

const theirOwn = (_: Turn, id: string): Audience => [id];

const PLAYER: Dials<SupplyLines> = {
  supply: purseDial("supply", (turn, id) => treasuryOf(turn, id).supply, theirOwn),
  crowns: purseDial("crowns", (turn, id) => treasuryOf(turn, id).crowns, theirOwn),
  capital: hexDial(GROUNDS.capital, (turn, id, at, place) => {
    if (turn.hex(at).owner !== id) refuse(place, says.notTheirHex({ hex: at, player: id }));
    for (const seat of capitalsOf(turn, id).slice(0, 1)) turn.state.capitals.delete(seat);
    turn.state.capitals.add(at);
  }),
};

/** Land that is owned is explored, and explored land has a terrain. */
function checkHex(turn: Turn, at: Address, place: Place): void {
  const { owner, terrain } = turn.hex(at);
  if (owner !== undefined) turn.state.explored.add(at);
  if (terrain === UNKNOWN && isExplored(turn, at)) refuse(place, says.needsTerrain({ hex: at }));
}

const HEX: Dials<SupplyLines> = {
  terrain: terrainDial((turn, at) => (isExplored(turn, at) ? EVERYONE : []), checkHex),
  owner: ownerDial(checkHex),
  explored: flagDial(FIGURES.explored, (turn, at, isSo, place) => {
    const isHeld = turn.hex(at).owner !== undefined || turn.state.capitals.has(at) || armiesIn(turn, at).length > 0;
    if (!isSo && isHeld) refuse(place, says.staysExplored({ hex: at }));
    turn.state.explored[isSo ? "add" : "delete"](at);
    checkHex(turn, at, place);
  }),
};

/** A bare figure names no unit, so it falls on the largest. */
function setPoints(turn: Turn, army: Army, points: number): void {
  for (const unit of listOf(army).sort((a, b) => b.points - a.points)) {
    weaken(army, [{ text: unit.name, amount: Math.min(pointsOf(army) - points, unit.points) }]);
  }
  if (army.units.size === 0) remove(turn, army);
}

function armyDials(army: Army): Dials<SupplyLines> {
  const audience = (): Audience => [army.owner];
  return {
    owner: playerDial(words.owner, (_, __, owner) => {
      army.owner = owner;
    }),
    at: hexDial(FIGURES.at, (turn, _, at, place) => {
      if (!isExplored(turn, at)) refuse(place, says.unexplored({ hex: at }));
      army.at = at;
      army.march.cameFrom = undefined;
    }),
    units: {
      ...fieldDial(FIGURES.units, units, (_: Turn, __, written, place) => {
        army.units = unitsFrom(written);
        return army.units.size > 0 ? listOf(army).map(({ name }) => name) : refuse(place, armySays.noUnits());
      }),
      audience,
    },
    points: {
      label: FIGURES.points,
      audience,
      get: () => pointsOf(army),
      set: (turn, _, to) => setPoints(turn, army, to),
    },
    reserve: purseDial("reserve", () => army.reserve, audience),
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
      dials: (turn, id) => armyDials(known(armiesById(turn), id)),
    },
  },
};
