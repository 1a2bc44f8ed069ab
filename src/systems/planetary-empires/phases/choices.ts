import { type PlayerId, queuedBehind } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { says } from "../messages/choices.ts";
import { attacksIn, targetsOf, turnObjection } from "./attacks.ts";
import type { Muster } from "./muster.ts";

/** What an open turn waits for from the players, short of their results. */

const isFixture = ({ winner, result }: BattleOrder): boolean => winner === undefined && result === undefined;

/** Whoever has already fought, rather than attack, has made their choice. */
function owesAttack(turn: Turn, player: PlayerId, battles = attacksIn(turn)): boolean {
  const { attacks } = turn.orders;
  if (attacks?.has(player) || battles.some((battle) => battle.defender === player && !isFixture(battle))) return false;
  return !turnObjection(turn, player, battles) && targetsOf(turn, player).length > 0;
}

/** The attacks that were declared out of turn, and that an earlier player could still forestall. */
export function earlyAttacks(turn: Turn): BattleOrder[] {
  if (!turn.keepsQueue) return [];
  const queued = queuedBehind(turn, (player) => owesAttack(turn, player));
  const mustWait = (player: PlayerId): boolean => !turn.state.round.isRanked || queued.includes(player);
  return attacksIn(turn).filter((battle) => isFixture(battle) && mustWait(battle.attacker));
}

/** Rule 5. An attack that is still sealed pins nobody down yet, or all would know its target. */
export function awaitAttacks(turn: Turn, early: readonly BattleOrder[]): void {
  if (!turn.isOpen) return;
  const knownTo = (player: PlayerId): BattleOrder[] =>
    attacksIn(turn).filter((battle) => battle.attacker === player || !early.includes(battle));
  for (const player of turn.world.order.filter((one) => owesAttack(turn, one, knownTo(one)))) {
    const slot = turn.orders.slot.at("battles");
    turn.await(player, { slot, what: says.anAttack(), how: says.howToAttack({ id: player }) });
  }
}

/** Rules 6 and 7: extra points and skills are chosen before the battle is fought. */
export function awaitMuster(turn: Turn, order: BattleOrder, bonuses: Muster["bonuses"]): void {
  if (!isFixture(order)) return;
  turn.state.round.fixtures.set(turn.orders.battles?.findIndex(({ slot }) => slot === order.slot) ?? 0, bonuses);
  for (const [player, { underdog, manufactorum, skills }] of Object.entries(bonuses)) {
    if (underdog + manufactorum > 0 && !order.reinforcements?.has(player)) {
      const what = says.reinforcements({ points: underdog + manufactorum });
      turn.await(player, { slot: order.slot.at("reinforcements").at(player), what });
    }
    if (skills > 0 && !order.skills) turn.await(player, { slot: order.slot.at("skills"), what: says.skills() });
  }
}
