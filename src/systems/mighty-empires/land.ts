import {
  type Change,
  type Details,
  EVERYONE,
  type Hex,
  known,
  NEWS,
  nameIn,
  type Phrase,
  type PlaceId,
  type PlayerId,
  type Value,
} from "../../kit.ts";
import { empireOf, type Turn } from "./game.ts";
import { says } from "./messages/land.ts";
import { A_BUILDING, BUILDINGS, THE_BUILDING } from "./messages/terms.ts";
import type { Building } from "./tables.ts";

/** A hex holds at most one. */
export const buildingOn = (hex: Hex): string | undefined => hex.buildings[0];

export function rulesOn(turn: Turn, hex: Hex): Building | undefined {
  const building = buildingOn(hex);
  return building === undefined ? undefined : known(turn.tables.buildings, building);
}

export const isFortified = (hex: Hex): boolean => buildingOn(hex) === "castle" || buildingOn(hex) === "city";
export const isRiver = (turn: Turn, at: PlaceId): boolean => turn.map.riverHexes.has(at);
export const isSea = (turn: Turn, at: PlaceId): boolean => turn.hex(at).terrain === "sea";
export const isCoast = (turn: Turn, at: PlaceId): boolean => turn.map.neighbours(at).some((next) => isSea(turn, next));

export const buildingName = (turn: Turn, id: string): Value => nameIn(BUILDINGS, turn.tables.buildings, id);
export const aBuilding = (turn: Turn, id: string): Value => nameIn(A_BUILDING, turn.tables.buildings, id);
export const theBuilding = (turn: Turn, hex: Hex): Value =>
  nameIn(THE_BUILDING, turn.tables.buildings, buildingOn(hex) ?? "");

/** "the castle at C3" */
export const settlementOn = (turn: Turn, hex: Hex): Phrase =>
  says.settlement({ building: theBuilding(turn, hex), hex: hex.at });

interface Census {
  hexes: number;
  size: number;
  cities: number;
  castles: number;
}

export function censusOf(turn: Turn, player: PlayerId): Census {
  const census = { hexes: 0, size: empireOf(turn, player).renown, cities: 0, castles: 0 };
  for (const hex of turn.hexesOf(player)) {
    census.hexes++;
    census.size += 1 + (rulesOn(turn, hex)?.size ?? 0);
    if (buildingOn(hex) === "city") census.cities++;
    if (buildingOn(hex) === "castle") census.castles++;
  }
  census.size = Math.max(census.size, 0);
  return census;
}

export function hasLand(turn: Turn, player: PlayerId): boolean {
  return turn.hex(empireOf(turn, player).capital).owner === player || turn.hexesOf(player).length > 0;
}

/** Smallest first. A player takes no part from the moment they have no hex. */
export const inPlay = (turn: Turn): PlayerId[] => turn.world.order.filter((player) => hasLand(turn, player));

export const rivalsOf = (turn: Turn, player: PlayerId): PlayerId[] => inPlay(turn).filter((other) => other !== player);

export const holdsCapital = (turn: Turn, player: PlayerId): boolean =>
  turn.hex(empireOf(turn, player).capital).owner === player;

export const isCapital = (turn: Turn, { at, owner }: Hex): boolean =>
  owner !== undefined && empireOf(turn, owner).capital === at;

/** A test of whether a player's own land links a hex to their capital. */
export function linksOf(turn: Turn, player: PlayerId): (at: PlaceId) => boolean {
  if (!holdsCapital(turn, player)) return () => false;
  const linked = turn.map.reach(empireOf(turn, player).capital, (at) => turn.hex(at).owner === player);
  return (at) => linked.has(at);
}

export function rivalsAround(turn: Turn, { at, owner }: Hex): PlayerId[] {
  const owners = turn.map.neighbours(at).map((next) => turn.hex(next).owner);
  return turn.world.players.filter((player) => player !== owner && owners.includes(player));
}

export function cede(turn: Turn, hex: Hex, to: PlayerId): Change[] {
  return turn.measure([to, hex.owner], () => {
    hex.owner = to;
  });
}

export function erect(turn: Turn, hex: Hex, building: string | undefined): Change[] {
  return turn.measure([hex.owner], () => {
    hex.buildings = building === undefined ? [] : [building];
  });
}

/** Destroys what stands on a hex, which keeps its owner. */
export function demolish(turn: Turn, hex: Hex, text: Phrase, details?: Details): void {
  const headline =
    buildingOn(hex) === "city" ? { weight: NEWS.great, text: says.cityFalls({ hex: hex.at }) } : undefined;
  const changes = [...(details?.changes ?? []), ...erect(turn, hex, undefined)];
  turn.tell(EVERYONE, text, { headline, draws: { markers: [{ at: hex.at, icon: "ruin" }] }, ...details, changes });
}
