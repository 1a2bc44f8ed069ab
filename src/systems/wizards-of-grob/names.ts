import { capitalised, mention, nameIn, termOf, type Value } from "../../kit.ts";
import type { Land, Piece, Turn } from "./game.ts";
import { A_LAND, ANIMATES, LANDS, names } from "./messages/terms.ts";
import { WIZARD } from "./tables.ts";

export const landName = (turn: Turn, kind: string): Value => nameIn(LANDS, turn.tables.lands, kind);

export const animateName = (turn: Turn, kind: string): Value => nameIn(ANIMATES, turn.tables.animates, kind);

/** With its article. The gender of a club's own word is unknown. */
export function aLand(turn: Turn, kind: string): Value {
  const standard = turn.tables.lands.get(kind)?.name === undefined ? termOf(A_LAND, kind) : undefined;
  return standard ?? names.clubLand({ kind: landName(turn, kind) });
}

export const landOf = (turn: Turn, { owner, kind }: Land): Value =>
  names.land({ land: aLand(turn, kind), player: owner });

export function pieceName(turn: Turn, { id, name, kind }: Pick<Piece, "id" | "name" | "kind">): Value {
  if (kind === WIZARD) return mention.player({ player: id });
  return names.animate({ name: name ?? capitalised(id), kind: animateName(turn, kind) });
}
