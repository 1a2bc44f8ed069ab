import { type PlaceId, type PlayerId, refuse, type Slot, Spelling, spelt } from "../../kit.ts";
import { type Piece, type Turn, wizardOf } from "./game.ts";
import { says } from "./messages/move.ts";
import { kinds } from "./messages/terms.ts";
import { pieceName } from "./names.ts";
import { WIZARD } from "./tables.ts";

export const piecesOf = (turn: Turn, player: PlayerId): Piece[] =>
  [...turn.state.pieces.values()].filter(({ owner }) => owner === player);

export const piecesAt = (turn: Turn, hex: PlaceId): Piece[] =>
  [...turn.state.pieces.values()].filter(({ at }) => at === hex);

export const foeAt = (turn: Turn, player: PlayerId, hex: PlaceId): Piece | undefined =>
  piecesAt(turn, hex).find(({ owner }) => owner !== player);

export function goHome(turn: Turn, player: PlayerId): void {
  turn.state.pieces.set(player, { id: player, owner: player, kind: WIZARD, at: wizardOf(turn, player).home });
}

export function kill({ state }: Turn, piece: Piece): void {
  state.pieces.delete(piece.id);
  state.round.killed.push(piece);
}

/** The piece on the board that an order names. */
export function pieceNamed(turn: Turn, slot: Slot): Piece {
  const { pieces, round } = turn.state;
  const id = spelt(slot, new Spelling(kinds.piece, [...pieces.keys(), ...round.killed.map((piece) => piece.id)]));
  const fallen = round.killed.filter((piece) => piece.id === id).map((piece) => pieceName(turn, piece));
  return pieces.get(id) ?? refuse(slot, says.offTheBoard({ piece: fallen.slice(-1) }));
}
