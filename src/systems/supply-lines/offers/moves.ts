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
import type { Army, Turn, Unit } from "../game.ts";
import { isExplored } from "../land.ts";
import { says } from "../messages/offers.ts";
import { STANCES } from "../messages/terms.ts";
import { costOf, entryObjection } from "../phases/marches.ts";
import { joined, regroupingObjection } from "../phases/regrouping.ts";
import { spendable } from "../purses.ts";
import { offer, pieceOf } from "./parts.ts";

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
      const [values, cost] = [{ army: army.name, hex: at }, says.fromReserve({ cost: costOf(turn, at) })];
      return isExplored(turn, at)
        ? move(army, says.step(values), { path: [at] }, { action: says.marching(), at, cost })
        : move(army, says.explore(values), { explore: at }, { action: says.exploring(), at, cost });
    });
}

function regroupings(turn: Turn, army: Army, other: Army): Offer[] {
  const isLegal = (units: Army["units"]): boolean => !compositionObjection(turn.tables, { ...army, units });
  const without = (unit: Unit): Army["units"] => new Map([...army.units].filter(([name]) => name !== unit.name));
  const among = listOf(army)
    .filter((unit) => isLegal(without(unit)) && isLegal(joined(other, [unit])))
    .map(({ name }) => name);
  const names = { army: army.name, other: other.name };
  const blanks: Blank[] = [{ kind: "piece", path: ["transfer", 0], label: says.unit(), among }];
  const mayTransfer = among.length > 0 && !regroupingObjection(turn, army, other, "transfer");
  const mayMerge = !regroupingObjection(turn, army, other, "merge") && isLegal(joined(other, listOf(army)));
  return [
    ...(mayTransfer
      ? [move(army, says.transfer(names), { transfer: among.slice(0, 1), to: other.id }, { blanks })]
      : []),
    ...(mayMerge ? [move(army, says.merge(names), { merge: other.id })] : []),
  ];
}

/** For the whole turn. It can only call a fight off, so it comes too late once one is written. */
function stances({ orders }: Turn, army: Army): Offer[] {
  if (orders.battles || namesakeOf(army.id, orders.stances?.keys() ?? [])) return [];
  const edit = { op: "set", path: ["stances", army.id], value: "share" } as const;
  return [offer(says.share({ army: army.name }), edit, { piece: pieceOf(army) })];
}

/** Nothing can follow from moves that wait in the queue, and nothing may come before a later player's. */
function areMovesClosed({ orders: { moves }, state, world: { order } }: Turn, player: PlayerId): boolean {
  const isFollowed = order.slice(order.indexOf(player) + 1).some((later) => moves?.has(later));
  return moves?.get(player) === "pass" || (!!moves?.has(player) && (isFollowed || state.round.queued.includes(player)));
}

export function movements(turn: Turn, player: PlayerId): Offer[] {
  if (areMovesClosed(turn, player)) return [];
  const given = unlessPassed(turn.orders.moves?.get(player)) ?? [];
  // An army that explores stays where it was until its die is rolled.
  const unrolled = given.flatMap((order) => ("explore" in order && !isExplored(turn, order.explore) ? order : []));
  const armies = armiesOf(turn, player).filter(
    ({ id }) => !unrolled.some(({ army }) => namesakeOf(army.text ?? "", [id])),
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
