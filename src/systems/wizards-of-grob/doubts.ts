import type { Order, PlaceId, PlayerId, Value } from "../../kit.ts";
import type { Turn } from "./game.ts";
import { foeAt } from "./pieces.ts";

/** An order that touches a hex whose fate is unknown cannot be judged, nor can what its player does next. */
export function doubtIfUnsure(turn: Turn, player: PlayerId, hexes: readonly PlaceId[]): void {
  if (hexes.some((at) => turn.state.round.unsure.has(at))) turn.doubt([player]);
}

/** Called where a roll gave nothing: a waived die settles the matter, and a missing one does not. */
export function leaveUnsure(turn: Turn, hexes: readonly PlaceId[]): void {
  if (turn.isInDoubt(turn.actors)) for (const at of hexes) turn.state.round.unsure.add(at);
}

/** Forbids an order that would put a piece on a hex. A fight that only follows from the fault is not asked for. */
export function forbidArrival(turn: Turn, player: PlayerId, order: Order, hex: PlaceId, rule: Value | undefined): void {
  turn.forbid(order.slot, rule);
  if (rule && order.allow === undefined && foeAt(turn, player, hex)) turn.state.round.unsure.add(hex);
}
