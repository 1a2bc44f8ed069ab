import { hasErrors } from "../input/problem.ts";
import type { Phrase } from "../language/phrase.ts";
import { warnOfUnusedDice } from "./dice.ts";
import { EVERYONE, NEWS } from "./events.ts";
import { compareWithState } from "./expect.ts";
import { says } from "./messages/turns.ts";
import { words } from "./messages/words.ts";
import { changesSince, figuresIn } from "./orders.ts";
import { comeAndGo } from "./players.ts";
import { applyRulings, ownUpToSecretRulings, type Ruling } from "./rulings.ts";
import { leadersOf } from "./standings.ts";
import { currentState, stateOf } from "./state.ts";
import type { Game, Phase } from "./system.ts";
import type { Turn } from "./turn.ts";
import type { Ending } from "./world.ts";

const isWritten = (turn: Turn, { keys }: Phase<Game>): boolean => keys.some((key) => key in turn.orders);

function enter(turn: Turn, phase: Phase<Game>, rulings: readonly Ruling[]): void {
  turn.phase = { index: turn.system.phases.indexOf(phase), isSecret: phase.isSecret };
  for (const { phase: index, player } of turn.gaps) {
    if (index === turn.phase.index) turn.doubts.cast(player === undefined ? turn.world.players : [player], index - 1);
  }
  const openChapter = (): unknown => turn.openChapter(phase.title, phase.season?.(turn.tables));
  // In an open turn, a public ruling under a secret phase's title would show that the phase had been reached.
  if (phase.isSecret) turn.openChapter(words.rulings);
  else openChapter();
  applyRulings(
    turn,
    rulings.filter(({ before }) => before !== undefined && phase.keys.includes(before)),
  );
  if (phase.isSecret) openChapter();
}

function run(turn: Turn, phase: Phase<Game>): void {
  if (!phase.offBy?.(turn.tables)) turn.carryOut([], undefined, () => phase.play(turn));
}

function applyLastRulings(turn: Turn, rulings: readonly Ruling[]): void {
  turn.openChapter(words.rulings);
  applyRulings(turn, rulings);
  ownUpToSecretRulings(turn);
}

function endingOf(turn: Turn): Ending | undefined {
  const { end } = turn.orders;
  if (end) return { winners: turn.inCampaignOrder(end.winners ?? []), why: says.endedByDecision({ why: end.why }) };
  const { turns } = turn.tables;
  const isLast = turns !== "none" && turn.number >= turns;
  return (
    turn.system.victory?.(turn) ?? (isLast ? { winners: leadersOf(turn), why: says.lastTurn({ turns }) } : undefined)
  );
}

function playWhole(turn: Turn, rulings: readonly Ruling[]): void {
  const playPhases = (areClosing: boolean): void => {
    for (const phase of turn.system.phases.filter(({ isClosing = false }) => isClosing === areClosing)) {
      enter(turn, phase, rulings);
      run(turn, phase);
    }
  };
  playPhases(false);
  applyLastRulings(
    turn,
    rulings.filter(({ before }) => before === undefined),
  );
  const ending = endingOf(turn);
  turn.world.ending = ending;
  if (ending) {
    const player = ending.winners;
    const text = player.length > 0 ? says.wonHeadline({ player }) : says.endedHeadline();
    turn.openChapter(words.theEnd);
    turn.tell(EVERYONE, endingText(ending), { headline: { weight: NEWS.historic + 1, text } });
  }
  playPhases(true);
}

export const endingText = ({ winners, why }: Ending): Phrase =>
  winners.length > 0 ? says.won({ player: winners, why }) : says.ended({ why });

/** Plays the phases that are still to come on a copy of the world, only to learn what they will ask for. */
function lookAhead(turn: Turn, phases: readonly Phase<Game>[]): void {
  const { world, chapters, problems } = turn;
  const [told, reported] = [chapters.length, problems.length];
  turn.world = structuredClone(world);
  for (const phase of phases) {
    enter(turn, phase, []);
    run(turn, phase);
  }
  turn.world = world;
  chapters.length = told;
  problems.length = reported;
}

/** The state stops before the first phase that lacks something, but the site goes on with all that is written. */
function playOpen(turn: Turn, rulings: readonly Ruling[]): void {
  const phases = turn.system.phases.filter(({ isClosing }) => !isClosing);
  // The first phase only sets the playing order, so it is tried even if nothing is written.
  const written =
    Math.max(
      phases.findLastIndex((phase) => isWritten(turn, phase)),
      0,
    ) + 1;
  const isHeldUp = (): boolean => turn.needs.some(({ kind }) => kind !== "orders");
  let stopped: object | undefined;
  for (const phase of phases.slice(0, written)) {
    enter(turn, phase, rulings);
    const before = stopped ?? currentState(turn);
    run(turn, phase);
    if (isHeldUp()) stopped = before;
  }
  const ahead = phases.slice(written);
  if (ahead[0]) enter(turn, ahead[0], rulings);
  const state = stopped ?? currentState(turn);
  const later = ahead.slice(1).flatMap(({ keys }) => keys);
  applyLastRulings(
    turn,
    rulings.filter(({ before }) => before === undefined || later.includes(before)),
  );
  warnOfUnusedDice(turn);
  const reached = turn.phase.index;
  lookAhead(turn, ahead);
  // The public's horizon must not move with what is awaited in secret.
  const open = turn.needs.filter(({ audience }) => audience === EVERYONE);
  const next = open.find(({ kind, phase }) => kind !== "orders" || phase >= written);
  turn.pause = { state, horizon: Math.max(next?.phase ?? reached, written - 1) };
}

/** New tables can change a figure of the standings by themselves. */
function announceHouseRules(turn: Turn, previous: Turn): void {
  const names = turn.orders["house-rules"]?.entries().map(({ key }) => `${key}`.toLowerCase()) ?? [];
  if (names.length === 0) return;
  const changes = changesSince(turn, figuresIn(previous.over(turn.world), turn.world.players));
  turn.tell(EVERYONE, says.houseRules({ names: names.sort() }), { changes, departure: "house-rule" });
}

export function play(turn: Turn, previous: Turn, rulings: readonly Ruling[]): void {
  turn.openChapter(words.opening);
  announceHouseRules(turn, previous);
  comeAndGo(turn);
  if (hasErrors(turn.problems)) return;
  turn.system.beginTurn?.(turn);
  if (turn.isOpen) playOpen(turn, rulings);
  else {
    playWhole(turn, rulings);
    warnOfUnusedDice(turn);
  }
  const { expect } = turn.orders;
  if (expect && turn.gaps.length === 0 && !hasErrors(turn.problems))
    turn.problems.push(...compareWithState(expect, stateOf(turn)));
}
