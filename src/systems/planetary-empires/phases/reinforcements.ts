import { type PlayerId, sum, type Value } from "../../../kit.ts";
import { factionOf } from "../factions.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/muster.ts";

interface Budget {
  readonly underdog: number;
  /** Unknown while a die is missing. */
  readonly manufactorum: number | undefined;
}

/** Rule 6: allies who are not in the battle. */
export const lendersTo = (turn: Turn, player: PlayerId, fighters: readonly PlayerId[]): PlayerId[] =>
  turn.world.players.filter(
    (lender) => factionOf(turn, lender).side === factionOf(turn, player).side && !fighters.includes(lender),
  );

/** Rules 6 and 7: what a player spent, where the file says. */
export function reinforce(
  turn: Turn,
  { reinforcements, attacker, defender, slot }: BattleOrder,
  player: PlayerId,
  { underdog, manufactorum }: Budget,
): { readonly spent: number; readonly text: Value | undefined } | undefined {
  const bought = reinforcements?.get(player);
  if (!bought) return undefined;
  if (bought === "pass") return { spent: 0, text: undefined };
  const where = slot.at("reinforcements").at(player);
  const pointsOf = (source: string): number => bought.get(source) ?? 0;
  const lenders = turn.world.players.filter(
    (lender) => pointsOf(lender) > 0 && !["own", "mercenaries"].includes(lender),
  );
  for (const lender of lenders) {
    turn.forbid(
      where.at(lender),
      !lendersTo(turn, player, [attacker, defender]).includes(lender) && says.badLender({ player, lender }),
    );
  }
  const spent = sum([...bought.values()]);
  const hired = spent - pointsOf("own");
  if (manufactorum !== undefined && spent > underdog + manufactorum) {
    turn.forbid(where, says.overspent({ player, most: underdog + manufactorum, underdog, manufactorum, spent }));
  } else turn.forbid(where, hired > underdog && says.overhired({ player, underdog, spent: hired }));
  const parts = [
    ...(["own", "mercenaries"] as const).flatMap((source) =>
      pointsOf(source) > 0 ? [says[source]({ points: pointsOf(source) })] : [],
    ),
    ...lenders.map((lender) => says.lent({ player: lender, points: pointsOf(lender) })),
  ];
  return { spent, text: parts.length > 0 ? says.reinforced({ parts }) : undefined };
}
