import { everyoneIn, opponentsOf, type PlayerId, type Slot } from "../../../kit.ts";
import { empireOf, fortunesOf, type Turn } from "../game.ts";
import { choices } from "../messages/choices.ts";
import type { Engagement } from "./muster.ts";

/** What a player chooses before a battle is played. Its result says that whatever is left out was passed. */

type Key = "shares" | "gold" | "assassins" | "ale";

function stillToChoose(turn: Turn, player: PlayerId, { order, kind, attackers, defenders }: Engagement): Key[] {
  const side = attackers.includes(player) ? attackers : defenders;
  const plot = order?.assassins?.get(player);
  const hasBrewery = turn.hexesOf(player).some(({ buildings }) => buildings.includes("brewery"));
  const mayHire = Math.min(empireOf(turn, player).gold, turn.tables.armies["most-gold"]) > 0;
  const isAimed = plot === "pass" || plot?.victim !== undefined || plot?.roll !== undefined;
  const isOpen: Record<Key, boolean> = {
    shares: side.length > 1 && !side.some((ally) => order?.shares?.has(ally)),
    gold: kind !== "extra" && mayHire && !order?.gold?.has(player),
    assassins: kind === "summer" && fortunesOf(turn, player).event === "assassins" && !isAimed,
    ale: kind !== "extra" && hasBrewery && !order?.ale?.has(player),
  };
  return (Object.keys(isOpen) as Key[]).filter((key) => isOpen[key]);
}

/** `battle` is where it is written, or will be. */
export function awaitPreparations(turn: Turn, engagement: Engagement, battle: Slot): void {
  const { winner, result, score } = engagement.order ?? {};
  if (!turn.isOpen || (winner ?? result ?? score) !== undefined) return;
  for (const player of everyoneIn(engagement)) {
    for (const key of stillToChoose(turn, player, engagement)) {
      const slot = battle.at(key).at(player);
      const what = choices[key]({ foes: opponentsOf(engagement, player) });
      const how = choices.howInBattle({ where: `${key}: { ${player}: pass }` });
      turn.await(player, { slot, what, how, holds: battle });
    }
  }
}
