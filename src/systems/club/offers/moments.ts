import { copyOf } from "../../../kit.ts";
import type { Turn } from "../game.ts";

/** An order is judged where it is written, and an open turn has played on since. So it keeps the world of such moments. */
const kept = new WeakMap<object, Map<string, Turn["world"]>>();

export function keepMoment(turn: Turn, name: string): void {
  // The GM's rehearsal comes second, and may show what the players do not know.
  const moments = kept.get(turn.orders) ?? new Map();
  if (turn.isOpen && !moments.has(name)) kept.set(turn.orders, moments.set(name, copyOf(turn.world)));
}

/** The turn as it was at a moment, on a world of its own. */
export function turnAt(turn: Turn, name: string): Turn | undefined {
  const world = kept.get(turn.orders)?.get(name);
  return world && turn.over(copyOf(world));
}
