import { type Addend, EVERYONE, opponentsOf, type PlayerId, type Sides, totalOf } from "../../../kit.ts";
import { type Engagement, fortunesOf, type Turn, type War } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { bonuses, says } from "../messages/battles.ts";
import { EVENTS, RESULTS } from "../messages/terms.ts";
import { eventName } from "./events.ts";
import type { Late } from "./late-battles.ts";
import type { Verdict } from "./result.ts";

export interface Fought extends Sides, Verdict {
  readonly order: BattleOrder;
  readonly number: number;
  readonly kind: Engagement["kind"];
  readonly late: Late | undefined;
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

function allOrNothing(turn: Turn, player: PlayerId, battles: readonly Fought[], worth: number): Addend {
  const wonAll = battles.length > 0 && battles.every(({ winners }) => winners.includes(player));
  return { text: EVENTS["all-or-nothing"], amount: wonAll ? turn.tables["event-rules"]["all-or-nothing"] : -worth };
}

/** Together they take away no more than was earned. */
function eventTerms(turn: Turn, player: PlayerId, battles: readonly Fought[], mean: number): Addend[] {
  const terms = fortunesOf(turn, player).events.map((event) =>
    event === "all-or-nothing"
      ? allOrNothing(turn, player, battles, mean)
      : { text: eventName(turn, event), amount: turn.tables.events.get(event)?.earned ?? 0 },
  );
  let left = mean + totalOf(terms.filter(({ amount }) => amount > 0));
  return terms.map(({ text, amount }) => {
    const taken = Math.min(Math.max(-amount, 0), left);
    left -= taken;
    return { text, amount: amount > 0 ? amount : -taken };
  });
}

/** A battle of an earlier year is not averaged, and stands under that year's event. */
function lateTerms(turn: Turn, player: PlayerId, battle: Fought): Addend[] {
  if (!battle.late) return [];
  const { text, amount } = worthOfBattle(turn, player, battle);
  const isStaked = battle.late.stakes.hosts.get(player)?.isAllOrNothing;
  const stake = isStaked ? [allOrNothing(turn, player, [battle], amount)] : [];
  return [
    { text: says.ofTurn({ text, turn: battle.late.turn }), amount },
    ...stake.filter((term) => term.amount !== 0),
  ];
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
  const settled = battles.filter(({ outcome }) => outcome !== "postponed");
  const own = settled.filter(({ late }) => !late);
  const each = own.map((battle) => worthOfBattle(turn, player, battle));
  const mean = own.length > 0 ? Math.floor(totalOf(each) / own.length) : 0;
  const adjustments = [
    { text: says.mean({ count: own.length }), amount: mean - totalOf(each) },
    ...(war === "summer" ? eventTerms(turn, player, own, mean) : []),
  ];
  const working = [
    ...each,
    ...adjustments.filter(({ amount }) => amount !== 0),
    ...settled.flatMap((battle) => lateTerms(turn, player, battle)),
  ];
  const points = totalOf(working);
  spoils.earned += points;
  const battle = settled.length === 1 ? settled[0]?.number : undefined;
  if (working.length > 0) turn.tell(EVERYONE, says.earned({ player, points }), { working, battle });
}
