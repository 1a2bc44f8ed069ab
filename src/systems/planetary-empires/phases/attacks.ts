import { isOnTime, type Phrase, type PlaceId, type PlayerId } from "../../../kit.ts";
import { factionOf } from "../factions.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { isSpecial } from "../land.ts";
import { says } from "../messages/battles.ts";
import { FORCES } from "../messages/terms.ts";

export interface Attack {
  readonly attacker: PlayerId;
  readonly defender: PlayerId;
  readonly at: PlaceId;
}

/** This turn's own. A battle from an earlier turn is nobody's attack, and pins nobody down. */
export const attacksIn = ({ orders }: Turn): BattleOrder[] => (orders.battles ?? []).filter(isOnTime);

/** Rule 5: whom and where a player may attack. */
export function targetObjection(
  turn: Turn,
  { attacker: player, defender: target, at: hex }: Attack,
): Phrase | undefined {
  const { side } = factionOf(turn, player);
  if (side === factionOf(turn, target).side && !turn.tables.infighting.includes(side)) {
    return says.sameSide({ player, target, forces: FORCES[side] });
  }
  if (isSpecial(turn, hex)) return says.specialTarget({ hex });
  return turn.hex(hex).owner === target ? undefined : says.notTheirs({ hex, target });
}

/** Rule 5: why a player may not attack, given the attacks that stand. */
export function turnObjection(turn: Turn, player: PlayerId, attacks: readonly Attack[]): Phrase | undefined {
  if (attacks.some(({ attacker }) => attacker === player)) return says.oneAttack({ player });
  const { order } = turn.world;
  const earlier = attacks.find(
    ({ attacker, defender }) => defender === player && order.indexOf(attacker) < order.indexOf(player),
  );
  return earlier && turn.state.round.isRanked ? says.pinned({ player, by: earlier.attacker }) : undefined;
}

/** What is wrong with each attack, judged in order of initiative. One that is not kept pins nobody down. */
export function objectionsTo(turn: Turn, battles: readonly BattleOrder[]): Map<BattleOrder, Phrase> {
  const objections = new Map<BattleOrder, Phrase>();
  const standing: Attack[] = [];
  for (const player of turn.world.order) {
    for (const battle of battles.filter(({ attacker }) => attacker === player)) {
      const objection = turnObjection(turn, player, standing) ?? targetObjection(turn, battle);
      if (objection) objections.set(battle, objection);
      if (!objection || battle.allow !== undefined) standing.push(battle);
    }
  }
  return objections;
}

/** Every hex that a player could attack, in map order. */
export function targetsOf(turn: Turn, attacker: PlayerId): Attack[] {
  return [...turn.world.land.values()]
    .flatMap(({ at, owner }) => (owner === undefined || owner === attacker ? [] : [{ attacker, defender: owner, at }]))
    .filter((attack) => !targetObjection(turn, attack));
}
