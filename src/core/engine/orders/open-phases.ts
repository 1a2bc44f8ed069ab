import type { Game } from "../context.ts";
import type { Phase } from "../system.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import type { Need } from "./needs.ts";

export const owedIn = ({ needs, system }: Turn, player: PlayerId, phase: Phase<Game>): Need[] =>
  needs.filter((need) => system.phases[need.phase] === phase && need.players.includes(player));

/** A phase is open to a player while it awaits them, and until a later one is written. */
export function isOpenTo(turn: Turn, player: PlayerId, phase: Phase<Game>): boolean {
  const { phases } = turn.system;
  const isOvertaken = phases
    .slice(phases.indexOf(phase) + 1)
    .some(({ keys }) => keys.some((key) => key in turn.orders));
  const isAwaited = owedIn(turn, player, phase).some(({ kind }) => kind === "orders" || kind === "decision");
  return !phase.offBy?.(turn.tables) && (isAwaited || !isOvertaken || (phase.staysOpen?.(turn, player) ?? false));
}
