import type { Order } from "../../engine/keys.ts";
import type { PlayerId } from "../../engine/world.ts";
import type { Address } from "../../hex/address.ts";
import { refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { Spelling } from "../../input/spelling.ts";
import { spelt } from "../../input/values.ts";
import type { Value } from "../../language/phrase.ts";
import { foeAt, type Piece, type Turn } from "./game.ts";
import { says } from "./messages/move.ts";
import { kinds } from "./messages/terms.ts";
import { pieceName } from "./names.ts";

/** The piece on the board that an order names. */
export function pieceNamed(turn: Turn, place: Place): Piece {
  const { pieces, thisTurn } = turn.state;
  const id = spelt(place, new Spelling(kinds.piece, [...pieces.keys(), ...thisTurn.killed.map((piece) => piece.id)]));
  const fallen = thisTurn.killed.filter((piece) => piece.id === id).map((piece) => pieceName(turn, piece));
  return pieces.get(id) ?? refuse(place, says.offTheBoard({ piece: fallen.slice(-1) }));
}

/** An order that touches a hex whose fate is unknown cannot be judged, nor can what its player does next. */
export function doubtIfUnsure(turn: Turn, player: PlayerId, hexes: readonly Address[]): void {
  if (hexes.some((at) => turn.state.thisTurn.unsure.has(at))) turn.doubts.cast([player], turn.phase.index);
}

/** Called where a roll gave nothing: a waived die settles the matter, and a missing one does not. */
export function leaveUnsure(turn: Turn, hexes: readonly Address[]): void {
  if (turn.doubts.touch(turn.actors)) for (const at of hexes) turn.state.thisTurn.unsure.add(at);
}

/** Forbids an order that would put a piece on a hex. A fight that only follows from the fault is not asked for. */
export function forbidArrival(turn: Turn, player: PlayerId, order: Order, hex: Address, rule: Value | undefined): void {
  turn.forbid(order.place, rule);
  if (rule && order.allow === undefined && foeAt(turn, player, hex)) turn.state.thisTurn.unsure.add(hex);
}
