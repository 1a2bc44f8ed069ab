import { type Addend, type Hex, type Phrase, type PlaceId, type PlayerId, totalOf } from "../../kit.ts";
import { fortunesOf, isUnder, type Turn, type War } from "./game.ts";
import { buildingOn, isCoast, isFortified, isSea, rulesOn, theBuilding } from "./land.ts";
import { costs, says } from "./messages/conquest.ts";
import { raceOf } from "./races.ts";

/** What it takes to claim or conquer a hex: a way there, and a price. */

const touchesEmpire = (turn: Turn, player: PlayerId, at: PlaceId): boolean =>
  turn.map.neighbours(at).some((next) => turn.hex(next).owner === player);

/** The crossing from one of a player's coastal settlements, if the hex cannot be reached on foot and the sea allows. */
export function voyageTo(turn: Turn, player: PlayerId, { at }: Hex): PlaceId[] | undefined {
  if (!turn.tables.sea || raceOf(turn, player).tunnels || touchesEmpire(turn, player, at) || !isCoast(turn, at))
    return undefined;
  const harbourBy = (sea: PlaceId): PlaceId | undefined =>
    turn.map.neighbours(sea).find((shore) => turn.hex(shore).owner === player && buildingOn(turn.hex(shore)));
  const route = turn.map.route(
    at,
    (sea) => sea !== at && harbourBy(sea) !== undefined,
    (next) => isSea(turn, next),
  );
  const harbour = route && harbourBy(route.at(-1) ?? at);
  return route && harbour ? [harbour, ...route.reverse()] : undefined;
}

/** Why a player cannot take a hex, battles and points aside. */
export function reachObjection(turn: Turn, player: PlayerId, hex: Hex): Phrase | undefined {
  const { at, owner } = hex;
  if (isUnder(turn, "mists", at)) return says.misted({ hex: at });
  if (owner === undefined && isUnder(turn, "chaos-vortex", at)) return says.inVortex({ hex: at });
  if (touchesEmpire(turn, player, at)) return undefined;
  if (raceOf(turn, player).tunnels) return buildingOn(hex) === "city" ? says.noTunnel({ hex: at, player }) : undefined;
  if (!voyageTo(turn, player, hex)) return (turn.tables.sea ? says.beyondSeas : says.tooFar)({ hex: at, player });
  return owner !== undefined && raceOf(turn, owner)["safe-from-sea"] ? says.safeFromSea({ player: owner }) : undefined;
}

export function priceOf(turn: Turn, player: PlayerId, hex: Hex, war: War): Addend[] {
  const { tables } = turn;
  const race = raceOf(turn, player);
  const fortunes = fortunesOf(turn, player);
  const isClaim = hex.owner === undefined;
  const isForest = hex.terrain === "forest";
  const deed = isClaim ? "claim" : "conquer";
  const stronghold = isFortified(hex) ? theBuilding(turn, hex) : hex.terrain === "mountain" && costs.mountain;
  const isGrabbed = isClaim && war === "summer" && fortunes.events.includes("land-grab") && !fortunes.summer.hasClaimed;
  const term = (applies: unknown, what: Addend["text"], amount = 0): Addend[] =>
    applies && amount !== 0 ? [{ text: says.because({ what }), amount }] : [];
  const terms = [
    { text: costs[deed], amount: race.costs[deed] ?? tables.costs[deed] },
    ...term(stronghold, stronghold || "", tables.costs.stronghold),
    ...term(true, theBuilding(turn, hex), rulesOn(turn, hex)?.defence),
    ...term(isForest, costs.forest, race.forest),
    ...term(!isForest && !isClaim, costs.openLand, race["open-land"]),
    ...term(isForest, costs.defendedForest, raceOf(turn, hex.owner)["forest-defence"]),
    ...term(!isClaim && isUnder(turn, "earthquake", hex.at), costs.ruinedWalls, -tables.spells.earthquake),
    ...term(isGrabbed, costs.landGrab, -tables["event-rules"]["land-grab"]),
  ];
  const shortfall = tables.costs.least - totalOf(terms);
  return [...terms, ...term(shortfall > 0, costs.least, shortfall)];
}
