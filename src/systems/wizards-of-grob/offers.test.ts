import { renamed, testOffersCover, testOffersPlay } from "../../testing/offers.ts";
import { playCampaign } from "../../testing/players/wizards-of-grob.ts";

testOffersPlay((options) => playCampaign({ ...options, players: 3, turns: 4, columns: 6 }), 3);

/** Any way to a hex does the same, so only the shortest is offered. */
const gist = (order) => (order.path ? { ...order, path: [order.path].flat().slice(-1) } : order);

/** Offers make up an animate's id, and aim a land at its nearer hex. */
function steps(orders, turn) {
  const ids = new Map();
  for (const [player, { move = [], cast = [] }] of Object.entries(orders.orders ?? {})) {
    for (const [index, spell] of cast.filter(({ id }) => id).entries()) {
      const id = `${player}-${turn.number}-${index + 1}`;
      ids.set(spell.id, id);
      spell.id = id;
    }
    for (const order of move) Object.assign(order, gist(order));
    const wizard = [...turn.state.pieces.values(), ...turn.state.round.killed].find(({ id }) => id === player);
    for (const { at } of cast.filter((spell) => spell.land))
      at.sort((a, b) => turn.map.distance(wizard.at, a) - turn.map.distance(wizard.at, b));
  }
  return renamed(orders, ids);
}

testOffersCover(new URL("cases", import.meta.url), {
  steps,
  gist,
  except: { "club-rulings.case": "A ruling changes a land of the same turn, and so cannot be played before it." },
});
