import { everyoneIn, isOnTime, opponentsOf, type PlayerId, type Slot } from "../../../kit.ts";
import { type Engagement, empireOf, fortunesOf, type Turn } from "../game.ts";
import { choices } from "../messages/choices.ts";
import { KEYS } from "../messages/keys.ts";
import { hasBrewery } from "./table-top.ts";

/** What a player chooses before a battle is played. Its result says that whatever is left out was passed. */

export type Preparation = "shares" | "gold" | "assassins" | "ale";

export const hasResult = (order: Engagement["order"]): boolean =>
  (order?.winner ?? order?.result ?? order?.score) !== undefined;

export function mostToHire(turn: Turn, player: PlayerId, kind: Engagement["kind"]): number {
  const unspendable = kind === "summer" ? fortunesOf(turn, player).loot : 0;
  return Math.min(empireOf(turn, player).gold - unspendable, turn.tables.armies["most-gold"]);
}

export function stillToChoose(
  turn: Turn,
  player: PlayerId,
  { order, kind, attackers, defenders }: Engagement,
): Preparation[] {
  if (hasResult(order) || (order && !isOnTime(order))) return [];
  const side = attackers.includes(player) ? attackers : defenders;
  const plot = order?.assassins?.get(player);
  const isAimed = plot === "pass" || plot?.victim !== undefined || plot?.roll !== undefined;
  const isOpen: Record<Preparation, boolean> = {
    shares: side.length > 1 && !side.some((ally) => order?.shares?.has(ally)),
    gold: kind !== "extra" && mostToHire(turn, player, kind) > 0 && !order?.gold?.has(player),
    assassins: kind === "summer" && fortunesOf(turn, player).events.includes("assassins") && !isAimed,
    ale: kind !== "extra" && hasBrewery(turn, player) && !order?.ale?.has(player),
  };
  return (Object.keys(isOpen) as Preparation[]).filter((key) => isOpen[key]);
}

/** `battle` is where it is written, or will be. */
export function awaitPreparations(turn: Turn, engagement: Engagement, battle: Slot): void {
  if (!turn.isOpen) return;
  for (const player of everyoneIn(engagement)) {
    for (const key of stillToChoose(turn, player, engagement)) {
      const slot = battle.at(key).at(player);
      const what = choices[key]({ foes: opponentsOf(engagement, player) });
      const how = choices.howInBattle({
        where: { en: `${key}: { ${player}: pass }`, fr: `${KEYS.inFrench(key)}: { ${player}: passe }` },
      });
      turn.await(player, { slot, what, how, holds: battle });
    }
  }
}
