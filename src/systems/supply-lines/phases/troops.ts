import {
  eachPlayer,
  type Phrase,
  type PlaceId,
  type PlayerId,
  queuedBehind,
  refuse,
  type Slot,
  sum,
} from "../../../kit.ts";
import { checkComposition, enlist, ownArmyAt, unitAt, unitsNamed } from "../armies.ts";
import { listOf, pointsOf } from "../composition.ts";
import type { Army, Turn, Unit } from "../game.ts";
import type { ConvertOrder, RaiseOrder, ReinforceOrder } from "../keys.ts";
import { capitalsOf, isExplored } from "../land.ts";
import { says as landSays } from "../messages/land.ts";
import { lines } from "../messages/supply.ts";
import { TYPES } from "../messages/terms.ts";
import { says } from "../messages/troops.ts";
import { credit, spend, spendReserve, treasuryOf } from "../purses.ts";
import { hasSentAll } from "./choices.ts";
import { standOffObjection } from "./stand-offs.ts";

export const capitalObjection = (turn: Turn, player: PlayerId, at: PlaceId): Phrase | undefined =>
  capitalsOf(turn, player).includes(at) ? undefined : says.notACapital({ hex: at, player });

export const recruitingObjection = (turn: Turn, player: PlayerId, at: PlaceId): Phrase | undefined =>
  capitalObjection(turn, player, at) ?? standOffObjection(turn, at);

function convert(turn: Turn, player: PlayerId, { convert: supply, from, slot }: ConvertOrder): void {
  const bill = { slot, cost: supply, what: lines.conversion() };
  if (from) {
    const army = ownArmyAt(turn, player, from);
    turn.forbid(slot, capitalObjection(turn, player, army.at));
    spendReserve(turn, army, bill);
  } else spend(turn, player, "supply", bill);
  const crowns = supply * turn.tables.troops.crowns;
  credit(treasuryOf(turn, player).crowns, crowns, lines.conversion());
  turn.tell([player], says.converted({ supply, crowns }));
}

function payFor(turn: Turn, { owner, name }: Army, points: number, slot: Slot): void {
  spend(turn, owner, "crowns", {
    slot,
    cost: points * turn.tables.troops.point,
    what: lines.recruits({ army: name }),
  });
}

function raise(turn: Turn, player: PlayerId, order: RaiseOrder): void {
  const { slot, reserve = 0 } = order;
  const [only, another] = capitalsOf(turn, player);
  const at = order.at ?? (another ? undefined : only) ?? refuse(slot, says.whereToRaise());
  if (!isExplored(turn, at)) refuse(slot, landSays.unexplored({ hex: at }));
  turn.forbid(slot, recruitingObjection(turn, player, at));
  const army = enlist(turn, player, order.raise, at, order);
  checkComposition(turn, army, order);
  payFor(turn, army, pointsOf(army), slot);
  spend(turn, player, "supply", { slot, cost: reserve, what: lines.provision({ army: army.name }) });
  credit(army.reserve, reserve, lines.fromBank());
  const working = listOf(army).map(({ name, points }) => ({ text: name, amount: points }));
  turn.tell([player], says.raised({ army: army.name, hex: at, points: pointsOf(army) }), { working });
}

function recruitsOf(army: Army, order: ReinforceOrder): Map<string, Unit> {
  return new Map(
    Array.from(order.units, ([typed, { type, points, items = [], slot }]) => {
      // With a type, a name that is spelt differently raises a unit of its own.
      const { name } = !type && unitsNamed(army, typed).length > 0 ? unitAt(army, slot.asKey()) : { name: typed };
      const had = army.units.get(name)?.type;
      if (had && type && had !== type) refuse(slot, says.otherType({ name, type: TYPES[had] }));
      const names = listOf(army).map((unit) => unit.name);
      return [name, { name, type: had ?? type ?? refuse(slot, says.needsType({ name, names })), points, items }];
    }),
  );
}

function reinforce(turn: Turn, player: PlayerId, order: ReinforceOrder): void {
  const army = ownArmyAt(turn, player, order.reinforce);
  const recruits = listOf({ units: recruitsOf(army, order) });
  turn.forbid(order.slot, recruitingObjection(turn, player, army.at));
  for (const unit of recruits) {
    const { points = 0, items = [] } = army.units.get(unit.name) ?? {};
    army.units.set(unit.name, { ...unit, points: points + unit.points, items: [...items, ...unit.items] });
  }
  checkComposition(turn, army, order);
  const points = sum(recruits.map((unit) => unit.points));
  payFor(turn, army, points, order.slot);
  const working = recruits.map((unit) => ({ text: unit.name, amount: unit.points }));
  turn.tell([player], says.reinforced({ army: army.name, points }), { working });
}

/** Rule 13. */
export function recruit(turn: Turn): void {
  const { troops, slot } = turn.orders;
  const isOwed = (player: PlayerId): boolean => capitalsOf(turn, player).length > 0 && !hasSentAll(turn, player);
  const queued = queuedBehind(turn, (player) => isOwed(player) && !troops?.has(player));
  const roster = { orders: troops, slot: slot.at("troops"), what: says.troops(), players: turn.world.order, isOwed };
  eachPlayer(turn, roster, (player, orders) => {
    for (const order of orders) {
      turn.carryOut(player, order, () => {
        if ("convert" in order) convert(turn, player, order);
        else if ("raise" in order) raise(turn, player, order);
        else reinforce(turn, player, order);
      });
    }
  });
  const { armies, round } = turn.state;
  round.unseen = armies.filter((army) => queued.includes(army.owner) && !round.banners.includes(army));
}
