import {
  type Blank,
  type Need,
  namesakeOf,
  type Offer,
  type PlayerId,
  unlessPassed,
  type Written,
} from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import { compositionObjection, listOf } from "../composition.ts";
import { type Army, isVeiled, type Turn, type Unit } from "../game.ts";
import { isExplored } from "../land.ts";
import { says } from "../messages/offers.ts";
import { STANCES } from "../messages/terms.ts";
import { costOf, entryObjection } from "../phases/marches.ts";
import { joined, regroupingObjection } from "../phases/regrouping.ts";
import { spendable } from "../purses.ts";
import { foreseenBy, offer, pieceOf } from "./parts.ts";

const STANCE: Blank = { kind: "word", path: [], label: says.stance(), among: Object.keys(STANCES), names: STANCES };

function move(army: Army, text: Offer["text"], keys: Record<string, Written>, rest: Partial<Offer> = {}): Offer {
  const edit = { op: "append", path: ["moves", army.owner], value: { army: army.id, ...keys } } as const;
  const blanks = [...(rest.blanks ?? []), { ...STANCE, path: ["stance"], isOptional: true }];
  return offer(text, edit, { ...rest, piece: pieceOf(army), blanks });
}

function steps(turn: Turn, army: Army): Offer[] {
  return turn.map
    .neighbours(army.at)
    .filter((at) => !entryObjection(turn, army, at) && costOf(turn, at) <= spendable(army))
    .map((at) => {
      const cost = costOf(turn, at);
      const [keys, text, action, note] = isExplored(turn, at)
        ? [{ path: [at] }, says.step, says.marching(), says.toMarch]
        : [{ explore: at }, says.explore, says.exploring(), says.toExplore];
      const rest = { action, at, cost: says.fromReserve({ cost }), note: note({ army: army.name, cost }) };
      return move(army, text({ army: army.name, hex: at }), keys, rest);
    });
}

/** Enough for every group of a dozen units up to four strong. */
const MOST_GROUPS = 1000;

/** The smallest groups that can go where none of their units can alone. Any other legal transfer is a chain of them. */
function groupsAmong(units: readonly Unit[], mayGo: (group: readonly Unit[]) => boolean): Unit[][] {
  const found: Unit[][] = [];
  const stuck = units.map((unit) => [unit]);
  for (const group of stuck) {
    for (const next of stuck.length < MOST_GROUPS ? units.slice(units.indexOf(group.at(-1) as Unit) + 1) : []) {
      const grown = [...group, next];
      if (!found.some((smaller) => smaller.every((unit) => grown.includes(unit))))
        (mayGo(grown) ? found : stuck).push(grown);
    }
  }
  return found;
}

function regroupings(turn: Turn, army: Army, other: Army): Offer[] {
  const isLegal = (units: Army["units"]): boolean => !compositionObjection(turn.tables, { ...army, units });
  const mayGo = (group: readonly Unit[]): boolean =>
    isLegal(new Map([...army.units].filter(([, unit]) => !group.includes(unit)))) && isLegal(joined(other, group));
  const units = regroupingObjection(turn, army, other, "transfer") ? [] : listOf(army);
  const among = units.filter((unit) => mayGo([unit])).map(({ name }) => name);
  const groups = groupsAmong(
    units.filter(({ name }) => !among.includes(name)),
    mayGo,
  ).map((group) => group.map(({ name }) => name));
  const names = { army: army.name, other: other.name };
  const blanks: Blank[] = [{ kind: "piece", path: ["transfer", 0], label: says.unit(), among }];
  const mayMerge =
    !regroupingObjection(turn, army, other, "merge") &&
    (isVeiled(turn, army.owner) || isLegal(joined(other, listOf(army))));
  return [
    ...(among.length > 0
      ? [move(army, says.transfer(names), { transfer: among.slice(0, 1), to: other.id }, { blanks })]
      : []),
    ...groups.map((transfer) =>
      move(army, says.transferGroup({ ...names, units: transfer }), { transfer, to: other.id }),
    ),
    ...(mayMerge ? [move(army, says.merge(names), { merge: other.id })] : []),
  ];
}

/** For the whole turn. It can only call a fight off, so it comes too late once one is written. */
function stances({ orders }: Turn, army: Army): Offer[] {
  if (orders.battles || namesakeOf(army.id, orders.stances?.keys() ?? [])) return [];
  const edit = { op: "set", path: ["stances", army.id], value: "share" } as const;
  return [offer(says.share({ army: army.name }), edit, { piece: pieceOf(army) })];
}

/** Nothing may come before a later player's moves, once those have been played. */
function areMovesClosed({ orders: { moves }, state, world: { order } }: Turn, player: PlayerId): boolean {
  const isFollowed = order
    .slice(order.indexOf(player) + 1)
    .some((later) => moves?.has(later) && !state.round.queued.includes(later));
  return moves?.get(player) === "pass" || (!!moves?.has(player) && isFollowed);
}

/** Its battle may be written before a late defender's moves, which come first and find it still held there. */
function wasAttacked({ battles, state }: Turn, player: PlayerId, army: string): boolean {
  const post = state.round.rollCall?.find(({ id }) => id === army)?.at;
  return battles.some(({ at, defenders }) => at === post && defenders.includes(player));
}

export function movements(now: Turn, player: PlayerId): Offer[] {
  if (areMovesClosed(now, player)) return [];
  const turn = foreseenBy(now, player);
  const given = unlessPassed(turn.orders.moves?.get(player)) ?? [];
  // An army that explores stays where it was until its die is rolled.
  const unrolled = given.flatMap((order) => ("explore" in order && !isExplored(turn, order.explore) ? order : []));
  const armies = armiesOf(turn, player).filter(
    ({ id }) => !unrolled.some(({ army }) => namesakeOf(army.text ?? "", [id])) && !wasAttacked(now, player, id),
  );
  return armies.flatMap((army) => [
    ...steps(turn, army).filter(({ at }) => !unrolled.some(({ explore }) => explore === at)),
    ...armies.flatMap((other) => (other === army ? [] : regroupings(turn, army, other))),
    ...stances(turn, army),
  ]);
}

/** Both sides await a retreat, but it is the defender's choice. */
export function retreats(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const battles = (turn.orders.battles ?? []).filter(({ attacker, defender }) => [attacker, defender].includes(player));
  return owed.flatMap((need) => {
    if (need.kind !== "decision" || !battles.some(({ slot }) => slot === need.slot.parent)) return [];
    const [path, action] = [need.slot.path, says.retreating()];
    return need.candidates.map((at) =>
      offer(says.retreat({ hex: at }), { op: "set", path, value: at }, { action, at }),
    );
  });
}
