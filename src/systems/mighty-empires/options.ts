import { chanceOf, d6, diceName, type Hex, type Option, type PlayerId, totalOf, type Value } from "../../kit.ts";
import { buildingObjection } from "./building.ts";
import { fortunesOf, type Turn, type War } from "./game.ts";
import { aBuilding, inPlay, settlementOn } from "./land.ts";
import { says } from "./messages/options.ts";
import { mayAdvance } from "./phases/advances.ts";
import { challengeObjection } from "./phases/challenges.ts";
import { heroesOf } from "./phases/characters.ts";
import { buildCost, itemised, mayBuild, pointsLeft, raidCost } from "./phases/conquest.ts";
import { eventName, keysOfEvent, sabotageOn, WORKS } from "./phases/events.ts";
import { canCast } from "./phases/spells.ts";
import { raceOf } from "./races.ts";
import { priceOf, reachObjection } from "./reach.ts";
import { YEAR } from "./year.ts";

type Offer = Omit<Option, "phase">;

/** The hexes that a player can reach, with what each would cost. */
export function prospectsOf(
  turn: Turn,
  player: PlayerId,
  war: War = "summer",
): { hex: Hex; cost: number; text: Value }[] {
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

function builds(turn: Turn, player: PlayerId, kinds: readonly string[]): { id: string; at: string; text: Value }[] {
  return kinds.flatMap((id) =>
    turn
      .hexesOf(player)
      .filter((hex) => !buildingObjection(turn, player, hex, id))
      .map(({ at }) => ({ id, at, text: says.build({ building: aBuilding(turn, id), hex: at }) })),
  );
}

function spells(turn: Turn, player: PlayerId): Offer[] {
  return canCast(turn, player)
    ? [{ order: "{ roll: }", text: says.cast(), cost: says.gold({ gold: turn.tables.spells.cost }) }]
    : [];
}

function events(turn: Turn, player: PlayerId): Offer[] {
  const rivals = inPlay(turn).filter((other) => other !== player);
  const sabotages = [...turn.world.land.values()].flatMap((hex) => {
    const least = sabotageOn(turn, player, hex);
    const text = says.sabotage({ settlement: settlementOn(turn, hex) });
    return least === undefined
      ? []
      : [{ order: `{ event: sabotage, at: ${hex.at} }`, text, odds: chanceOf(d6(), least) }];
  });
  const picks = (turn.names.event?.words ?? [])
    .filter((event) => event !== "sabotage")
    .map((event) => {
      const name = eventName(turn, event);
      const odds = event === "double-agent" ? chanceOf(d6(), turn.tables["event-rules"][event]) : undefined;
      if (!keysOfEvent(event).includes("target")) return { order: event, text: name };
      return { order: `{ event: ${event}, target: ${rivals[0]} }`, text: says.against({ name, player: rivals }), odds };
    });
  const booms = builds(turn, player, WORKS).map(({ id, at, text }) => ({
    order: `{ event: building-boom, build: ${id}, at: ${at} }`,
    text,
  }));
  return [...picks, ...booms, ...sabotages];
}

function challenges(turn: Turn, player: PlayerId): Offer[] {
  const targets = inPlay(turn).filter((target) => target !== player && !challengeObjection(turn, player, target));
  return targets.map((target) => ({ order: target, text: says.challenge({ target }) }));
}

/** Until the battles are over, all that is within reach; then only what the points and the victories allow. */
function conquests(turn: Turn, player: PlayerId, war: War): Offer[] {
  const spoils = fortunesOf(turn, player)[war];
  const isSettled = turn.orders[war === "summer" ? "battles" : "winter-battles"] !== undefined && !spoils.isPending;
  if (war === "winter" && (!isSettled || !raceOf(turn, player)["winter-war"])) return [];
  const takes = prospectsOf(turn, player, war)
    .filter(({ hex: { owner } }) => !isSettled || owner === undefined || spoils.beaten.has(owner))
    .map(({ hex, cost, text }) => ({
      order: `- ${hex.owner === undefined ? "claim" : "conquer"}: ${hex.at}`,
      text: says.take({ hex: hex.at, text }),
      cost,
    }));
  const buildings = mayBuild(turn, player, war) ? (turn.names.building?.words ?? []) : [];
  const works = builds(turn, player, buildings).map(({ id, at, text }) => ({
    order: `- { build: ${id}, at: ${at} }`,
    text,
    cost: buildCost(turn, id),
  }));
  const raid = {
    order: "- raid:",
    text: says.raid({ dice: diceName(turn.tables.raid) }),
    cost: raidCost(turn, player),
  };
  return [...takes, ...works, raid]
    .filter(({ cost }) => !isSettled || cost <= pointsLeft(turn, player, war))
    .map((offer) => ({ ...offer, cost: says.points({ cost: offer.cost }) }));
}

function advances(turn: Turn, player: PlayerId): Offer[] {
  const { cost } = turn.tables.advances;
  return heroesOf(turn)
    .filter(({ character }) => character.player === player && mayAdvance(turn, character))
    .map(({ id, character: { name } }) => ({
      order: `- character: ${id}`,
      text: says.advance({ name }),
      cost: says.points({ cost }),
    }));
}

function offersIn(key: string | undefined, turn: Turn, player: PlayerId): Offer[] {
  switch (key) {
    case "spring":
    case "autumn":
      return turn.orders[key]?.has(player) ? [] : spells(turn, player);
    case "events":
      return turn.orders.events?.has(player) ? [] : events(turn, player);
    case "challenges":
      return turn.orders.challenges?.has(player) ? [] : challenges(turn, player);
    case "conquest":
      return conquests(turn, player, "summer");
    case "winter-conquest":
      return conquests(turn, player, "winter");
    case "advances":
      return advances(turn, player);
    default:
      return [];
  }
}

/** What is still open to a player, in each phase that awaits them, and from the last phase written on. */
export function optionsOf(turn: Turn, player: PlayerId): Option[] {
  if (!inPlay(turn).includes(player)) return [];
  const lastWritten = YEAR.findLastIndex(({ keys }) => keys.some((key) => key in turn.orders));
  return YEAR.filter(
    (phase, index) =>
      (index >= lastWritten || phase.keys.some((key) => turn.awaits(player, key))) && !phase.offBy?.(turn.tables),
  ).flatMap(({ keys: [key], title }) => offersIn(key, turn, player).map((offer) => ({ ...offer, phase: title })));
}
