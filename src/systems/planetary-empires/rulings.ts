import {
  buildingsProperty,
  fieldProperty,
  holderProperty,
  named,
  numberProperty,
  openly,
  ownerProperty,
  type Properties,
  type Rulings,
  refuse,
  type Slot,
  terrainProperty,
} from "../../kit.ts";
import { factionOf } from "./factions.ts";
import { forceOf, type PlanetaryEmpires, type Turn } from "./game.ts";
import { featureName, isSpecial } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says as opening } from "./messages/opening.ts";
import { says } from "./messages/setup.ts";

const PLAYER: Properties<PlanetaryEmpires> = {
  victories: numberProperty(FIGURES.victories, "victories", forceOf, openly),
  faction: fieldProperty(FIGURES.faction, named("faction"), (turn, id, faction) => {
    forceOf(turn, id).faction = faction;
    return factionOf(turn, id).name;
  }),
};

function checkOwner(turn: Turn, hex: string, slot: Slot): void {
  if (isSpecial(turn, hex) && turn.hex(hex).owner !== undefined) refuse(slot, says.neverOwned({ hex }));
}

const HEX: Properties<PlanetaryEmpires> = {
  terrain: terrainProperty(openly),
  owner: ownerProperty(checkOwner),
  buildings: buildingsProperty((_, building) => featureName(building)),
  controller: holderProperty(FIGURES.controller, (turn, hex, controller, slot) => {
    if (!isSpecial(turn, hex)) refuse(slot, opening.notSpecial({ hex }));
    const { controllers } = turn.state.round;
    if (controller === undefined) controllers.delete(hex);
    else controllers.set(hex, controller);
  }),
};

export const rulings: Rulings<PlanetaryEmpires> = { player: () => PLAYER, hex: () => HEX };
