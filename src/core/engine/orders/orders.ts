import { refuse } from "../../input/fields/field.ts";
import type { Slot } from "../../input/slot.ts";
import type { Value } from "../../language/phrase.ts";
import type { PlaceId } from "../../map/topology.ts";
import type { Context } from "../context.ts";
import type { ByPlayer } from "../keys/keys.ts";
import { says } from "../messages/orders.ts";
import { says as playerSays } from "../messages/players.ts";
import type { Hex, PlayerId } from "../world.ts";

/** A phase's orders by player, as its key gives them. */
interface PhaseOrders<T> {
  readonly orders: ByPlayer<T> | undefined;
  readonly slot: Slot;
  /** To follow "orders for": "the conquest". */
  readonly what: Value;
  /** Who takes part, in the order in which they act. */
  readonly players: readonly PlayerId[];
  /** Whether anything is expected of a player who has sent nothing. */
  readonly isOwed?: (player: PlayerId) => boolean;
}

/** Gives each player's orders to `act`. In an open turn, those unsent are awaited. */
export function eachPlayer<T>(
  turn: Context,
  { orders, slot, what, players, isOwed }: PhaseOrders<T>,
  act: (player: PlayerId, orders: T) => void,
): void {
  for (const [player, given] of orders ?? []) {
    if (given !== "pass" && !players.includes(player)) turn.reject(slot.at(player), says.noPart({ player }));
  }
  for (const player of players) {
    const given = orders?.get(player);
    if (given !== undefined && given !== "pass") act(player, given);
    else if (given === undefined && turn.isOpen && (isOwed?.(player) ?? true))
      turn.await(player, { slot: slot.at(player), what });
  }
}

/** Gives a player who is joining one of their starting hexes. */
export function giveStartingHex(turn: Context, player: PlayerId, at: PlaceId, slot: Slot): Hex {
  const hex = turn.hex(at);
  if (hex.owner !== undefined) refuse(slot, playerSays.taken({ hex: at, player: hex.owner }));
  hex.owner = player;
  return hex;
}
