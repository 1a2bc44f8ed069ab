import {
  type Budget,
  diceName,
  type Hex,
  type Need,
  type Offer,
  type PlaceId,
  type PlayerId,
  totalOf,
  type Value,
} from "../../../kit.ts";
import { buildingObjection } from "../building.ts";
import { fortunesOf, type Turn, type War } from "../game.ts";
import { aBuilding } from "../land.ts";
import { says } from "../messages/offers.ts";
import { buildCost, CONQUESTS, itemised, mayBuild, pointsLeft, raidCost } from "../phases/conquest.ts";
import { raceOf } from "../races.ts";
import { priceOf, reachObjection } from "../reach.ts";
import { adding, playersAfter, setting } from "./choices.ts";

/** The hexes that a player can reach, with what each would cost. */
function prospectsOf(turn: Turn, player: PlayerId, war: War): { hex: Hex; cost: number; text: Value }[] {
  return [...turn.world.land.values()]
    .filter((hex) => hex.terrain !== "sea" && hex.owner !== player && !reachObjection(turn, player, hex))
    .map((hex) => {
      const price = priceOf(turn, player, hex, war);
      const cost = totalOf(price);
      const values = { cost, items: itemised(price) };
      const text = hex.owner === undefined ? says.toClaim(values) : says.toConquer({ ...values, loser: hex.owner });
      return { hex, cost, text };
    });
}

/** Where a player may put up each of these buildings. */
export function sitesFor(
  turn: Turn,
  player: PlayerId,
  buildings: readonly string[],
): { build: string; at: PlaceId; text: Value }[] {
  return buildings.flatMap((build) =>
    turn
      .hexesOf(player)
      .filter((hex) => !buildingObjection(turn, player, hex, build))
      .map(({ at }) => ({ build, at, text: says.buildAt({ building: aBuilding(turn, build), hex: at }) })),
  );
}

/** The hexes named by orders that are written already, but played after this player's. */
function spokenFor(turn: Turn, player: PlayerId, war: War): PlaceId[] {
  return playersAfter(turn, player).flatMap((later) => {
    const orders = turn.orders[CONQUESTS[war]]?.get(later) ?? "pass";
    if (orders === "pass") return [];
    return orders.flatMap((one) =>
      "claim" in one ? one.claim : "conquer" in one ? one.conquer : "at" in one ? one.at : [],
    );
  });
}

export const isUnfought = (turn: Turn, player: PlayerId, war: War): boolean =>
  fortunesOf(turn, player)[war].isPending || turn.orders[war === "summer" ? "battles" : "winter-battles"] === undefined;

export const pointsBudget = (turn: Turn, player: PlayerId, war: War): Budget[] =>
  isUnfought(turn, player, war) ? [] : [{ label: says.empirePoints(), left: pointsLeft(turn, player, war) }];

/** Until the battles are over, all that is within reach is forecast; then only what the points and the victories allow. */
export function conquestOffers(turn: Turn, player: PlayerId, owed: readonly Need[], war: War): Offer[] {
  const key = CONQUESTS[war];
  const { beaten } = fortunesOf(turn, player)[war];
  const left = pointsLeft(turn, player, war);
  const orders = turn.orders[key]?.get(player) ?? [];
  const isForecast = isUnfought(turn, player, war);
  if (orders === "pass" || (war === "winter" && (isForecast || !raceOf(turn, player)["winter-war"]))) return [];
  const awaited = owed.map(({ slot }) => slot);
  const dice = diceName(raceOf(turn, player).raze ?? turn.tables.raid);
  const razings = orders.flatMap((order) => {
    if (!("conquer" in order) || !awaited.includes(order.slot.at("raze"))) return [];
    const at = order.conquer;
    return setting(order.slot.at("raze"), null, says.raze(), { at, text: says.razeAt({ hex: at, dice }) });
  });

  const slot = turn.orders.slot.at(key).at(player);
  const paying = (cost: number, offer: Offer): Offer[] =>
    isForecast || cost <= left ? [{ ...offer, cost: says.points({ cost }), ...(isForecast && { isForecast }) }] : [];
  const taken = spokenFor(turn, player, war);
  const takes = prospectsOf(turn, player, war).flatMap(({ hex: { at, owner }, cost, text }) => {
    if (taken.includes(at) || !(isForecast || owner === undefined || beaten.has(owner))) return [];
    const deed = owner === undefined ? "claim" : "conquer";
    return paying(
      cost,
      adding(slot, { [deed]: at }, says[deed](), {
        at,
        text: says.take({ deed: says[deed](), hex: at, text }),
        note: text,
      }),
    );
  });
  const buildings = mayBuild(turn, player, war) ? (turn.names.building?.words ?? []) : [];
  const works = sitesFor(turn, player, buildings).flatMap(({ build, at, text }) => {
    const action = says.build({ building: aBuilding(turn, build) });
    return taken.includes(at) ? [] : paying(buildCost(turn, build), adding(slot, { build, at }, action, { at, text }));
  });
  const raid = adding(
    slot,
    { raid: null },
    says.raid({ dice: diceName(raceOf(turn, player).raid ?? turn.tables.raid) }),
  );
  return [...razings, ...takes, ...works, ...paying(raidCost(turn, player), raid)];
}
