import { EVERYONE, isExcused, known, type PlayerId, rollFor, type Slot, type Value } from "../../../kit.ts";
import { factionOf } from "../factions.ts";
import type { Strength, Strengths, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { has } from "../land.ts";
import { says } from "../messages/muster.ts";
import { ASSETS, type Asset } from "../messages/terms.ts";

/** A missing die before a battle leaves only that battle's bonuses in doubt. */
export const BONUSES = "bonuses";

/** How two armies compare in one kind of installation. */
export interface Comparison {
  readonly leader?: PlayerId;
  readonly level: number;
  /** The scores, in words. Absent where neither has any. */
  readonly text?: Value;
  /** A die on which it depends is missing. */
  readonly isUnsettled?: boolean;
}

interface Score {
  readonly player: PlayerId;
  readonly score: number;
  readonly text: Value;
}

/** The dice of a postponed battle can wait for the day when it is played. */
export const canWait = ({ result }: BattleOrder, die: Slot): boolean => result === "postponed" && !die.isWritten;

const dieOf = ({ slot }: BattleOrder, player: PlayerId, kind: Asset): Slot => slot.at("warp").at(player).at(kind);

function rollWorth(turn: Turn, order: BattleOrder, player: PlayerId, kind: Asset): number | undefined {
  const [assets, formula, slot] = [ASSETS[kind], factionOf(turn, player)[kind], dieOf(order, player, kind)];
  if (formula.count > 0 && canWait(order, slot)) return undefined;
  const rolled = rollFor(turn, slot, formula, { what: says.theWarp({ player, assets }), player, affects: BONUSES });
  if (!rolled) return undefined;
  const { amount: value, dice } = rolled;
  if (dice.length > 0) turn.tell(EVERYONE, says.warped({ player, assets, value }), { dice });
  return value;
}

function scoreOf(
  turn: Turn,
  order: BattleOrder,
  player: PlayerId,
  kind: Asset,
  { assets, worth }: Strength,
): Score | undefined {
  const count = assets[kind];
  if (count === 0) return { player, score: 0, text: 0 };
  const value = worth[kind] ?? rollWorth(turn, order, player, kind);
  if (value === undefined) return undefined;
  worth[kind] = value;
  const score = count * value;
  return { player, score, text: count > 1 ? says.product({ score, count, value }) : score };
}

/** Rule 7: the higher score earns the ratio of the two, rounded down. A waived die earns neither side anything. */
export function compare(turn: Turn, order: BattleOrder, kind: Asset, strengths: Strengths): Comparison {
  const assets = ASSETS[kind];
  const unrolled = { level: 0, text: says.unrolled({ assets }) };
  if (turn.state.round.undecided.some((at) => has(turn.hex(at), kind))) return { ...unrolled, isUnsettled: true };
  const players = [order.attacker, order.defender];
  const scores = players.map((player) => scoreOf(turn, order, player, kind, known(strengths, player)));
  const [first, second] = scores;
  if (!first || !second) {
    const isUnsettled = players.some(
      (player, index) => !scores[index] && !isExcused(turn, dieOf(order, player, kind), [player]),
    );
    return order.result === "postponed" ? { level: 0, isUnsettled } : { ...unrolled, isUnsettled };
  }
  const [high, low] = first.score >= second.score ? [first, second] : [second, first];
  if (high.score === 0) return { level: 0 };
  const values = { assets, high: high.text, low: low.text };
  if (high.score === low.score) return { level: 0, text: says.level(values) };
  const level = low.score === 0 ? turn.tables.levels.unopposed : Math.floor(high.score / low.score);
  return { leader: high.player, level, text: says.lead({ ...values, level }) };
}
