import { type Phrase, type PlayerId, totalOf } from "../../../kit.ts";
import { armiesOf, byArmy, remove } from "../armies.ts";
import { upkeepOf, upkeepTermsOf } from "../composition.ts";
import type { Army, Turn } from "../game.ts";
import { isRemark } from "../keys.ts";
import { isShelter, supplyLineOf } from "../land.ts";
import { dissolveIfBroken, tally, weaken } from "../losses.ts";
import { says as choices } from "../messages/choices.ts";
import { lines, says } from "../messages/supply.ts";
import { credit, draw, spend, treasuryOf } from "../purses.ts";
import { namesArmyOf } from "./choices.ts";

/** Rule 6. */
export function disband(turn: Turn): void {
  for (const [army, order] of byArmy(turn, turn.orders.slot.at("disband"), turn.orders.disband)) {
    if (order === "pass") continue;
    if (order === "all") {
      turn.tell([army.owner], says.disbanded({ army: army.name }));
      remove(turn, army);
      continue;
    }
    turn.carryOut(army.owner, order, () => {
      const working = tally(
        army,
        order.slot.entries().filter(({ key }) => !isRemark(key)),
      );
      weaken(army, working);
      turn.tell([army.owner], says.gaveUp({ army: army.name, points: totalOf(working) }), { working });
      dissolveIfBroken(turn, army);
    });
  }
}

function feed(turn: Turn, army: Army): void {
  const { name, owner, at } = army;
  if (isShelter(turn, at)) {
    turn.tell([owner], says.sheltered({ army: name, hex: at }));
    return;
  }
  const cost = upkeepOf(turn.tables, army);
  const isInSupply = supplyLineOf(turn, army) !== undefined;
  const what = lines.upkeep({ army: name });
  const bank = isInSupply ? draw(treasuryOf(turn, owner).supply, cost, what) : 0;
  const reserve = draw(army.reserve, cost - bank, what);
  army.march.shortfall = cost - bank - reserve;
  const text = (isInSupply ? says.fed : says.cutOff)({ army: name, cost, bank, reserve });
  turn.tell([owner], text, { working: upkeepTermsOf(turn.tables, army) });
  if (army.march.shortfall > 0) turn.tell([owner], says.short({ army: name, shortfall: army.march.shortfall }));
}

/** Rule 10: the oldest pays first. */
export function payUpkeep(turn: Turn): void {
  for (const army of turn.state.armies) feed(turn, army);
  turn.state.round.isUpkeepPaid = true;
}

const provisionObjection = (turn: Turn, army: Army): Phrase | undefined =>
  supplyLineOf(turn, army) ? undefined : says.outOfReach({ army: army.name, hex: army.at });

/** An army raised this turn comes too late. */
export const mayProvision = (turn: Turn, army: Army): boolean =>
  turn.state.round.banners.includes(army) && !provisionObjection(turn, army);

/** It holds up no die, since none depends on it. */
export function awaitProvisions(turn: Turn, player: PlayerId): void {
  const army = armiesOf(turn, player).find((one) => mayProvision(turn, one));
  if (!army || namesArmyOf(turn, player, [...(turn.orders.provision?.keys() ?? [])])) return;
  const slot = turn.orders.slot.at("provision").at(army.id);
  turn.await(player, { slot, what: choices.provisions(), holds: slot });
}

/** Rule 12. */
export function provision(turn: Turn): void {
  for (const [army, order] of byArmy(turn, turn.orders.slot.at("provision"), turn.orders.provision)) {
    if (order === "pass") continue;
    const { slot, supply } = order;
    turn.carryOut(army.owner, order, () => {
      turn.forbid(slot, provisionObjection(turn, army));
      spend(turn, army.owner, "supply", { slot, cost: supply, what: lines.provision({ army: army.name }) });
      credit(army.reserve, supply, lines.fromBank());
      turn.tell([army.owner], says.provisioned({ army: army.name, supply }));
    });
  }
}
