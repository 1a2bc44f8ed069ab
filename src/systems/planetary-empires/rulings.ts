import { buildingsDial, numberDial, openly, ownerDial, terrainDial } from "../../engine/dials.ts";
import { words } from "../../engine/messages/words.ts";
import type { Dial, Rulings } from "../../engine/system.ts";
import { read, refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { orNone } from "../../input/shapes.ts";
import { named, player } from "../../input/values.ts";
import { factionOf } from "./factions.ts";
import { forceOf, type PlanetaryEmpires, type Turn } from "./game.ts";
import { featureName, isSpecial } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says as opening } from "./messages/opening.ts";
import { says } from "./messages/setup.ts";

type Dials = Record<string, Dial<PlanetaryEmpires>>;

const PLAYER: Dials = {
  victories: numberDial(FIGURES.victories, "victories", forceOf, openly),
  faction: {
    label: FIGURES.faction,
    audience: openly,
    assign(turn, id, place) {
      forceOf(turn, id).faction = read(named("faction"), place);
      return factionOf(turn, id).name;
    },
  },
};

function checkOwner(turn: Turn, hex: string, place: Place): void {
  if (isSpecial(turn, hex) && turn.hex(hex).owner !== undefined) refuse(place, says.neverOwned({ hex }));
}

const HEX: Dials = {
  terrain: terrainDial(openly),
  owner: ownerDial(checkOwner),
  buildings: buildingsDial((_, building) => featureName(building)),
  controller: {
    label: FIGURES.controller,
    audience: openly,
    assign(turn, hex, place) {
      if (!isSpecial(turn, hex)) refuse(place, opening.notSpecial({ hex }));
      const { controllers } = turn.state.round;
      const controller = place.isWritten ? read(orNone(player), place) : "none";
      if (controller === "none") controllers.delete(hex);
      else controllers.set(hex, controller);
      return controller === "none" ? words.nobody : opening.player({ player: controller });
    },
  },
};

export const rulings: Rulings<PlanetaryEmpires> = { player: () => PLAYER, hex: () => HEX };
