import { type Addend, EVERYONE, opponentsOf, type PlayerId, type Sides, totalOf } from "../../../kit.ts";
import { fortunesOf, type Turn, type War } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { bonuses, says } from "../messages/battles.ts";
import { EVENTS, RESULTS } from "../messages/terms.ts";
import { eventName } from "./events.ts";
import type { Verdict } from "./result.ts";

export interface Fought extends Sides, Verdict {
  readonly order: BattleOrder;
  readonly number: number;
}

function worthOfBattle(turn: Turn, player: PlayerId, battle: Fought): Addend {
  const { order, outcome, victory, winners, attackers, defenders } = battle;
  const table = turn.tables["empire-points"];
  const opponents = opponentsOf(battle, player);
  const given = order.earned?.get(player);
  if (given !== undefined) return { text: says.against({ result: bonuses.clubScoring, opponents }), amount: given };
  if (outcome === "unplayed")
    return { text: says.against({ result: RESULTS.unplayed, opponents }), amount: turn.tables["unplayed-points"] };
  const hasLost = victory !== undefined && !winners.includes(player);
  const result = hasLost ? "loss" : (victory ?? "draw");
  const isInTeam = attackers.length + defenders.length - opponents.length > 1;
  const text = (isInTeam ? says.againstInTeam : says.against)({
    result: result === "loss" ? bonuses.loss : RESULTS[result],
    opponents,
  });
  return { text, amount: Math.max(table[result] - (isInTeam ? table.team : 0), 0) };
}

function eventTerm(turn: Turn, player: PlayerId, battles: readonly Fought[], mean: number): Addend {
  const { event = "" } = fortunesOf(turn, player);
  if (event !== "all-or-nothing")
    return { text: eventName(turn, event), amount: Math.max(turn.tables.events.get(event)?.earned ?? 0, -mean) };
  const wonAll = battles.length > 0 && battles.every(({ winners }) => winners.includes(player));
  return { text: EVENTS[event], amount: wonAll ? turn.tables["event-rules"][event] : -mean };
}

/** Rule 13, and the right to conquer from those who were beaten. */
export function awardEmpirePoints(turn: Turn, player: PlayerId, war: War, battles: readonly Fought[]): void {
  const spoils = fortunesOf(turn, player)[war];
  for (const { winners, losers, number } of battles.toReversed()) {
    if (!winners.includes(player)) continue;
    for (const loser of losers) spoils.beaten.set(loser, number);
  }
  spoils.isPending ||= battles.some(({ outcome }) => outcome === "awaited");
  if (spoils.isPending) return;
  const each = battles.map((battle) => worthOfBattle(turn, player, battle));
  const mean = battles.length > 0 ? Math.floor(totalOf(each) / battles.length) : 0;
  const adjustments = [
    { text: says.mean({ count: battles.length }), amount: mean - totalOf(each) },
    ...(war === "summer" ? [eventTerm(turn, player, battles, mean)] : []),
  ];
  const working = [...each, ...adjustments.filter(({ amount }) => amount !== 0)];
  const points = totalOf(working);
  spoils.earned += points;
  const battle = battles.length === 1 ? battles[0]?.number : undefined;
  if (working.length > 0) turn.tell(EVERYONE, says.earned({ player, points }), { working, battle });
}
