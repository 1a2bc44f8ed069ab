import type { Game } from "../context.ts";
import { words } from "../messages/words.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import type { Ruling } from "./ruling-keys.ts";
import { applyRulings } from "./rulings.ts";

/** Opens a phase's chapter, and applies the rulings that come before it. */
export function enterPhase(turn: Turn, phase: Phase<Game>, rulings: readonly Ruling[]): void {
  const index = turn.system.phases.indexOf(phase);
  turn.phase = { index, isSecret: phase.isSecret };
  for (const gap of turn.gaps) {
    if (gap.phase === index) turn.doubts.cast(gap.player === undefined ? turn.world.players : [gap.player], index - 1);
  }
  const due = rulings.filter(({ before }) => before !== undefined && phase.keys.includes(before));
  const season = phase.season?.(turn.tables);
  if (phase.isSecret) {
    // In an open turn, a public ruling under a secret phase's title would show that the phase had been reached.
    turn.openChapter(words.rulings);
    applyRulings(turn, due);
    turn.openChapter(phase.title, season);
  } else {
    turn.openChapter(phase.title, season);
    applyRulings(turn, due);
  }
}

export function runPhase(turn: Turn, phase: Phase<Game>): void {
  if (!phase.offBy?.(turn.tables)) turn.carryOut([], undefined, () => phase.play(turn));
}

export function playPreludes(turn: Turn): void {
  for (const [phase, { prelude }] of turn.system.phases.entries()) {
    if (!prelude) continue;
    prelude.play(turn);
    for (const player of turn.world.players)
      turn.given.push(
        ...turn.orders.slot
          .at(prelude.key)
          .at(player)
          .entries()
          .map(() => ({ phase, player })),
      );
  }
}

export const preludeKeysOf = ({ phases }: Turn["system"]): string[] =>
  phases.flatMap(({ prelude }) => prelude?.key ?? []);
