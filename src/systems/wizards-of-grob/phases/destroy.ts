import { EVERYONE, NEWS, type PlayerId, refuse, type Value } from "../../../kit.ts";
import { doubtIfUnsure, leaveUnsure } from "../doubts.ts";
import { D10, type Land, oddsOf, type Piece, profileOf, type Turn } from "../game.ts";
import type { Destroy } from "../keys.ts";
import { landAt, raze } from "../land.ts";
import { says } from "../messages/destroy.ts";
import { says as moveSays } from "../messages/move.ts";
import { aLand, landOf, pieceName } from "../names.ts";
import { foeAt, pieceNamed } from "../pieces.ts";

/** The highest roll with which a piece destroys a land, if it can at all. */
export const knackOf = (turn: Turn, { kind }: Pick<Piece, "kind">, land: Land): number | undefined =>
  profileOf(turn, kind).destroys.get(land.kind);

/** Rule 5. */
export function destroyObjection(turn: Turn, piece: Piece, land: Land): Value | undefined {
  const { cast, tried } = turn.state.round;
  const values = { piece: pieceName(turn, piece), land: aLand(turn, land.kind) };
  if (cast.has(piece)) return says.justCast(values);
  if (tried.has(piece)) return says.triedTwice(values);
  if (knackOf(turn, piece, land) === undefined) return says.unable(values);
  const guard = land.at.map((at) => foeAt(turn, piece.owner, at)).find((foe) => foe !== undefined);
  return guard && says.guarded({ guard: pieceName(turn, guard), hex: guard.at });
}

export function destroy(turn: Turn, player: PlayerId, order: Destroy): void {
  const piece = pieceNamed(turn, order.piece);
  const [name, hex] = [pieceName(turn, piece), piece.at];
  doubtIfUnsure(turn, player, landAt(turn, hex)?.at ?? [hex]);
  const land = landAt(turn, hex) ?? refuse(order.slot, says.noLand({ piece: name, hex }));
  const isTheirs = piece.owner === player;
  turn.forbid(order.slot, isTheirs ? destroyObjection(turn, piece, land) : moveSays.notTheirs({ piece: name, player }));
  turn.state.round.tried.add(piece);
  const rolled = turn.roll(order.slot.at("roll"), D10, { what: says.theTry({ hex }), wants: "low" });
  if (!rolled) {
    leaveUnsure(turn, land.at);
    return;
  }
  // A try that the tables do not foresee is kept only because it worked at the table.
  const most = knackOf(turn, piece, land) ?? D10.sides;
  const values = { piece: name, land: landOf(turn, land), hex: land.at, most };
  const details = { players: [piece.owner], dice: [rolled], odds: oddsOf(most) };
  if (rolled.total > most) {
    turn.tell(EVERYONE, says.withstood(values), details);
    return;
  }
  raze(turn, land);
  turn.tell(EVERYONE, says.destroyed(values), {
    ...details,
    draws: { markers: [{ at: land.at.find((at) => at !== hex) ?? hex, icon: "ruin", player: land.owner }] },
    headline: { weight: NEWS.notable, text: says.headline(values) },
  });
}
