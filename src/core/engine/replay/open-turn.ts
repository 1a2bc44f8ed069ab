import type { Game } from "../context.ts";
import { copyOf } from "../copy.ts";
import { isPublic } from "../events.ts";
import { currentState } from "../state.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import { enterPhase, playPreludes, runPhase } from "./phases.ts";
import type { Ruling } from "./ruling-keys.ts";
import { applyLastRulings } from "./rulings.ts";
import { warnOfUnusedDice } from "./unused-dice.ts";

type Phases = readonly Phase<Game>[];

/** Up to the last that is written. The first only sets the playing order, so it is tried even if nothing is. */
function phasesBegun({ orders }: Turn, phases: Phases): Phases {
  const last = phases.findLastIndex(({ keys }) => keys.some((key) => key in orders));
  return phases.slice(0, Math.max(last, 0) + 1);
}

/** Gives the state as it was before the first phase that lacks a die, a choice or a result, if one does. */
function playBegun(turn: Turn, phases: Phases, rulings: readonly Ruling[]): object | undefined {
  let stopped: object | undefined;
  for (const phase of phases) {
    enterPhase(turn, phase, rulings);
    const before = stopped ?? currentState(turn);
    runPhase(turn, phase);
    if (turn.needs.some(({ kind }) => kind !== "orders")) stopped = before;
  }
  return stopped;
}

/** Plays the phases that are still to come on a copy of the world, only to learn what they will ask for. */
function lookAhead(turn: Turn, phases: Phases): void {
  const { world, chapters, problems } = turn;
  const [told, reported] = [chapters.length, problems.length];
  turn.world = copyOf(world);
  for (const phase of phases) {
    enterPhase(turn, phase, []);
    runPhase(turn, phase);
  }
  turn.world = world;
  chapters.length = told;
  problems.length = reported;
}

/** The state stops before the first phase that lacks something, but the site goes on with all that is written. */
export function playOpen(turn: Turn, rulings: readonly Ruling[]): void {
  const phases = turn.system.phases.filter(({ isClosing }) => !isClosing);
  const begun = phasesBegun(turn, phases);
  const ahead = phases.slice(begun.length);

  playPreludes(turn);
  const stopped = playBegun(turn, begun, rulings);
  if (ahead[0]) enterPhase(turn, ahead[0], rulings);
  const state = stopped ?? currentState(turn);

  const laterKeys = ahead.slice(1).flatMap(({ keys }) => keys);
  const lastRulings = rulings.filter(({ before }) => before === undefined || laterKeys.includes(before));
  applyLastRulings(turn, lastRulings);
  warnOfUnusedDice(turn);

  const reached = turn.phase.index;
  lookAhead(turn, ahead);
  // The public's horizon must not move with what is awaited in secret.
  const publicNeeds = turn.needs.filter(isPublic);
  const next = publicNeeds.find(({ kind, phase }) => kind !== "orders" || phase >= begun.length);
  turn.pause = { state, horizon: Math.max(next?.phase ?? reached, begun.length - 1) };
}
