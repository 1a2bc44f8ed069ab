import { LIMITS, rollFor, type Slot, totalOf } from "../../../kit.ts";
import { byArmy, remove, TROOPS } from "../armies.ts";
import { listOf, pointsOf } from "../composition.ts";
import type { Army, Turn } from "../game.ts";
import type { DesertionOrder } from "../keys.ts";
import { dissolveIfBroken, tally, weaken } from "../losses.ts";
import { says } from "../messages/supply.ts";
import type { Tables } from "../tables.ts";
import { awaitDisbanding } from "./choices.ts";

/** Past the table's end, each entry is ten times the one three places before: 500, 1000, 2000, 5000. */
function multiplierOf({ desertion: { points } }: Tables, shortfall: number): number {
  const tenfolds = Math.max(Math.ceil((shortfall - points.length) / 3), 0);
  return Math.min((points[shortfall - 1 - 3 * tenfolds] ?? 0) * 10 ** Math.min(tenfolds, 9), LIMITS.number);
}

function loseDeserters(turn: Turn, army: Army, due: number, slot: Slot): void {
  if (!slot.isWritten) {
    army.march.deserters = due;
    const candidates = listOf(army).map(({ name }) => name);
    turn.lacks({
      kind: "decision",
      slot,
      what: says.whoDeserts({ army: army.name, due }),
      candidates,
      affects: TROOPS,
    });
    return;
  }
  const working = tally(army, slot.entries());
  const points = totalOf(working);
  turn.forbid(slot, points < due && says.tooFewDeserters({ army: army.name, due, points }));
  weaken(army, working);
  turn.tell([army.owner], says.gaveUp({ army: army.name, points }), { working });
  dissolveIfBroken(turn, army);
}

/** Gives whether any had to leave. */
function rollForDeserters(turn: Turn, army: Army, slot: Slot): boolean {
  const { name, owner, march } = army;
  const { dice } = turn.tables.desertion;
  const formula = { ...dice, times: dice.times * multiplierOf(turn.tables, march.shortfall) };
  const ask = { what: says.theDesertion({ army: name }), wants: "low", affects: TROOPS } as const;
  const rolled = rollFor(turn, slot.at("roll"), formula, ask);
  if (!rolled || rolled.amount === 0) return false;
  const isWhole = rolled.amount >= pointsOf(army);
  const values = { army: name, due: rolled.amount, times: formula.times };
  turn.tell([owner], (isWhole ? says.melted : says.deserted)(values), { dice: rolled.dice });
  const losses = slot.at("losses");
  if (isWhole && losses.isWritten) turn.warn(losses, says.allDesert({ army: name }));
  if (isWhole) remove(turn, army);
  else loseDeserters(turn, army, rolled.amount, losses);
  return true;
}

function desertFrom(turn: Turn, army: Army, order: DesertionOrder | undefined): void {
  const slot = order?.slot ?? turn.orders.slot.at("desertion").at(army.id);
  turn.needsNoDice(slot, says.paidInFull({ army: army.name }));
  if (army.march.shortfall > 0) awaitDisbanding(turn, army);
  const hasLost = army.march.shortfall > 0 && rollForDeserters(turn, army, slot);
  if (order?.losses && !hasLost) turn.warn(order.losses, says.nobodyDeserts({ army: army.name }));
}

/** Rule 11. */
export function desert(turn: Turn): void {
  const orders = byArmy(turn, turn.orders.slot.at("desertion"), turn.orders.desertion);
  for (const army of turn.state.armies) {
    const order = orders.get(army);
    turn.carryOut(army.owner, order, () => desertFrom(turn, army, order));
  }
}
