import { copyOf } from "../copy.ts";
import { currentState } from "../state.ts";
import { Turn } from "../turn.ts";
import type { World } from "../world.ts";
import { playOpen, playWritten } from "./open-turn.ts";
import type { Ruling } from "./ruling-keys.ts";

/** An open turn played for the GM alone, with every order that is written. */
class Rehearsal extends Turn {
  constructor(turn: Turn, opening: World<unknown>) {
    super({ ...turn, world: copyOf(opening) });
    this.gaps = turn.gaps;
  }

  override get keepsQueue(): boolean {
    return false;
  }
}

/** The state stops before the first phase that lacks something, though the site goes on with all that is written. */
function stateAtPause(rehearsal: Rehearsal, rulings: readonly Ruling[]): object {
  let state = {};
  playWritten(rehearsal, rulings, () => {
    state = currentState(rehearsal);
  });
  return state;
}

/**
 * Orders that wait for an earlier player's are left out of an open turn, so that no page, map or dispatch can show them.
 * The GM must still have them checked and see their effect: the problems and the state come from a rehearsal.
 */
export function playAndRehearse(turn: Turn, rulings: readonly Ruling[]): void {
  const opening = copyOf(turn.world);
  turn.opening = opening;
  turn.pausedState = () => stateAtPause(new Rehearsal(turn, opening), rulings);
  const reported = turn.problems.length;
  playOpen(turn, rulings);
  if (!turn.hasQueue || !turn.needs.some(({ kind }) => kind === "orders")) return;
  const rehearsal = new Rehearsal(turn, opening);
  playWritten(rehearsal, rulings);
  turn.problems.splice(reported, turn.problems.length, ...rehearsal.problems);
}
