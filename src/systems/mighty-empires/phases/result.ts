import {
  checkBattle,
  EVERYONE,
  isUndecided,
  type Outcome,
  outcomeOf,
  type PlayerId,
  refuse,
  type Sides,
  sum,
  totalOf,
  undecided,
  wonBy,
} from "../../../kit.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says, TROPHIES } from "../messages/battles.ts";
import { RESULTS, type Victory } from "../messages/terms.ts";

export interface Verdict extends Outcome {
  /** Of a battle that was won. */
  readonly victory: Victory | undefined;
  readonly score?: readonly [number, number];
}

function trophiesOf(turn: Turn, order: BattleOrder, player: PlayerId): number {
  const taken = order.captured?.get(player);
  const working = (["general", "standards", "battle-standard"] as const).flatMap((trophy) => {
    const count = taken?.[trophy] ?? 0;
    return count > 0 ? [{ text: TROPHIES[trophy]({ count }), amount: count * turn.tables.captures[trophy] }] : [];
  });
  const points = totalOf(working);
  if (working.length > 0)
    turn.tell(EVERYONE, says.captured({ player, trophies: working.map(({ text }) => text), points }), { working });
  return points;
}

function declared(turn: Turn, order: BattleOrder, sides: Sides): Verdict {
  const outcome = outcomeOf(turn, order, sides);
  const victory = (order.result as Victory | undefined) ?? (order.forfeit ? turn.tables["forfeit-result"] : "minor");
  return { ...outcome, victory: outcome.outcome === "won" ? victory : undefined };
}

/** Rule 12. A margin exactly on a line takes the lower result. */
export function verdictOn(turn: Turn, order: BattleOrder, sides: Sides, points: number): Verdict {
  checkBattle(order, sides);
  const played = (["score", "captured", "earned"] as const).find((key) => order[key]);
  if (order.result === "postponed" && played) refuse(order.slot.at(played), says.notYetPlayed());
  const sideScore = (side: readonly PlayerId[], index: number): number =>
    (order.score?.[index] ?? 0) + sum(side.map((player) => trophiesOf(turn, order, player)));
  const score = [sideScore(sides.attackers, 0), sideScore(sides.defenders, 1)] as const;
  if (!order.score) return declared(turn, order, sides);

  const margin = Math.abs(score[0] - score[1]);
  const victory = (["massacre", "major", "minor"] as const).find(
    (level) => margin * 100 > turn.tables.margins[level] * points,
  );
  const [leader = ""] = score[0] > score[1] ? sides.attackers : sides.defenders;
  const outcome = victory ? wonBy(turn, sides, leader) : undecided("draw");
  const isWrongWinner = order.winner !== undefined && !outcome.winners.includes(order.winner);
  if (!isWrongWinner && (order.result ?? victory ?? "draw") === (victory ?? "draw"))
    return { ...outcome, victory, score };

  const result = victory ? says.victoryFor({ result: RESULTS[victory], player: outcome.winners }) : RESULTS.draw;
  turn.forbid(
    order.slot.at(isWrongWinner ? "winner" : "result"),
    says.scoreDisagrees({ first: score[0], second: score[1], points, result }),
  );
  return { ...declared(turn, isUndecided(order.result) ? order : { winner: leader, ...order }, sides), score };
}
