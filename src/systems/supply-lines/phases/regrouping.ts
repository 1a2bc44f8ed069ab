import { EVERYONE, type Order, type Phrase, refuse, type Slot } from "../../../kit.ts";
import { checkComposition, remove, unitAt } from "../armies.ts";
import { listOf } from "../composition.ts";
import type { Army, Turn, Unit } from "../game.ts";
import { says } from "../messages/moves.ts";
import { lines } from "../messages/supply.ts";
import { credit, spendable } from "../purses.ts";
import { engagedObjection } from "./meetings.ts";

/** Rule 17: armies merge in one hex, and transfer in one or two that touch. */
export function regroupingObjection(turn: Turn, from: Army, to: Army, kind: "merge" | "transfer"): Phrase | undefined {
  const isTooFar = turn.map.distance(from.at, to.at) > (kind === "merge" ? 0 : 1);
  const tooFar = (kind === "merge" ? says.mergeApart : says.transferApart)({ from: from.at, to: to.at });
  return engagedObjection(turn, from) ?? engagedObjection(turn, to) ?? (isTooFar ? tooFar : undefined);
}

/** An army's units once others have joined. Only a newcomer whose name is taken changes it. */
export function joined({ units }: Army, newcomers: readonly Unit[]): Map<string, Unit> {
  const all = new Map(units);
  const namesakes = newcomers.filter(({ name }) => units.has(name));
  for (const unit of newcomers) if (!namesakes.includes(unit)) all.set(unit.name, unit);
  for (const unit of namesakes) {
    let number = 2;
    while (all.has(`${unit.name} ${number}`)) number++;
    const name = `${unit.name} ${number}`;
    all.set(name, { ...unit, name });
  }
  return all;
}

function handOver(turn: Turn, from: Army, to: Army, units: readonly Unit[], order: Order): void {
  if (from === to) refuse(order.slot, says.sameArmy());
  to.units = joined(to, units);
  for (const { name } of units) from.units.delete(name);
  checkComposition(turn, to, order);
}

export function merge(turn: Turn, from: Army, to: Army, order: Order): void {
  turn.forbid(order.slot, regroupingObjection(turn, from, to, "merge"));
  handOver(turn, from, to, listOf(from), order);
  const allowance = Math.min(spendable(from), spendable(to));
  credit(to.reserve, from.reserve.held, lines.pooled({ army: from.name }));
  to.march.withheld = to.reserve.held - allowance;
  to.march.cameFrom ??= from.march.cameFrom;
  to.march.isHalted ||= from.march.isHalted;
  remove(turn, from);
  turn.tell(EVERYONE, says.merged({ army: from.name, other: to.name, player: to.owner, hex: to.at }));
}

/** All may know that units changed armies, but not which, nor how many. */
export function transfer(turn: Turn, from: Army, to: Army, names: readonly Slot[], order: Order): void {
  const units = [...new Set(names.map((slot) => unitAt(from, slot)))];
  if (units.length < names.length) refuse(order.slot, says.unitTwice());
  turn.forbid(order.slot, regroupingObjection(turn, from, to, "transfer"), EVERYONE);
  handOver(turn, from, to, units, order);
  checkComposition(turn, from, order);
  if (from.units.size === 0) remove(turn, from);
  const values = { army: from.name, other: to.name, player: from.owner };
  turn.tell(EVERYONE, says.transferred(values));
  turn.tell([from.owner], says.unitsTransferred({ ...values, units: units.map(({ name }) => name) }));
}
