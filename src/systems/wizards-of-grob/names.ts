import { capitalised } from "../../language/grammar.ts";
import type { Value, Wording } from "../../language/phrase.ts";
import type { Land, Piece, Turn } from "./game.ts";
import { A_LAND, ANIMATES, LANDS, names } from "./messages/terms.ts";
import { WIZARD } from "./tables.ts";

const ours = (terms: Readonly<Record<string, Wording>>, kind: string): Wording | undefined =>
  Object.hasOwn(terms, kind) ? terms[kind] : undefined;

export const landName = (turn: Turn, kind: string): Value =>
  turn.tables.lands.get(kind)?.name ?? ours(LANDS, kind) ?? kind;

export const animateName = (turn: Turn, kind: string): Value =>
  turn.tables.animates.get(kind)?.name ?? ours(ANIMATES, kind) ?? kind;

/** With its article. The gender of a club's own word is unknown. */
export function aLand(turn: Turn, kind: string): Value {
  const standard = turn.tables.lands.get(kind)?.name === undefined ? ours(A_LAND, kind) : undefined;
  return standard ?? names.clubLand({ kind: landName(turn, kind) });
}

export const landOf = (turn: Turn, { owner, kind }: Land): Value =>
  names.land({ land: aLand(turn, kind), player: owner });

export function pieceName(turn: Turn, { id, name, kind }: Pick<Piece, "id" | "name" | "kind">): Value {
  if (kind === WIZARD) return names.wizard({ player: id });
  return names.animate({ name: name ?? capitalised(id), kind: animateName(turn, kind) });
}
