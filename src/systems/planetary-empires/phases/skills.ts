import { d6, EVERYONE, fold, isExcused, type PlayerId, unlessPassed, type Value } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/muster.ts";
import { BONUSES, canWait } from "./levels.ts";

/** Rule 7: how many skills the bunker dice win. Unknown while they are missing. */
export function rollSkills(turn: Turn, order: BattleOrder, player: PlayerId, dice: number): number | undefined {
  const slot = order.slot.at("bunker");
  if (canWait(order, slot)) return undefined;
  const ask = { what: says.theBunkers({ player }), player, wants: "high", isSeparate: true, affects: BONUSES } as const;
  const rolled = turn.roll(slot, d6(dice), ask);
  if (!rolled) return isExcused(turn, slot, [player]) ? 0 : undefined;
  const skills = rolled.faces.filter((face) => face >= turn.tables.bunker["skill-on"]).length;
  // Shown one by one, since their total means nothing.
  const each = rolled.faces.map((face) => ({ ...rolled, count: 1, faces: [face], total: face }));
  turn.tell(EVERYONE, skills > 0 ? says.trained({ player, skills }) : says.untrained({ player }), { dice: each });
  return skills;
}

/** Rule 7: no more skills than were won, and none twice. Gives each in words. */
export function giveSkills(turn: Turn, { skills, slot }: BattleOrder, won: number | undefined): Value[] {
  const given = [...(unlessPassed(skills) ?? [])];
  if (won !== undefined && given.length > won) {
    turn.forbid(slot.at("skills"), says.tooManySkills({ won, given: given.length }));
  }
  const holders = new Map<string, string>();
  for (const [unit, skill] of given) {
    const holder = holders.get(fold(skill));
    turn.forbid(slot.at("skills").at(unit), holder !== undefined && says.skillTwice({ unit: holder, skill }));
    holders.set(fold(skill), holder ?? unit);
  }
  return given.sort(([a], [b]) => (a < b ? -1 : 1)).map(([unit, skill]) => says.skilled({ unit, skill }));
}
