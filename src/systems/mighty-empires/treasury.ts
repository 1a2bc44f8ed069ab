import type { Change, PlayerId, Slot, Value } from "../../kit.ts";
import { empireOf, fortunesOf, type Turn } from "./game.ts";
import { says } from "./messages/land.ts";

export const GOLD = "gold";

/** The only way in which gold comes or goes, so that the ledger has every coin. A treasury never falls below 0. */
export function pay(turn: Turn, player: PlayerId, amount: number): Change[] {
  const empire = empireOf(turn, player);
  const by = Math.max(amount, -empire.gold);
  empire.gold += by;
  if (by > 0) fortunesOf(turn, player).income += by;
  return by === 0 ? [] : [{ player, figure: GOLD, by }];
}

export function spend(turn: Turn, player: PlayerId, cost: number, what: Value, slot: Slot): Change[] {
  const { gold } = empireOf(turn, player);
  const purse = { player, name: GOLD, held: gold };
  return pay(turn, player, -turn.spend(slot, cost, purse, says.tooPoor({ what, cost, player, gold })));
}
