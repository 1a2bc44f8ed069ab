import { eachPlayer, known, namesakeOf, type PlayerId, refuse, type Slot, type Value } from "../../../kit.ts";
import { Books } from "../books.ts";
import { apply } from "../effects.ts";
import { firingOf, meets, rollOf, type Sum, sumsOf } from "../firing.ts";
import type { About } from "../formulas/names.ts";
import { worded } from "../formulas/wording.ts";
import { rulesOf, type Turn } from "../game.ts";
import type { ActionOrder } from "../keys.ts";
import { says } from "../messages/actions.ts";
import { keepMoment } from "../offers/moments.ts";
import { heldIn } from "../purses.ts";
import type { Reckoning } from "../reckoning.ts";
import type { Action } from "../rules/model.ts";
import { withholds } from "./secrecy.ts";

/** The battle that an action follows. */
export interface Aftermath extends Pick<About, "field" | "here"> {
  readonly grade: string | undefined;
}

export const ordinaryActions = (turn: Turn): Action[] =>
  [...rulesOf(turn).actions.values()].filter(({ isAfterBattle }) => !isAfterBattle);

function placeObjection(
  now: Reckoning,
  { name, target, isTouching }: Action,
  { player, here: hex }: About,
): Value | undefined {
  if (hex === undefined) return undefined;
  const holders = now.holders(hex);
  if (target === "own" && !holders.includes(player)) return says.notOwn({ name, player, hex });
  if (target === "free" && holders.length > 0) return says.notFree({ name, holders, hex });
  if (target === "rival" && (holders.length === 0 || now.isFriendly(player, hex))) return says.notRival({ name, hex });
  return isTouching && now.friendlyAround(player, hex).length === 0
    ? says.notTouching({ name, player, hex })
    : undefined;
}

/** Why a player cannot take an action now, its cost aside. */
export function objectionTo(now: Reckoning, action: Action, about: About, grade?: string): Value | undefined {
  const { id, name, perTurn, results } = action;
  const { player } = about;
  const times = now.turn.state.round.taken.filter((taken) => taken.player === player && taken.action === id).length;
  if (times >= perTurn) return says.tooOften({ name, most: perTurn });
  if (results.length > 0 && !results.includes(grade ?? "")) return says.wrongResult({ name, results });
  const unmet =
    action.if && !meets(now, action, about) && says.unmet({ name, test: worded(now.rules, action.if.term, true) });
  return placeObjection(now, action, about) ?? (unmet || undefined);
}

/** How much of a figure can be spent before it would go below its `min`. */
export const meansFor = (turn: Turn, cost: Sum): number => heldIn(turn, cost) - cost.figure.min;

function checkCost(turn: Turn, slot: Slot, { name }: Action, cost: Sum): void {
  const { player, figure, value } = cost;
  const held = meansFor(turn, cost);
  turn.spend(
    slot,
    value,
    { player, name: figure.id, held },
    says.tooDear({ name, figure: figure.name, cost: value, player, held }),
  );
}

function checkOrder(action: Action, { slot, at, numbers }: ActionOrder, isAfterBattle: boolean): void {
  const { id, name, target } = action;
  if (action.isAfterBattle !== isAfterBattle)
    refuse(slot, (isAfterBattle ? says.notAfterBattle : says.onlyAfterBattle)({ name }));
  if (target && at === undefined) refuse(slot, says.needsPlace({ name, order: `{ do: ${id}, at: … }` }));
  if (!target && at !== undefined) refuse(slot.at("at"), says.needlessKey({ name, key: "at" }));
  const stray = [...numbers.keys()].find((key) => !namesakeOf(key, action.numbers));
  if (stray) refuse(slot.at(stray), says.needlessKey({ name, key: stray }));
}

function take(turn: Turn, player: PlayerId, order: ActionOrder, after?: Aftermath): void {
  const { slot, at } = order;
  const action = known(rulesOf(turn).actions, order.do);
  checkOrder(action, order, after !== undefined);
  const books = new Books(turn);
  const now = books.before;
  const numbers = new Map(Array.from(order.numbers, ([key, value]) => [namesakeOf(key, action.numbers) ?? key, value]));
  const about = { player, here: at ?? after?.here, field: after?.field, numbers };
  turn.forbid(slot, objectionTo(now, action, about, after?.grade));
  const what = says.actionOf({ name: action.name, player });
  const dice = action.dice && rollOf(turn, action.dice, slot.at("roll"), { what, player });
  const firing = firingOf(now, action, about, dice, action.cost);
  for (const cost of sumsOf(now, action.cost, firing)) checkCost(turn, slot, action, cost);
  turn.state.round.taken.push({ player, action: action.id });
  apply(turn, books, [firing]);
}

/** Each action sees those before it. */
export function takeAll(turn: Turn, player: PlayerId, orders: readonly ActionOrder[], after?: Aftermath): void {
  for (const order of orders) turn.carryOut(player, order, () => take(turn, player, order, after));
}

/** Players act in campaign order. */
export function act(turn: Turn): void {
  keepMoment(turn, "actions");
  const { actions: orders, slot } = turn.orders;
  const isOwed = (): boolean => ordinaryActions(turn).length > 0;
  const roster = { orders, slot: slot.at("actions"), what: says.actions(), players: turn.world.players, isOwed };
  const describe = ({ do: id, at: hex }: ActionOrder): Value => {
    const { name } = known(rulesOf(turn).actions, id);
    return hex === undefined ? name : says.actionAt({ name, hex });
  };
  const isHeld = turn.tables["secret-orders"] && withholds(turn, roster, describe);
  eachPlayer(turn, roster, (player, given) => takeAll(turn, player, isHeld ? [] : given));
}
