import type { Game } from "../context.ts";
import { copyOf } from "../copy.ts";
import { isPublic } from "../events.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import { enterPhase, playPreludes, runPhase } from "./phases.ts";
import type { Ruling } from "./ruling-keys.ts";
import { applyLastRulings } from "./rulings.ts";
import { warnOfUnusedDice } from "./unused-dice.ts";

type Phases = readonly Phase<Game>[];

/** Up to the last that is written, and those after it. The first only sets the playing order, so it is always begun. */
function phasesOf({ system, orders }: Turn): { begun: Phases; ahead: Phases } {
  const phases = system.phases.filter(({ isClosing }) => !isClosing);
  const count =
    Math.max(
      phases.findLastIndex(({ keys }) => keys.some((key) => key in orders)),
      0,
    ) + 1;
  return { begun: phases.slice(0, count), ahead: phases.slice(count) };
}

/** Plays all that is written. `glance` is called as each phase opens, until one lacks a die, a choice or a result. */
export function playWritten(turn: Turn, rulings: readonly Ruling[], glance?: () => void): void {
  const { begun, ahead } = phasesOf(turn);
  let isWhole = true;
  playPreludes(turn);
  for (const phase of begun) {
    enterPhase(turn, phase, rulings);
    if (isWhole) glance?.();
    runPhase(turn, phase);
    isWhole &&= turn.needs.every(({ kind }) => kind === "orders");
  }
  if (ahead[0]) enterPhase(turn, ahead[0], rulings);
  if (isWhole) glance?.();

  const laterKeys = ahead.slice(1).flatMap(({ keys }) => keys);
  const lastRulings = rulings.filter(({ before }) => before === undefined || laterKeys.includes(before));
  applyLastRulings(turn, lastRulings);
  warnOfUnusedDice(turn);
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

/** Plays an open turn as far as it is written, and finds what it awaits. */
export function playOpen(turn: Turn, rulings: readonly Ruling[]): void {
  const { begun, ahead } = phasesOf(turn);
  playWritten(turn, rulings);
  const reached = turn.phase.index;
  lookAhead(turn, ahead);
  // The public's horizon must not move with what is awaited in secret.
  const publicNeeds = turn.needs.filter(isPublic);
  const next = publicNeeds.find(({ kind, phase }) => kind !== "orders" || phase >= begun.length);
  turn.pause = { horizon: Math.max(next?.phase ?? reached, begun.length - 1) };
}
