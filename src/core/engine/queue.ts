import { EVERYONE } from "./events.ts";
import { says } from "./messages/queue.ts";
import type { Game } from "./system.ts";
import { Turn } from "./turn.ts";
import type { PlayerId } from "./world.ts";

/** An open turn played for the GM alone, with every order that is written. */
export class Rehearsal extends Turn {}

/** Whether the turn is open and will be published, so that orders which came early must wait. */
export const keepsQueue = <G extends Game>(turn: Turn<G>): boolean => turn.isOpen && !(turn instanceof Rehearsal);

/** Those who play after someone who still owes orders, and who must not be seen to play before them. */
export function queuedBehind<G extends Game>(turn: Turn<G>, owes: (player: PlayerId) => boolean): PlayerId[] {
  const { order } = turn.world;
  const first = keepsQueue(turn) ? order.findIndex((player) => !turn.isAbsent(player) && owes(player)) : -1;
  return first < 0 ? [] : order.slice(first + 1);
}

/** Says that these players' orders are in, and nothing of what they are. */
export function acknowledge<G extends Game>(turn: Turn<G>, players: readonly PlayerId[]): void {
  if (players.length > 0) turn.tell(EVERYONE, says.queued({ player: players }));
}
