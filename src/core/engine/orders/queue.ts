import type { Context } from "../context.ts";
import { EVERYONE } from "../events.ts";
import { says } from "../messages/queue.ts";
import type { PlayerId } from "../world.ts";

/** Those who play after someone who still owes orders, and who must not be seen to play before them. */
export function queuedBehind(turn: Context, owes: (player: PlayerId) => boolean): PlayerId[] {
  const { order } = turn.world;
  const first = turn.keepsQueue ? order.findIndex((player) => !turn.isAbsent(player) && owes(player)) : -1;
  return order.filter((player, index) => turn.mustWait(player) ?? (first >= 0 && index > first));
}

/** Says that these players' orders are in, and nothing of what they are. */
export function acknowledge(turn: Context, players: readonly PlayerId[]): void {
  turn.keepWaiting(players);
  if (players.length > 0) turn.tell(EVERYONE, says.queued({ player: players }));
}
