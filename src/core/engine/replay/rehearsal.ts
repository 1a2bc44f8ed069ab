import { copyOf } from "../copy.ts";
import { Turn } from "../turn.ts";
import { playOpen } from "./open-turn.ts";
import type { Ruling } from "./ruling-keys.ts";

/** An open turn played for the GM alone, with every order that is written. */
class Rehearsal extends Turn {
  override get keepsQueue(): boolean {
    return false;
  }
}

/**
 * Orders that wait for an earlier player's are left out of an open turn, so that no page, map or dispatch can show them.
 * The GM must still have them checked and see their effect: the problems and the state come from a rehearsal.
 */
export function playAndRehearse(turn: Turn, rulings: readonly Ruling[]): void {
  const opening = copyOf(turn.world);
  turn.opening = opening;
  const reported = turn.problems.length;
  playOpen(turn, rulings);
  if (!turn.needs.some(({ kind }) => kind === "orders")) return;
  const rehearsal = new Rehearsal({ ...turn, world: copyOf(opening) });
  rehearsal.gaps = turn.gaps;
  playOpen(rehearsal, rulings);
  turn.problems.splice(reported, turn.problems.length, ...rehearsal.problems);
  if (turn.pause && rehearsal.pause) turn.pause = { ...turn.pause, state: rehearsal.pause.state };
}
