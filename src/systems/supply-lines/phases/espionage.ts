import { d6, isExcused, type Phrase, type PlayerId, type Roll, refuse, unlessPassed } from "../../../kit.ts";
import { armiesInSight, armiesOf, armyAt } from "../armies.ts";
import { listOf } from "../composition.ts";
import { type Army, type Intel, isVeiled, type Sighting, type Turn } from "../game.ts";
import type { SpyOrder } from "../keys.ts";
import { says as choices } from "../messages/choices.ts";
import { findings, says } from "../messages/espionage.ts";
import { lines } from "../messages/supply.ts";
import { spend, treasuryOf } from "../purses.ts";
import { hasSentAll, namesArmyOf } from "./choices.ts";
import { awaitProvisions } from "./supply.ts";

/** In a player's known orders, an army or a unit of which they have not been told. No id can be spelt so. */
export const STRANGER = "?";

export const rangeObjection = (turn: Turn, army: Sighting, target: Sighting): Phrase | undefined =>
  turn.map.distance(army.at, target.at) > 1 ? says.tooFar({ from: army.at, to: target.at }) : undefined;

const counterOf = ({ counter }: SpyOrder): number => unlessPassed(counter) ?? 0;

/** Each side pays in secret. The one spied on must learn neither who tried, nor on which army, nor with what luck. */
function bidAgainst(turn: Turn, player: PlayerId, order: SpyOrder): void {
  const { slot } = order;
  // A kept mistake names who gave the order, so this one stays with the GM.
  spend(turn, player, "supply", { slot, cost: counterOf(order), what: lines.counterSpying() }, []);
  turn.tell([player], says.spiedOn());
  // Sending moves cannot pass on this choice, since the target did not yet know of it.
  if (order.counter === undefined && !slot.at("roll").isWritten) {
    turn.await(player, { slot: slot.at("counter"), what: choices.counterBid(), holds: slot });
  }
}

function spy(turn: Turn, army: Army, order: SpyOrder): void {
  const { bid, slot } = order;
  const counter = counterOf(order);
  const target = armyAt(turn, order.target);
  if (target.owner === army.owner) refuse(slot, says.ownArmy({ player: army.owner }));
  turn.forbid(slot, rangeObjection(turn, army, target));
  spend(turn, army.owner, "supply", { slot, cost: bid, what: lines.spying({ army: target.name }) });
  bidAgainst(turn, target.owner, order);
  const report = (learned: Intel["learned"], die?: Roll): void => {
    const { id, name } = target;
    turn.state.round.intel.push({ player: army.owner, target: { id, name }, learned, units: listOf(target) });
    turn.tell([army.owner], says.spied({ army: name, bid, finding: findings[learned]() }), { dice: [die] });
  };
  turn.needsNoDice(slot, says.outbid({ bid, counter }));
  if (bid <= counter) {
    report("blocked");
    return;
  }
  const ask = { what: says.theSpy({ army: target.name }), wants: "high", affects: "intel" } as const;
  const die = turn.roll(slot.at("roll"), d6(), ask);
  if (die || isExcused(turn, slot.at("roll"), turn.actors))
    report((die && turn.tables.espionage[die.total - 1]) ?? "nothing", die);
}

function awaitSpies(turn: Turn, player: PlayerId): void {
  const { given = [], passed = [] } = turn.orders.espionage ?? {};
  if (
    passed.includes(player) ||
    namesArmyOf(
      turn,
      player,
      given.map(({ army }) => army.text ?? ""),
    )
  )
    return;
  const isInReach = (target: Army): boolean =>
    target.owner !== player && armiesOf(turn, player).some((army) => !rangeObjection(turn, army, target));
  const slot = turn.orders.slot.at("espionage").at(player);
  const choice = { slot, what: choices.spying(), how: choices.howToSpy({ id: player }), holds: slot };
  if (armiesInSight(turn).some(isInReach)) turn.await(player, choice);
}

/** Rule 14. */
export function sendSpies(turn: Turn): void {
  for (const order of turn.orders.espionage?.given ?? []) {
    turn.carryOut([], undefined, () => {
      const viewer = turn.state.round.veil && turn.world.players.find((player) => !isVeiled(turn, player));
      if (viewer !== undefined && order.army.text === STRANGER) return bidAgainst(turn, viewer, order);
      const army = armyAt(turn, order.army);
      turn.carryOut(army.owner, order, () => spy(turn, army, order));
    });
  }
  // Both draw on the bank. Asked for any sooner, one player's provisions would hold up another's spy.
  for (const player of turn.isOpen ? turn.world.order : []) {
    if (hasSentAll(turn, player) || treasuryOf(turn, player).supply.held <= 0) continue;
    awaitProvisions(turn, player);
    awaitSpies(turn, player);
  }
}
