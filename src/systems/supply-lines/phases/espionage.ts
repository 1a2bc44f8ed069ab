import type { Roll } from "../../../chronicle/words.ts";
import { roll } from "../../../engine/dice.ts";
import { d6 } from "../../../input/dice.ts";
import { refuse } from "../../../input/field.ts";
import type { Phrase } from "../../../language/phrase.ts";
import { armyAt } from "../armies.ts";
import { listOf } from "../composition.ts";
import type { Army, Intel, Turn } from "../game.ts";
import type { SpyOrder } from "../keys.ts";
import { findings, says } from "../messages/espionage.ts";
import { lines } from "../messages/supply.ts";
import { spend } from "../purses.ts";

export const rangeObjection = (turn: Turn, army: Army, target: Army): Phrase | undefined =>
  turn.grid.distance(army.at, target.at) > 1 ? says.tooFar({ from: army.at, to: target.at }) : undefined;

/** Each side pays in secret. The one spied on must learn neither who tried, nor on which army, nor with what luck. */
function payBids(turn: Turn, army: Army, target: Army, { bid, counter = 0, place }: SpyOrder): void {
  spend(turn, army.owner, "supply", { place, cost: bid, what: lines.spying({ army: target.name }) });
  // A kept mistake names who gave the order, so this one stays with the GM.
  spend(turn, target.owner, "supply", { place, cost: counter, what: lines.counterSpying() }, []);
  turn.tell([target.owner], says.spiedOn());
}

function spy(turn: Turn, army: Army, order: SpyOrder): void {
  const { bid, counter = 0, place } = order;
  const target = armyAt(turn, order.target);
  if (target.owner === army.owner) refuse(place, says.ownArmy({ player: army.owner }));
  turn.forbid(place, rangeObjection(turn, army, target));
  payBids(turn, army, target, order);
  const report = (learned: Intel["learned"], die?: Roll): void => {
    const { id, name } = target;
    turn.state.round.intel.push({ player: army.owner, target: { id, name }, learned, units: listOf(target) });
    turn.tell([army.owner], says.spied({ army: name, bid, finding: findings[learned]() }), { dice: [die] });
  };
  turn.needless.set(place, says.outbid({ bid, counter }));
  if (bid <= counter) {
    report("blocked");
    return;
  }
  const awaited = turn.needs.length;
  const ask = { what: says.theSpy({ army: target.name }), wants: "high", affects: "intel" } as const;
  const die = roll(turn, place.at("roll"), d6(), ask);
  if (turn.needs.length === awaited) report((die && turn.tables.espionage[die.total - 1]) ?? "nothing", die);
}

/** Rule 14. */
export function sendSpies(turn: Turn): void {
  for (const order of turn.orders.espionage ?? []) {
    turn.carryOut([], undefined, () => {
      const army = armyAt(turn, order.army);
      turn.carryOut(army.owner, order, () => spy(turn, army, order));
    });
  }
}
