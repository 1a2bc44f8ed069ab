import { type Blank, type Key, type Offer, type PlayerId, unlessPassed } from "../../../kit.ts";
import { type Sum, sumsOf } from "../firing.ts";
import type { About } from "../formulas/names.ts";
import { rulesOf, type Turn } from "../game.ts";
import { says } from "../messages/actions.ts";
import { type Aftermath, meansFor, objectionTo, takeAll } from "../phases/actions.ts";
import { Reckoning } from "../reckoning.ts";
import type { Action } from "../rules/model.ts";
import { turnAt } from "./moments.ts";

/** The greatest number that is offered. A greater one can still be written. */
const MOST_OFFERED = 1000;

/** What an action costs, whatever its dice show, if it is legal and can be paid for. */
function costOf(now: Reckoning, action: Action, about: About, grade: string | undefined): Sum[] | undefined {
  if (objectionTo(now, action, about, grade)) return undefined;
  const { count = 0, sides = 0 } = action.dice ?? {};
  const [least = [], most = []] = [count, count * sides].map((roll) => sumsOf(now, action.cost, { ...about, roll }));
  return [...least, ...most].every((cost) => cost.value <= meansFor(now.turn, cost)) ? most : undefined;
}

/** The first run of values that is legal, with all of the action's numbers set alike. */
function rangeOf(isLegal: (value: number) => boolean): { min: number; max: number } | undefined {
  let min = 0;
  while (min <= MOST_OFFERED && !isLegal(min)) min++;
  let max = min;
  while (max < MOST_OFFERED && isLegal(max + 1)) max++;
  return min <= MOST_OFFERED ? { min, max } : undefined;
}

function offerOf(now: Reckoning, action: Action, about: About, path: readonly Key[], grade?: string): Offer[] {
  const { id, name, numbers, target } = action;
  const costWith = (value: number): Sum[] | undefined =>
    costOf(now, action, { ...about, numbers: new Map(numbers.map((number) => [number, value])) }, grade);
  const range = numbers.length > 0 ? rangeOf((value) => costWith(value) !== undefined) : { min: 0, max: 0 };
  const costs = range && costWith(range.min)?.filter(({ value }) => value > 0);
  if (!range || !costs) return [];
  const at = target && about.here;
  const blanks = numbers.map((number): Blank => ({ kind: "number", path: [number], label: number, ...range }));
  const value = { do: id, ...(at && { at }), ...Object.fromEntries(numbers.map((number) => [number, range.min])) };
  const cost = costs.map(({ figure, value }) => says.cost({ figure: figure.name, cost: value }));
  return [
    {
      action: name,
      at,
      text: at ? says.actionAt({ name, hex: at }) : name,
      edit: { op: "append", path, value: at || numbers.length > 0 ? value : id },
      blanks,
      ...(cost.length > 0 && { cost, note: says.priced({ name, cost }) }),
    },
  ];
}

/** The actions that a player can add to the list at `path`, as the turn stands. */
export function offersOfActions(turn: Turn, player: PlayerId, path: readonly Key[], after?: Aftermath): Offer[] {
  const now = new Reckoning(turn);
  return [...rulesOf(turn).actions.values()]
    .filter(({ isAfterBattle }) => isAfterBattle === (after !== undefined))
    .flatMap((action) =>
      (action.target ? turn.map.ids : [after?.here]).flatMap((here) =>
        offerOf(now, action, { player, here, field: after?.field }, path, after?.grade),
      ),
    );
}

/** Secret actions are judged by the player's own alone, so that no offer tells them another's. */
export function actionOffers(turn: Turn, player: PlayerId): Offer[] {
  const then = turnAt(turn, "actions");
  if (!then || turn.orders.actions?.get(player) === "pass") return [];
  const { players } = turn.world;
  const isSecret = turn.tables["secret-orders"] && turn.keepsQueue;
  for (const actor of isSecret ? [player] : players.slice(0, players.indexOf(player) + 1)) {
    takeAll(then, actor, unlessPassed(turn.orders.actions?.get(actor) ?? "pass") ?? []);
  }
  return offersOfActions(then, player, ["actions", player]);
}
