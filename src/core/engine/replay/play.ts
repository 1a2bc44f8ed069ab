import { hasErrors } from "../../input/problem.ts";
import type { Game } from "../context.ts";
import { EVERYONE } from "../events.ts";
import { says } from "../messages/turns.ts";
import { words } from "../messages/words.ts";
import { comeAndGo } from "../players/players.ts";
import { changesSince, figuresIn } from "../standings.ts";
import { stateOf } from "../state.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import { endIfOver } from "./ending.ts";
import { compareWithState } from "./expect.ts";
import { enterPhase, playPreludes, runPhase } from "./phases.ts";
import { playAndRehearse } from "./rehearsal.ts";
import type { Ruling } from "./ruling-keys.ts";
import { applyLastRulings } from "./rulings.ts";
import { warnOfUnusedDice } from "./unused-dice.ts";

function playWhole(turn: Turn, rulings: readonly Ruling[]): void {
  const playPhases = (phases: readonly Phase<Game>[]): void => {
    for (const phase of phases) {
      enterPhase(turn, phase, rulings);
      runPhase(turn, phase);
    }
  };
  const { phases } = turn.system;
  const lastRulings = rulings.filter(({ before }) => before === undefined);
  playPreludes(turn);
  playPhases(phases.filter(({ isClosing }) => !isClosing));
  applyLastRulings(turn, lastRulings);
  endIfOver(turn);
  playPhases(phases.filter(({ isClosing }) => isClosing));
  warnOfUnusedDice(turn);
}

/** New tables can change a figure of the standings by themselves. */
function announceHouseRules(turn: Turn, previous: Turn): void {
  const { keys, glossary } = turn.system;
  const names = turn.orders["house-rules"]?.entries().flatMap(({ key }) => keys.tables.keys.find(`${key}`) ?? []) ?? [];
  if (names.length === 0) return;
  const changes = changesSince(turn, figuresIn(previous.over(turn.world), turn.world.players));
  turn.tell(EVERYONE, says.houseRules({ names: names.sort().map((key) => glossary.written(key)) }), {
    changes,
    departure: "house-rule",
  });
}

export function play(turn: Turn, previous: Turn, rulings: readonly Ruling[]): void {
  turn.openChapter(words.opening);
  announceHouseRules(turn, previous);
  comeAndGo(turn);
  if (hasErrors(turn.problems)) return;
  turn.system.beginTurn?.(turn);
  if (turn.isOpen) playAndRehearse(turn, rulings);
  else playWhole(turn, rulings);
  const { expect } = turn.orders;
  const isSound = turn.gaps.length === 0 && !hasErrors(turn.problems);
  if (expect && isSound) turn.problems.push(...compareWithState(expect, stateOf(turn)));
}
