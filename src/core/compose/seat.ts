import { seenBy } from "../engine/replay/again.ts";
import { rosterKeyOf } from "../engine/situation/played-orders.ts";
import { type Situation, turnIn } from "../engine/situation/situation.ts";
import { writtenAt } from "../engine/situation/written.ts";
import type { System } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import { tagOf } from "../slip/letters.ts";
import { TurnPosition } from "./position.ts";

/** One player's place at a turn, before they have composed anything. Phases go by their index. */
export interface Seat {
  readonly player: PlayerId;
  readonly base: TurnPosition;
  /** Where their orders are in, and wait unseen. `base` is without them. */
  readonly waitingIn: readonly number[];
  /** Closed to them, though `base` has offers in it. */
  readonly closed: readonly number[];
}

const positionAt = (turn: Turn, player: PlayerId): TurnPosition => new TurnPosition(seenBy(turn, player), player);

/** On the GM's own turn, where orders that wait are played for their author, who goes on from them. */
export const seatAt = (turn: Turn, player: PlayerId): Seat => ({
  player,
  base: positionAt(turn, player),
  waitingIn: [],
  closed: [],
});

export function seatIn(situation: Situation, system: System, player: PlayerId): Seat {
  const waitingIn = situation.waiting.filter((go) => go.player === player).map(({ phase }) => phase);
  const base = positionAt(turnIn(situation, system, player), player);
  const asSent = waitingIn.length > 0 ? positionAt(turnIn(situation, system), player) : base;
  const isClosed = (phase: System["phases"][number], index: number): boolean => {
    if (waitingIn.includes(index)) return false;
    const isShown =
      phase.isSimultaneous?.(base.turn.tables) && base.turn.orders.slot.at(rosterKeyOf(phase)).at(player).isWritten;
    return isShown || (index < Math.max(...waitingIn) && asSent.offers(index).length === 0);
  };
  const closed = system.phases.flatMap((phase, index) => (isClosed(phase, index) ? index : []));
  return { player, base, waitingIn, closed };
}

/** The index of the phase that has this first key. */
export const indexOf = ({ base }: Seat, phase: string): number =>
  base.turn.system.phases.findIndex(({ keys }) => keys[0] === phase);

/** How many of the player's orders a phase has played. */
export const givenIn = (seat: Seat, phase: string): number =>
  seat.base.turn.given.filter((go) => go.player === seat.player && go.phase === indexOf(seat, phase)).length;

/** Changes whenever a phase comes to hold something else of the player's, be it a pass or one more step of a march. */
export function playedIn(seat: Seat, phase: string): string {
  const { system, orders } = seat.base.turn;
  const slots = system.phases[indexOf(seat, phase)]?.keys.map((key) => orders.slot.at(key)) ?? [];
  const own = slots.map((slot) => writtenAt(slot.node?.kind === "mapping" ? slot.at(seat.player) : slot));
  return tagOf([givenIn(seat, phase), own]);
}
