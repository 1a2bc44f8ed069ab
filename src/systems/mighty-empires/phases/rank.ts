import { EVERYONE, type PlayerId, refuse, rollOff, tiers } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { censusOf, hasLand } from "../land.ts";
import { says } from "../messages/events.ts";

export function greatnessOf(turn: Turn, player: PlayerId): number[] {
  const { size, cities, castles } = censusOf(turn, player);
  return [size, cities, castles];
}

/** The order as the GM gave it, smallest first, in place of the roll-offs. */
function givenOrder(turn: Turn, given: readonly PlayerId[], levels: readonly PlayerId[][]): readonly PlayerId[] {
  const slot = turn.orders.slot.at("order");
  const rising = levels.toReversed();
  const seats = rising.flatMap((level) => level.map(() => level));
  if (given.length !== seats.length || given.some((player, seat) => !seats[seat]?.includes(player))) {
    refuse(slot, says.wrongOrder({ order: rising.map((level) => level.join(" = ")) }));
  }
  turn.needsNoDice(turn.orders.slot.at("ties"), says.orderGiven());
  return given;
}

function rolledOrder(turn: Turn, levels: readonly PlayerId[][]): PlayerId[] {
  const slot = turn.orders.slot.at("ties");
  turn.needsNoDice(slot, says.notLevel());
  const largestFirst = levels.flatMap((players) => {
    const { ranked, rolls, outcome } = rollOff(turn, { slot, players, sides: 6, what: says.theRollOff() });
    if (rolls.size > 0 && outcome !== "unsettled") {
      turn.tell(EVERYONE, says.rolledOff({ player: ranked }), {
        dice: ranked.flatMap((player) => rolls.get(player) ?? []),
      });
    }
    return ranked;
  });
  return largestFirst.reverse();
}

/** Rule 5. This rank is what "largest" means all turn. */
export function rank(turn: Turn): void {
  const levels = tiers(
    turn.world.players.filter((player) => hasLand(turn, player)),
    (player) => greatnessOf(turn, player),
  );
  turn.world.order = levels.flat().reverse();
  turn.carryOut(turn.world.order, undefined, () => {
    turn.world.order = turn.orders.order ? givenOrder(turn, turn.orders.order, levels) : rolledOrder(turn, levels);
  });
  const { order } = turn.world;
  if (order.length > 0 && !turn.isInDoubt(order)) turn.tell(EVERYONE, says.ranked({ player: order }));
}
