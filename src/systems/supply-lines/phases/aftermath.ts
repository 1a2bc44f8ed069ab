import { decide, EVERYONE, type PlaceId, refuse, type Sketch, type Slot, totalOf } from "../../../kit.ts";
import { byArmy, remove, rivalsIn } from "../armies.ts";
import type { Army, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { isExplored } from "../land.ts";
import { dissolveIfBroken, tally, weaken } from "../losses.ts";
import { says } from "../messages/battles.ts";
import { says as landSays } from "../messages/land.ts";

/** Rule 20: the dead are taken first, and those who fled return. Each player learns only their own. */
export function countLosses(turn: Turn, engaged: readonly Army[], order: BattleOrder): void {
  const written = (key: "losses" | "fled"): Map<Army, Slot> => {
    const found = byArmy(turn, order.slot.at(key), order[key]);
    for (const [army, slot] of found) if (!engaged.includes(army)) refuse(slot, says.notThere({ id: army.id }));
    return found;
  };
  const [losses, fled] = [written("losses"), written("fled")];
  for (const army of engaged) {
    const dead = tally(army, losses.get(army)?.entries() ?? []);
    const runaways = tally(army, fled.get(army)?.entries() ?? []);
    weaken(army, dead);
    for (const { text: name, amount } of runaways) {
      const left = army.units.get(name)?.points ?? 0;
      if (amount > left) turn.warn(fled.get(army)?.at(name) ?? order.slot, says.tooManyFled({ name, left, amount }));
    }
    for (const [text, working] of [[says.lost, dead] as const, [says.fled, runaways] as const]) {
      if (working.length > 0) turn.tell([army.owner], text({ army: army.name, points: totalOf(working) }), { working });
    }
    if (dead.length > 0) dissolveIfBroken(turn, army);
    if (turn.state.round.veil?.fallen.includes(army.id)) remove(turn, army);
  }
}

function withdraw(turn: Turn, army: Army, to: PlaceId): void {
  const draws: Sketch = { paths: [{ kind: "retreat", hexes: [army.at, to], player: army.owner }] };
  turn.tell(EVERYONE, says.withdrew({ army: army.name, player: army.owner, hex: to }), { draws });
  army.at = to;
  army.march.cameFrom = undefined;
}

/** Rule 19: attackers who entered this turn go back one step, whoever is there now. */
export function fallBack(turn: Turn, attackers: readonly Army[]): void {
  for (const army of attackers) if (army.march.cameFrom) withdraw(turn, army, army.march.cameFrom);
}

/** Rule 20: what is left of a beaten defender. */
export function retreat(turn: Turn, beaten: readonly Army[], order: BattleOrder): void {
  const [first] = beaten;
  const slot = order.slot.at("retreat");
  if (!first) {
    if (order.retreat) turn.warn(slot, says.nobodyRetreats());
    return;
  }
  const { owner: player, at: hex } = first;
  const refuges = turn.map
    .neighbours(hex)
    .filter((at) => turn.hex(at).owner === player && rivalsIn(turn, at, player).length === 0);
  if (order.retreat && !refuges.includes(order.retreat)) {
    if (!isExplored(turn, order.retreat)) refuse(slot, landSays.unexplored({ hex: order.retreat }));
    turn.forbid(slot, (refuges.length > 0 ? says.badRefuge : says.noRefuge)({ player, refuges }));
  }
  const to = order.retreat ?? decide(turn, slot, refuges, says.theRetreat({ player, hex }));
  if (to) for (const army of beaten) withdraw(turn, army, to);
  else if (refuges.length === 0) {
    turn.tell(EVERYONE, says.trapped({ player }));
    for (const army of beaten) remove(turn, army);
  }
}
