import { warning } from "../../input/problem.ts";
import type { Slot } from "../../input/slot.ts";
import { fold } from "../../language/fold.ts";
import { says } from "../messages/dice.ts";
import type { Turn } from "../turn.ts";

/** Whether a fault or a pause may be all that left these dice unused. */
function mayYetCount(turn: Turn, { path }: Slot): boolean {
  const phase = turn.system.phases.findIndex(({ keys }) => keys.some((key) => fold(key) === fold(`${path[0]}`)));
  // A doubt about one purse spares the other dice of its phase, unless they share an order with it.
  return turn.doubts.beganBy(phase) || turn.doubts.beganBy(path.length > 2 ? phase : phase - 1, true);
}

/** Whether dice are written under an absent player, or under a hex of theirs. */
function areAbsentees(turn: Turn, { path, reading }: Slot): boolean {
  const key = `${path[1]}`;
  const player = reading.names.player?.find(key) ?? turn.world.land.get(reading.names.hex?.find(key) ?? "")?.owner;
  return player !== undefined && turn.isAbsent(player);
}

/** Warns of every die that no rule asked for, with the nearest reason that a rule left above it. */
export function warnOfUnusedDice(turn: Turn): void {
  for (const slot of new Set(turn.orders.slot.reading.dice)) {
    if (turn.asked.has(slot) || mayYetCount(turn, slot) || areAbsentees(turn, slot)) continue;
    let above: Slot | undefined = slot;
    while (above && !turn.needless.has(above)) above = above.parent;
    const because = (above && turn.needless.get(above)) ?? says.noRollHere();
    turn.problems.push(warning(slot, says.unused({ because })));
  }
}
