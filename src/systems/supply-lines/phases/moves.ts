import { acknowledge, EVERYONE, eachPlayer, NEWS, type PlayerId, queuedBehind } from "../../../kit.ts";
import { armiesInSight, armiesOf, byArmy, ownArmyAt } from "../armies.ts";
import { type Army, isVeiled, type Turn } from "../game.ts";
import type { MoveOrder } from "../keys.ts";
import { capitalsOf } from "../land.ts";
import { announceVanished } from "../losses.ts";
import { says as armySays } from "../messages/armies.ts";
import { says } from "../messages/moves.ts";
import type { Stance } from "../messages/terms.ts";
import { explore, march } from "./marches.ts";
import { merge, transfer } from "./regrouping.ts";

/** What the secret phases did to the map, told in one place so as not to say which of them did it. */
function callTheRoll(turn: Turn): void {
  const { round } = turn.state;
  round.rollCall = armiesInSight(turn).map(({ id, name, owner, at }) => ({ id, name, owner, at }));
  announceVanished(turn, round.banners);
  for (const { name, owner, at } of armiesInSight(turn).filter((army) => !round.banners.includes(army))) {
    const values = { army: name, player: owner, hex: at };
    const headline = { weight: NEWS.small, text: armySays.musteredHeadline(values) };
    turn.tell(EVERYONE, armySays.mustered(values), { headline });
  }
}

function takeStance(turn: Turn, army: Army, stance: Stance | undefined): void {
  if (stance === undefined || stance === army.march.stance) return;
  army.march.stance = stance;
  if (turn.state.round.queued.includes(army.owner)) return;
  turn.tell(EVERYONE, says[stance]({ army: army.name, player: army.owner }));
}

function obey(turn: Turn, player: PlayerId, order: MoveOrder): void {
  const army = ownArmyAt(turn, player, order.army);
  takeStance(turn, army, order.stance);
  if ("path" in order) march(turn, army, order.path, order.slot);
  else if ("explore" in order) explore(turn, army, order.explore, order.slot);
  else if ("merge" in order) merge(turn, army, ownArmyAt(turn, player, order.merge), order);
  else if (!isVeiled(turn, player)) transfer(turn, army, ownArmyAt(turn, player, order.to), order.transfer, order);
}

/** Rules 15 to 18. */
export function move(turn: Turn): void {
  const { moves, stances, slot } = turn.orders;
  // Whoever holds a capital may raise an army there, and march it at once.
  const able = turn.world.order.filter((player) => armiesOf(turn, player).length + capitalsOf(turn, player).length > 0);
  const isOwed = (player: PlayerId): boolean => able.includes(player);
  const queued = queuedBehind(turn, (player) => isOwed(player) && !moves?.has(player));
  turn.state.round.queued = queued;
  callTheRoll(turn);
  for (const [army, stance] of byArmy(turn, slot.at("stances"), stances)) takeStance(turn, army, stance);
  const roster = { orders: moves, slot: slot.at("moves"), what: says.moves(), players: turn.world.order, isOwed };
  eachPlayer(turn, roster, (player, orders) => {
    for (const order of queued.includes(player) ? [] : orders) {
      // A remark on a transfer may well name its units.
      const audience = "transfer" in order ? [player] : EVERYONE;
      turn.carryOut(player, order, () => obey(turn, player, order), { audience });
    }
  });
  acknowledge(
    turn,
    queued.filter((player) => moves?.has(player)),
  );
}
