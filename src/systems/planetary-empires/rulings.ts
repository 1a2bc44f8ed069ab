import {
  buildingsDial,
  fieldDial,
  holderDial,
  numberDial,
  openly,
  ownerDial,
  terrainDial,
} from "../../engine/dials.ts";
import type { Dials, Rulings } from "../../engine/system.ts";
import { refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { named } from "../../input/values.ts";
import { factionOf } from "./factions.ts";
import { forceOf, type PlanetaryEmpires, type Turn } from "./game.ts";
import { featureName, isSpecial } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says as opening } from "./messages/opening.ts";
import { says } from "./messages/setup.ts";

const PLAYER: Dials<PlanetaryEmpires> = {
  victories: numberDial(FIGURES.victories, "victories", forceOf, openly),
  faction: fieldDial(FIGURES.faction, named("faction"), (turn, id, faction) => {
    forceOf(turn, id).faction = faction;
    return factionOf(turn, id).name;
  }),
};

function checkOwner(turn: Turn, hex: string, place: Place): void {
  if (isSpecial(turn, hex) && turn.hex(hex).owner !== undefined) refuse(place, says.neverOwned({ hex }));
}

const HEX: Dials<PlanetaryEmpires> = {
  terrain: terrainDial(openly),
  owner: ownerDial(checkOwner),
  buildings: buildingsDial((_, building) => featureName(building)),
  controller: holderDial(FIGURES.controller, (turn, hex, controller, place) => {
    if (!isSpecial(turn, hex)) refuse(place, opening.notSpecial({ hex }));
    const { controllers } = turn.state.round;
    if (controller === undefined) controllers.delete(hex);
    else controllers.set(hex, controller);
  }),
};

export const rulings: Rulings<PlanetaryEmpires> = { player: () => PLAYER, hex: () => HEX };
