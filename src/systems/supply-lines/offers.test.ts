import { plainOf } from "../../core/input/yaml/node.ts";
import { Given, renamed, testOffersCover, testOffersPlay } from "../../testing/offers.ts";
import { playCampaign } from "../../testing/players/supply-lines.ts";

testOffersPlay((options) => playCampaign({ ...options, players: 3, turns: 4, columns: 4, rows: 3 }), 3);

/** A new army starts as its leader and two core units. All else comes a unit at a time. */
function troopSteps({ units, ...order }) {
  if (!units) return order;
  if (order.reserve === "0") delete order.reserve;
  const all = Object.entries(units);
  const ofType = (type, count) => all.filter(([, unit]) => unit.type === type).slice(0, count);
  const first = order.raise ? [...ofType("hero", 1), ...ofType("core", 2)] : [];
  const reinforce = order.raise ?? order.reinforce;
  return [
    ...(order.raise ? [{ ...order, units: Object.fromEntries(first) }] : []),
    ...all.filter((unit) => !first.includes(unit)).map(([name, unit]) => ({ reinforce, units: { [name]: unit } })),
  ];
}

function moveSteps(order) {
  const key = ["path", "transfer"].find((one) => order[one]);
  return key ? [order[key]].flat().map((step) => ({ ...order, [key]: [step] })) : order;
}

function steps(orders, turn) {
  const ids = new Map();
  for (const [key, split] of Object.entries({ troops: troopSteps, moves: moveSteps })) {
    for (const [player, given] of Object.entries(orders[key] ?? {}).filter(([, list]) => Array.isArray(list))) {
      for (const [index, { raise }] of given.filter((order) => order.raise).entries())
        ids.set(raise, `${player}-${turn.number}-${index + 1}`);
      orders[key][player] = given.flatMap(split);
    }
  }
  for (const [index, { slot }] of (turn.orders.battles ?? []).entries()) {
    const { retreat, ...result } = plainOf(slot.node);
    orders.battles[index] = new Given(result, retreat && { retreat });
  }
  return renamed(orders, ids);
}

testOffersCover(new URL("cases", import.meta.url), {
  given: ["order", "game-master", "text", "block", "ease"],
  first: "stances",
  steps,
});
