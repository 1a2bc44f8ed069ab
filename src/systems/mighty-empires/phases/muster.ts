import {
  type Addend,
  type Army,
  checkFighters,
  d6,
  EVERYONE,
  everyoneIn,
  type PlayerId,
  refuse,
  rollFor,
  type Slot,
  sum,
  totalOf,
  unlessPassed,
  type Value,
} from "../../../kit.ts";
import { type Engagement, empireOf, fortunesOf, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { bonuses, SCENARIOS, says } from "../messages/battles.ts";
import { spend } from "../treasury.ts";
import { eventName } from "./events.ts";
import { effectsOf } from "./table-top.ts";

/** `size` is the die for the battle's size, if one was rolled. */
export const pointsOf = ({ tables }: Turn, order: BattleOrder | undefined, size = 0): number =>
  order?.points ?? tables["battle-setup"].sizes[size - 1] ?? tables.armies.points;

/** Rule 10: the battle's points, and the terms that both sides play under. */
export function agreeTerms(turn: Turn, order: BattleOrder | undefined): { points: number; terms: Value[] } {
  const { sizes, named, terrain } = turn.tables["battle-setup"];
  const { setup } = order ?? {};
  const terms: Value[] = [];
  const rolled = (slot: Slot | undefined, what: Value, describe: (face: number) => Value): number | undefined => {
    const die = slot && turn.roll(slot, d6(), { what });
    if (die) turn.tell(EVERYONE, says.rolledTerm({ term: describe(die.total) }), { dice: [die] });
    if (die && slot !== setup?.size) terms.push(describe(die.total));
    return die?.total;
  };
  if (setup?.size) turn.needsNoDice(setup.size, says.pointsAgreed());
  const size = order?.points
    ? undefined
    : rolled(setup?.size, bonuses.theSize, (face) => says.size({ points: sizes[face - 1] ?? 0 }));
  rolled(setup?.named, bonuses.theNamed, (face) => (face >= named ? bonuses.named : bonuses.noNamed));
  rolled(setup?.scenario, bonuses.theScenario, (face) => says.scenario({ name: SCENARIOS[face - 1] ?? "" }));
  const scenery =
    setup?.terrain && rollFor(turn, setup.terrain, terrain, { what: bonuses.theTerrain, wants: undefined });
  if (scenery) {
    terms.push(says.scenery({ count: scenery.amount }));
    turn.tell(EVERYONE, says.rolledTerm({ term: says.scenery({ count: scenery.amount }) }), { dice: scenery.dice });
  }
  const points = pointsOf(turn, order, size);
  return { points, terms: [says.size({ points }), ...terms] };
}

/** A side's points as agreed, else evenly, with the odd ones to the first named. */
function sharesOf(side: readonly PlayerId[], points: number, order: BattleOrder | undefined): number[] {
  const shareOf = (player: PlayerId): number | undefined => unlessPassed(order?.shares?.get(player));
  if (order && side.some((player) => shareOf(player) !== undefined))
    return side.map((player) => shareOf(player) ?? refuse(order.slot.at("shares"), says.noShare({ player })));
  const even = Math.floor(points / side.length);
  return side.map((_, index) => (index === 0 ? points - even * (side.length - 1) : even));
}

function hire(turn: Turn, player: PlayerId, { order, kind }: Engagement): number {
  const gold = unlessPassed(order?.gold?.get(player)) ?? 0;
  if (!order || gold === 0) return 0;
  const slot = order.slot.at("gold").at(player);
  const most = turn.tables.armies["most-gold"];
  turn.forbid(slot, kind === "extra" ? says.noGoldInExtra() : gold > most && says.tooMuchGold({ player, gold, most }));
  // The gold for a battle that was never played goes straight back.
  if (order.result === "unplayed") turn.tell(EVERYONE, says.goldReturned({ player, gold }));
  else turn.tell(EVERYONE, says.hired({ player, gold }), { changes: spend(turn, player, gold, bonuses.hiring, slot) });
  return gold;
}

function bonusesOf(turn: Turn, player: PlayerId, kind: Engagement["kind"]): Addend[] {
  if (kind === "extra") return [];
  const { largest, plague } = turn.tables.armies;
  const events = kind === "summer" ? fortunesOf(turn, player).events : [];
  return [
    { text: bonuses.plague, amount: empireOf(turn, player).plagues.includes(turn.number) ? -plague : 0 },
    { text: bonuses.largest, amount: turn.world.order.at(-1) === player ? largest : 0 },
    ...events.map((event) => ({ text: eventName(turn, event), amount: turn.tables.events.get(event)?.army ?? 0 })),
  ];
}

/** Rule 11: each army's points and how they add up. The gold is spent here. */
export function muster(turn: Turn, engagement: Engagement, points: number): Map<PlayerId, Army> {
  const { order, attackers, defenders, kind } = engagement;
  for (const key of ["shares", "gold", "earned", "captured", "assassins", "ale"] as const) {
    if (order) checkFighters(order.slot.at(key), order[key]?.keys(), engagement);
  }
  const shares = [attackers, defenders].flatMap((side) => {
    const split = sharesOf(side, points, order);
    const total = sum(split);
    if (order && total !== points)
      turn.forbid(order.slot.at("shares"), says.badShares({ player: side, total, points }));
    return split.map((amount) => ({ text: side.length > 1 ? bonuses.share : bonuses.battle, amount }));
  });
  return new Map(
    everyoneIn(engagement).map((player, index) => {
      const extras = [...bonusesOf(turn, player, kind), { text: bonuses.gold, amount: hire(turn, player, engagement) }];
      const working = [shares[index] as Addend, ...extras.filter(({ amount }) => amount !== 0)];
      return [player, { points: Math.max(totalOf(working), 0), working, effects: effectsOf(turn, player, engagement) }];
    }),
  );
}
