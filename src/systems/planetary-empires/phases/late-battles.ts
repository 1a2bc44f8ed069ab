import { duelOf, type Postponed, refuse, resumedBy } from "../../../kit.ts";
import type { Stakes, Strengths, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/battles.ts";

/** A postponed battle is fought with the strengths of its own turn, and its capture is tried on today's map. */

export type Late = Postponed<Stakes>;

/** Battles are all declared before any is recorded, so `taken` gives those that this turn has named already. */
export const lateBattleOf = (turn: Turn, order: BattleOrder, taken: readonly (Late | undefined)[]): Late | undefined =>
  resumedBy(turn, order, duelOf(order), { taken });

export function stakesOf(
  { attacker, defender, points, reinforcements, skills }: BattleOrder,
  strengths: Strengths,
): Stakes {
  return { strengths, declared: { attacker, defender, points, reinforcements, skills } };
}

/** A battle as written, with the sides and the choices that its own turn had fixed. */
export function asDeclared(order: BattleOrder, late: Late | undefined): BattleOrder {
  if (!late) return order;
  const { attacker, defender, points = order.points, reinforcements = [], skills } = late.stakes.declared;
  if (order.points !== undefined && order.points !== points)
    refuse(order.slot.at("points"), says.alreadyAgreed({ turn: late.turn }));
  return {
    ...(skills && { skills }),
    ...order,
    ...(points !== undefined && { points }),
    attacker,
    defender,
    reinforcements: new Map([...reinforcements, ...(order.reinforcements ?? [])]),
  };
}
