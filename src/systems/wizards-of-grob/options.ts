import type { Option, PlayerId } from "../../kit.ts";
import { oddsOf, type Piece, type Turn } from "./game.ts";
import { landAt } from "./land.ts";
import { says } from "./messages/options.ts";
import { STEPS } from "./messages/terms.ts";
import { landOf, pieceName } from "./names.ts";
import { destroyObjection, knackOf } from "./phases/destroy.ts";
import { oddsAgainst } from "./phases/fight.ts";
import { routesOf } from "./phases/move.ts";
import { foeAt, piecesOf } from "./pieces.ts";
import { aimOf, costOf, kindName, kindsOpenTo, sitesFor } from "./spells.ts";

/** Each attack that a piece can make, and one line for all its quiet moves. */
function moves(turn: Turn, piece: Piece): Option[] {
  const routes = routesOf(turn, piece);
  const name = pieceName(turn, piece);
  const orderFor = (at: string): string => `- { piece: ${piece.id}, path: [${routes.get(at)?.join(", ")}] }`;
  const quiet = turn.map.sorted(routes.keys()).filter((at) => !foeAt(turn, piece.owner, at));
  const attacks = turn.map.sorted(routes.keys()).flatMap((hex) => {
    const foe = foeAt(turn, piece.owner, hex);
    if (!foe) return [];
    const text = says.attack({ piece: name, foe: pieceName(turn, foe), hex });
    return [{ phase: STEPS.move, order: orderFor(hex), text, odds: oddsAgainst(turn, piece.kind, foe.kind) }];
  });
  const text = says.move({ piece: name, hexes: quiet });
  return [...quiet.slice(0, 1).map((at) => ({ phase: STEPS.move, order: orderFor(at), text })), ...attacks];
}

/** Each kind at each range, with one legal place as an example. */
function spells(turn: Turn, player: PlayerId): Option[] {
  return kindsOpenTo(turn, player).flatMap((spell) => {
    const sites = sitesFor(turn, player, spell).map((at) => ({ at, ...aimOf(turn, player, at) }));
    return turn.tables.casting.flatMap(({ within, roll }, index, bands) => {
      const beyond = bands[index - 1]?.within ?? 0;
      const at = sites.find(({ distance }) => distance > beyond && distance <= within)?.at.join(", ");
      if (at === undefined) return [];
      const what = spell.table === "lands" ? `land: ${spell.kind}, at: [${at}]` : `animate: ${spell.kind}, at: ${at}`;
      const id = spell.table === "lands" ? "" : `, id: ${spell.kind}-${player}-${turn.number}`;
      return {
        phase: STEPS.cast,
        order: `- { ${what}${id} }`,
        text: says.cast({ kind: kindName(turn, spell), least: beyond + 1, within }),
        cost: says.flux({ flux: costOf(turn, spell) }),
        odds: oddsOf(roll),
      };
    });
  });
}

function tries(turn: Turn, piece: Piece): Option[] {
  const land = landAt(turn, piece.at);
  if (!land || destroyObjection(turn, piece, land)) return [];
  const text = says.destroy({ piece: pieceName(turn, piece), land: landOf(turn, land), hex: land.at });
  return [
    { phase: STEPS.destroy, order: `- { piece: ${piece.id} }`, text, odds: oddsOf(knackOf(turn, piece, land) ?? 0) },
  ];
}

/** What is still open to a wizard, from the last step written on. */
export function optionsOf(turn: Turn, player: PlayerId): Option[] {
  const go = turn.orders.orders?.get(player);
  if (go === "pass") return [];
  const pieces = piecesOf(turn, player);
  const hasFought = Boolean(go?.fight ?? go?.destroy);
  return [
    ...(hasFought || go?.cast ? [] : pieces.flatMap((piece) => moves(turn, piece))),
    ...(hasFought ? [] : spells(turn, player)),
    ...pieces.flatMap((piece) => tries(turn, piece)),
  ];
}
