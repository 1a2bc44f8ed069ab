import {
  type Army,
  checkFighters,
  EVERYONE,
  everyoneIn,
  known,
  type PlayerId,
  type Postponed,
  postponedIn,
  refuse,
  resumedBy,
  unlessPassed,
} from "../../../kit.ts";
import { type Engagement, fortunesOf, type Host, type Stakes, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/battles.ts";
import { pay } from "../treasury.ts";
import { heroesOf } from "./characters.ts";
import { hasBrewery, playTricks } from "./table-top.ts";

/** A postponed battle is fought with the armies of its own year. */

export type Late = Postponed<Stakes>;
type Written = Engagement & { readonly order: BattleOrder };

/** A host without the tricks that this battle has already used. */
function afterTricks(host: Host, player: PlayerId, { assassins, ale }: BattleOrder): Host {
  return {
    ...host,
    hasAssassins: host.hasAssassins && !unlessPassed(assassins?.get(player)),
    hasAle: host.hasAle && !unlessPassed(ale?.get(player)),
  };
}

function hostOf(turn: Turn, player: PlayerId, { order, kind }: Written): Host {
  const events = kind === "summer" ? fortunesOf(turn, player).events : [];
  return {
    gold: unlessPassed(order.gold?.get(player)) ?? 0,
    isAllOrNothing: events.includes("all-or-nothing"),
    hasAssassins: events.includes("assassins"),
    hasAle: kind !== "extra" && hasBrewery(turn, player),
  };
}

export function stakesOf(turn: Turn, engagement: Written, points: number, late: Late | undefined): Stakes {
  const hosts = new Map(
    everyoneIn(engagement).map((player) => {
      const host = late?.stakes.hosts.get(player) ?? hostOf(turn, player, engagement);
      return [player, afterTricks(host, player, engagement.order)];
    }),
  );
  if (late) return { ...late.stakes, hosts };
  const fit = heroesOf(turn).filter(({ character }) => character.died === undefined && character.misses === 0);
  return { kind: engagement.kind, points, hosts, heroes: fit.map(({ id }) => id) };
}

/** The battle that `from-turn` names. It stays the kind of battle that it was. */
export function lateBattleOf(turn: Turn, engagement: Written): Late | undefined {
  const { order, kind } = engagement;
  const late = resumedBy(turn, order, engagement, { prefers: (stakes) => stakes.kind === kind });
  if (late && kind !== "summer" && kind !== late.stakes.kind)
    refuse(order.slot.at(kind === "extra" ? "extra" : "from-turn"), says.otherKind({ turn: late.turn }));
  return late;
}

/** What made the armies may be copied from the earlier turn, but not changed. */
function checkUnchanged(turn: Turn, engagement: Written, { turn: from, stakes, battle }: Late): void {
  const { slot, points = stakes.points, gold, shares } = engagement.order;
  const fixed = says.alreadyMustered({ turn: from });
  for (const key of ["shares", "gold", "earned", "captured", "assassins", "ale"] as const)
    checkFighters(slot.at(key), engagement.order[key]?.keys(), engagement);
  if (points !== stakes.points) refuse(slot.at("points"), fixed);
  for (const [player, spent] of gold ?? [])
    if ((unlessPassed(spent) ?? 0) !== known(stakes.hosts, player).gold) refuse(slot.at("gold").at(player), fixed);
  for (const [player, share] of shares ?? [])
    if (share !== "pass" && share !== battle.armies?.get(player)?.working?.[0]?.amount)
      refuse(slot.at("shares").at(player), fixed);
  turn.needsNoDice(slot.at("setup"), fixed);
}

function returnGold(turn: Turn, { stakes }: Late): void {
  for (const [player, { gold }] of stakes.hosts) {
    if (gold > 0 && turn.world.players.includes(player))
      turn.tell(EVERYONE, says.goldReturned({ player, gold }), { changes: pay(turn, player, gold) });
  }
}

/** The armies as they were mustered. Assassins and ale may have waited for the day of the game. */
export function recall(turn: Turn, engagement: Written, late: Late): Map<PlayerId, Army> {
  const { order } = engagement;
  checkUnchanged(turn, engagement, late);
  if (order.result === "unplayed") returnGold(turn, late);
  return new Map(
    Array.from(late.battle.armies ?? [], ([player, army]) => {
      const tricks = playTricks(turn, player, order, known(late.stakes.hosts, player));
      return [player, { ...army, effects: [...(army.effects ?? []), ...tricks] }];
    }),
  );
}

/** Those who stay get back the gold that they spent on a battle against one who has just left. */
export function refundCalledOff(turn: Turn): void {
  for (const late of postponedIn(turn)) if (late.closed?.turn === turn.number) returnGold(turn, late);
}
