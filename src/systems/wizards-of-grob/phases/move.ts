import { EVERYONE, type PlaceId, type PlayerId, type Value } from "../../../kit.ts";
import { doubtIfUnsure, forbidArrival } from "../doubts.ts";
import { type Piece, profileOf, type Turn } from "../game.ts";
import type { Move } from "../keys.ts";
import { barringAt, homeAt } from "../land.ts";
import { says } from "../messages/move.ts";
import { aLand, pieceName } from "../names.ts";
import { foeAt, pieceNamed, piecesAt } from "../pieces.ts";

function entryObjection(turn: Turn, piece: Piece, hex: PlaceId): Value | undefined {
  const [land, host] = [barringAt(turn, piece.kind, hex), homeAt(turn, hex)];
  if (land) return says.barred({ piece: pieceName(turn, piece), land: aLand(turn, land.kind), hex });
  return host !== undefined && host !== piece.id ? says.homeGlobe({ hex, player: host }) : undefined;
}

function stepObjection(turn: Turn, piece: Piece, path: readonly PlaceId[], step: number): Value | undefined {
  const [from = piece.at, hex = piece.at] = [path[step - 1], path[step]];
  if (from === hex) return says.alreadyThere({ hex });
  if (!turn.map.touch(from, hex)) return says.jumps({ from, hex, near: turn.map.neighbours(from) });
  const isLast = step === path.length - 1;
  const foe = isLast ? undefined : foeAt(turn, piece.owner, hex);
  if (foe) return says.stopped({ foe: pieceName(turn, foe), hex });
  const friend = isLast && piecesAt(turn, hex).find((other) => other !== piece && other.owner === piece.owner);
  return friend ? says.crowded({ friend: pieceName(turn, friend), hex }) : entryObjection(turn, piece, hex);
}

/** Rule 2. */
function moveObjection(turn: Turn, piece: Piece, path: readonly PlaceId[]): Value | undefined {
  const most = profileOf(turn, piece.kind).move;
  if (turn.state.round.moved.has(piece)) return says.movedTwice({ piece: pieceName(turn, piece) });
  const fault = path.map((_, step) => stepObjection(turn, piece, path, step)).find((rule) => rule !== undefined);
  if (fault || path.length <= most) return fault;
  return says.tooFar({ piece: pieceName(turn, piece), most, length: path.length });
}

/** A shortest legal path to each hex where a piece may stop, within so many steps. */
export function routesOf(turn: Turn, piece: Piece, most: number): Map<PlaceId, PlaceId[]> {
  const paths = new Map<PlaceId, PlaceId[]>([[piece.at, []]]);
  for (const [at, path] of paths) {
    if (path.length >= most || (path.length > 0 && foeAt(turn, piece.owner, at))) continue;
    for (const next of turn.map.neighbours(at)) {
      if (!paths.has(next) && !entryObjection(turn, piece, next)) paths.set(next, [...path, next]);
    }
  }
  return new Map(
    [...paths].filter(([, path]) => path.length > 0 && !stepObjection(turn, piece, path, path.length - 1)),
  );
}

export function move(turn: Turn, player: PlayerId, order: Move): void {
  const piece = pieceNamed(turn, order.piece);
  const [from, to, name] = [piece.at, order.path.at(-1), pieceName(turn, piece)];
  if (to === undefined) return;
  doubtIfUnsure(turn, player, [from, ...order.path]);
  const isTheirs = piece.owner === player;
  const objection = isTheirs ? moveObjection(turn, piece, order.path) : says.notTheirs({ piece: name, player });
  forbidArrival(turn, piece.owner, order, to, objection);
  piece.at = to;
  turn.state.round.moved.add(piece);
  const foe = foeAt(turn, piece.owner, to);
  const text = foe
    ? says.charged({ piece: name, from, foe: pieceName(turn, foe), hex: to })
    : says.moved({ piece: name, from, hex: to });
  const paths = [{ kind: foe ? "attack" : "march", hexes: [from, ...order.path], player: piece.owner } as const];
  turn.tell(EVERYONE, text, { players: foe ? [piece.owner, foe.owner] : [piece.owner], draws: { paths } });
}
