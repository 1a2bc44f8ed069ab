import {
  type Budget,
  chanceOf,
  d6,
  type Foreseen,
  type Need,
  type Offer,
  type PlayerId,
  type Slot,
  unlessPassed,
} from "../../../kit.ts";
import { type Equinox, empireOf, type Turn } from "../game.ts";
import { aBuilding, isFortified, rivalsOf, settlementOn } from "../land.ts";
import { FIGURES } from "../messages/labels.ts";
import { EFFECTS, says } from "../messages/offers.ts";
import { eventName, keysOfEvent, sabotageOn, WORKS } from "../phases/events.ts";
import { chanceToReach } from "../phases/spells.ts";
import { candidatesOf, deciding, rivalAt, setting } from "./choices.ts";
import { sitesFor } from "./conquest.ts";

/** A spell is cast; once it is known, it is rolled again or aimed. */
export function spellOffers(turn: Turn, player: PlayerId, owed: readonly Need[], equinox: Equinox): Offer[] {
  const order = turn.orders[equinox]?.get(player);
  const { capital } = empireOf(turn, player);
  return owed.flatMap((need) => {
    const { slot, what } = need;
    if (!order || order === "pass")
      return setting(slot, { roll: null }, says.cast(), { cost: says.gold({ gold: turn.tables.spells.cost }) });
    if (need.kind === "orders")
      return order.roll ? setting(slot, null, says.reroll()) : setting(slot, "pass", says.keepFirst());
    return candidatesOf(need).map((at) =>
      setting(slot, at, says.choose({ what }), {
        at,
        text: says.aim({ what, hex: at }),
        odds: chanceToReach(turn, turn.map.distance(capital, at)),
      }),
    );
  });
}

/** Each writes the whole order, since a building and its hex go together. */
function freeBuildings(turn: Turn, player: PlayerId, slot: Slot, kept?: Record<string, string>): Offer[] {
  return sitesFor(turn, player, WORKS).map(({ build, at, text }) =>
    setting(slot, { event: "building-boom", build, at, ...kept }, says.boom({ building: aBuilding(turn, build) }), {
      at,
      text,
    }),
  );
}

function sabotages(turn: Turn, player: PlayerId, slot: Slot): Offer[] {
  return [...turn.world.land.values()].flatMap((hex) => {
    const least = sabotageOn(turn, player, hex);
    if (least === undefined) return [];
    return setting(slot, { event: "sabotage", at: hex.at }, eventName(turn, "sabotage"), {
      at: hex.at,
      text: says.sabotage({ settlement: settlementOn(turn, hex) }),
      odds: chanceOf(d6(), least),
    });
  });
}

function picks(turn: Turn, player: PlayerId, slot: Slot): Offer[] {
  const rivals = rivalsOf(turn, player);
  const effects = new Map(Object.entries(EFFECTS));
  return (turn.names.event?.words ?? []).flatMap((event) => {
    const [name, effect] = [eventName(turn, event), effects.get(event)?.()];
    if (event === "sabotage") return sabotages(turn, player, slot);
    if (!keysOfEvent(event).includes("target")) return setting(slot, event, name, { effect });
    if (rivals.length === 0) return [];
    return setting(slot, { event, target: null }, name, {
      effect,
      blanks: [rivalAt("target", rivals)],
      odds: event === "double-agent" ? chanceOf(d6(), turn.tables["event-rules"][event]) : undefined,
    });
  });
}

export function eventOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const orders = unlessPassed(turn.orders.events?.get(player));
  const order = orders?.find(({ event }) => event === "building-boom");
  return owed.flatMap((need) => {
    if (need.kind === "decision") return deciding(need, "player");
    if (order) return freeBuildings(turn, player, order.slot, order.notes ? { notes: order.notes } : {});
    return [...picks(turn, player, need.slot), ...freeBuildings(turn, player, need.slot)];
  });
}

/** All that winter leaves to a player is which of their seats rebels. */
export const winterOffers = (_: Turn, __: PlayerId, owed: readonly Need[]): Offer[] =>
  owed.map((need) => deciding(need, "place"));

export const goldBudget = (turn: Turn, player: PlayerId): Budget[] => [
  { label: FIGURES.gold, left: empireOf(turn, player).gold },
];

function awaitsItsDie(turn: Turn, player: PlayerId, equinox: Equinox): boolean {
  const order = turn.orders[equinox]?.get(player);
  return order !== undefined && order !== "pass" && !order.slot.at("roll").isWritten;
}

/** A spell is paid for only once its die is rolled. */
export function spellBudget(turn: Turn, player: PlayerId, equinox: Equinox): Budget[] {
  const promised = awaitsItsDie(turn, player, equinox) ? turn.tables.spells.cost : 0;
  return goldBudget(turn, player).map((budget) => ({ ...budget, left: budget.left - promised }));
}

/** Which spell it is, and so where it can fall, is up to the dice. */
export const spellTargets = (turn: Turn, player: PlayerId, equinox: Equinox): Foreseen | undefined =>
  awaitsItsDie(turn, player, equinox) ? { label: says.spellTargets(), kind: "place", among: turn.map.ids } : undefined;

export function agentsVictims(turn: Turn, player: PlayerId): Foreseen | undefined {
  const order = unlessPassed(turn.orders.events?.get(player))?.find(({ event }) => event === "double-agent");
  if (!order?.target || order.slot.at("roll").isWritten) return undefined;
  return { label: says.steered({ target: order.target }), kind: "player", among: rivalsOf(turn, order.target) };
}

export function rebelSeats(turn: Turn, player: PlayerId): Foreseen | undefined {
  const among = turn
    .hexesOf(player)
    .filter(isFortified)
    .map(({ at }) => at);
  return among.length > 1 && !turn.orders.winter ? { label: says.rebels(), kind: "place", among } : undefined;
}
