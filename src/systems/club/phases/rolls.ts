import { field, read, type Slot } from "../../../kit.ts";
import type { Rolls } from "../firing.ts";
import type { Turn } from "../game.ts";
import { underPlace } from "../keys.ts";
import { says } from "../messages/log.ts";
import type { BattleRule, Rule, TurnRule } from "../rules/model.ts";

const isByPlace = (rule: Rule): boolean => "who" in rule && rule.who === "holders";

/** Where these rules' dice are written: by rule name, then by place for `holders`, else by player. */
export function rollsUnder(turn: Turn, slot: Slot, rules: readonly (BattleRule | TurnRule)[]): Rolls {
  for (const rule of rules.filter(({ dice }) => dice)) {
    const written = slot.at(rule.name ?? "");
    turn.needsNoDice(written, says.ruleNotMet({ name: rule.name ?? "" }));
    for (const entry of written.entries())
      turn.attempt(() => read(isByPlace(rule) ? field.hex : field.player, entry.asKey()));
  }
  return {
    slotOf(rule, { player, here }) {
      const written = slot.at(rule.name ?? "");
      return isByPlace(rule) ? underPlace(written, here ?? "") : written.at(player);
    },
  };
}
