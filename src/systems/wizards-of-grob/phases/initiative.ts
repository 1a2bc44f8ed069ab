import { EVERYONE, rollOff } from "../../../kit.ts";
import { D10, type Turn } from "../game.ts";
import { says } from "../messages/turn.ts";

/** Rule 1. */
export function rollInitiative(turn: Turn): void {
  const { players } = turn.world;
  const slot = turn.orders.slot.at("initiative");
  const contest = { slot, players, sides: D10.sides, what: says.theInitiative(), isForFirstOnly: true };
  const { ranked, rolls, outcome } = rollOff(turn, contest);
  const [starter] = ranked;
  if (outcome === "unsettled") turn.doubt(players);
  if (outcome === "unsettled" || starter === undefined) return;
  const seat = players.indexOf(starter);
  const order = [...players.slice(seat), ...players.slice(0, seat)];
  turn.world.order = order;
  if (order.length < 2) return;
  turn.tell(EVERYONE, says.started({ player: starter, others: order.slice(1) }), {
    dice: order.flatMap((player) => rolls.get(player) ?? []),
  });
}
