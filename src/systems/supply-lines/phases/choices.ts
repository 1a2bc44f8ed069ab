import { namesakeOf, type PlayerId } from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import type { Army, Turn } from "../game.ts";
import { says } from "../messages/choices.ts";

/** A player whose moves are in has sent all that they meant to, and passes on the rest. */
export const hasSentAll = (turn: Turn, player: PlayerId): boolean => turn.orders.moves?.has(player) ?? false;

/** Whether any of these ids, as they were typed, is that of one of a player's armies. */
export const namesArmyOf = (turn: Turn, player: PlayerId, typed: readonly string[]): boolean =>
  armiesOf(turn, player).some(({ id }) => namesakeOf(id, typed) !== undefined);

/** An army that is about to go hungry may be made smaller first, so its deserters' die must wait. */
export function awaitDisbanding(turn: Turn, { id, name, owner }: Army): void {
  const { disband, slot } = turn.orders;
  const holds = slot.at("desertion").at(id);
  if (holds.isWritten || hasSentAll(turn, owner) || namesArmyOf(turn, owner, [...(disband?.keys() ?? [])])) return;
  turn.await(owner, { slot: slot.at("disband").at(id), what: says.disbanding({ army: name }), holds });
}
