import { EVERYONE, type PlayerId, type Value } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { says } from "../messages/actions.ts";

interface Roster<Order> {
  readonly orders: ReadonlyMap<PlayerId, readonly Order[] | "pass"> | undefined;
  /** To follow "orders for". */
  readonly what: Value;
  isOwed(player: PlayerId): boolean;
}

/** Whether a phase's orders stay secret, as they do until every player has sent theirs or `pass`. Each then hears only their own. */
export function withholds<Order>(
  turn: Turn,
  { orders, what, isOwed }: Roster<Order>,
  describe: (order: Order) => Value,
): boolean {
  const { players } = turn.world;
  const { round } = turn.state;
  const isAwaited = (player: PlayerId): boolean => isOwed(player) && !turn.isAbsent(player) && !orders?.has(player);
  round.isHeld ||= turn.keepsQueue && players.some(isAwaited);
  if (!round.isHeld) return false;
  const senders = players.filter((player) => orders?.has(player));
  turn.keepWaiting(senders);
  if (senders.length > 0) turn.tell(EVERYONE, says.sealed({ player: senders, what }));
  for (const player of senders) {
    const given = orders?.get(player) ?? "pass";
    if (given !== "pass" && given.length > 0) turn.tell([player], says.yourOrders({ orders: given.map(describe) }));
  }
  return true;
}
