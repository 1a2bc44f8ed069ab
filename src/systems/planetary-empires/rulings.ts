import { field, type Properties, property, type Rulings, refuse, type Slot } from "../../kit.ts";
import { factionOf } from "./factions.ts";
import { forceOf, type PlanetaryEmpires, type Turn } from "./game.ts";
import { featureName, isSpecial } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says as opening } from "./messages/opening.ts";
import { says } from "./messages/setup.ts";

const PLAYER: Properties<PlanetaryEmpires> = {
  victories: property.number(FIGURES.victories, "victories", forceOf, property.openly),
  faction: property.of(FIGURES.faction, field.named("faction"), (turn, id, faction) => {
    forceOf(turn, id).faction = faction;
    return factionOf(turn, id).name;
  }),
};

function checkOwner(turn: Turn, hex: string, slot: Slot): void {
  if (isSpecial(turn, hex) && turn.hex(hex).owner !== undefined) refuse(slot, says.neverOwned({ hex }));
}

const HEX: Properties<PlanetaryEmpires> = {
  terrain: property.terrain(property.openly),
  owner: property.owner(checkOwner),
  buildings: property.buildings((_, building) => featureName(building)),
  controller: property.holder(FIGURES.controller, (turn, hex, controller, slot) => {
    if (!isSpecial(turn, hex)) refuse(slot, opening.notSpecial({ hex }));
    const { controllers } = turn.state.round;
    if (controller === undefined) controllers.delete(hex);
    else controllers.set(hex, controller);
  }),
};

export const rulings: Rulings<PlanetaryEmpires> = { player: () => PLAYER, hex: () => HEX };
