import type { Hex, Phrase, PlayerId } from "../../kit.ts";
import { empireOf, isUnder, type Turn } from "./game.ts";
import { aBuilding, buildingOn, isRiver } from "./land.ts";
import { says } from "./messages/conquest.ts";
import { raceOf, racesOf } from "./races.ts";

/** Why the ground will not bear a building, if it will not. */
export function groundObjection(turn: Turn, hex: Hex, building: string): Phrase | undefined {
  const { at, terrain, owner } = hex;
  const isTooSteep = terrain === "mountain" && !raceOf(turn, owner)["mountain-holds"];
  const isUnfit =
    terrain === "sea" ||
    (building === "castle" && terrain === "marsh") ||
    (building === "city" && (terrain === "marsh" || isTooSteep));
  if (isUnfit)
    return says.badGround({
      building: aBuilding(turn, building),
      hex: at,
      terrain: turn.terrainName(terrain),
    });
  return building === "mine" && terrain !== "mountain" && !isRiver(turn, at) ? says.noOre({ hex: at }) : undefined;
}

function raceObjection(turn: Turn, player: PlayerId, hex: Hex, building: string): Phrase | undefined {
  const race = raceOf(turn, player);
  if (race["builds-nothing"]) return says.buildsNothing({ player });
  if (building === "city" && race["one-city"] && hex.at !== empireOf(turn, player).capital)
    return says.oneCity({ player });
  const isReserved =
    turn.tables.races !== false && [...racesOf(turn.tables).values()].some(({ builds }) => builds.includes(building));
  return isReserved && !race.builds.includes(building)
    ? says.notTheirCraft({ player, building: aBuilding(turn, building) })
    : undefined;
}

/** Rule 16 and the race's limits: why a player may not build this here, if they may not. */
export function buildingObjection(turn: Turn, player: PlayerId, hex: Hex, building: string): Phrase | undefined {
  const { at } = hex;
  if (hex.owner !== player) return says.notTheirs({ hex: at, player });
  if (isUnder(turn, "mists", at)) return says.misted({ hex: at });
  if (buildingOn(hex) === building) return says.alreadyBuilt({ hex: at, building: aBuilding(turn, building) });
  return (
    raceObjection(turn, player, hex, building) ??
    groundObjection(turn, hex, building) ??
    (building === "city" && buildingOn(hex) !== "castle" ? says.noCastle({ hex: at }) : undefined)
  );
}
