import type { Change } from "../chronicle/turn.ts";
import { error } from "../input/problem.ts";
import type { Slot } from "../input/slot.ts";
import type { Value } from "../language/phrase.ts";
import { type Audience, EVERYONE } from "./events.ts";
import type { ByPlayer } from "./keys.ts";
import { says } from "./messages/orders.ts";
import type { Lack } from "./needs.ts";
import type { Game } from "./system.ts";
import type { Turn } from "./turn.ts";
import { known, type PlayerId } from "./world.ts";

/** A phase's orders by player, as its key gives them. */
interface PhaseOrders<T> {
  readonly orders: ByPlayer<T> | undefined;
  readonly slot: Slot;
  /** To follow "orders for": "the conquest". */
  readonly what: Value;
  /** Who takes part, in the order in which they act. */
  readonly players: readonly PlayerId[];
  /** Whether anything is expected of a player who has sent nothing. */
  readonly isOwed?: (player: PlayerId) => boolean;
}

type Choice = Omit<Extract<Lack, { kind: "orders" }>, "kind" | "affects"> & {
  /** Who may know that it is awaited, if not those who know the phase's orders. */
  readonly audience?: Audience;
};

/**
 * A player has a choice, and has neither made nor passed it. An open turn awaits it, and no die that is asked for
 * after this call is rolled meanwhile. In a finished turn, and for an absent player, silence is a pass.
 */
export function awaitChoice<G extends Game>(turn: Turn<G>, player: PlayerId, { audience, ...choice }: Choice): void {
  if (!turn.isOpen || turn.isAbsent(player)) return;
  turn.lacks({ kind: "orders", ...choice }, [player], audience ?? (turn.phase.isSecret ? [player] : EVERYONE));
}

/** As `awaitChoice`, for orders that go under the player's own name. */
export function awaitOrders<G extends Game>(turn: Turn<G>, player: PlayerId, slot: Slot, what: Value): void {
  awaitChoice(turn, player, { slot: slot.at(player), what });
}

/** Gives each player's orders to `act`. In an open turn, those unsent are awaited. */
export function eachPlayer<G extends Game, T>(
  turn: Turn<G>,
  { orders, slot, what, players, isOwed }: PhaseOrders<T>,
  act: (player: PlayerId, orders: T) => void,
): void {
  for (const [player, given] of orders ?? []) {
    if (given !== "pass" && !players.includes(player))
      turn.problems.push(error(slot.at(player), says.noPart({ player })));
  }
  for (const player of players) {
    const given = orders?.get(player);
    if (given !== undefined && given !== "pass") act(player, given);
    else if (given === undefined && turn.isOpen && (isOwed?.(player) ?? true)) awaitOrders(turn, player, slot, what);
  }
}

type Figures = ReadonlyMap<PlayerId, Record<string, number>>;

export function figuresIn<G extends Game>(turn: Turn<G>, players: readonly PlayerId[]): Figures {
  const figuresOf = (player: PlayerId): Record<string, number> =>
    turn.world.players.includes(player) ? turn.system.view.figuresOf(turn, player) : {};
  return new Map(players.map((player) => [player, figuresOf(player)]));
}

export function changesSince<G extends Game>(turn: Turn<G>, before: Figures): Change[] {
  return [...figuresIn(turn, [...before.keys()])].flatMap(([player, now]) => {
    const was = known(before, player);
    return Object.keys({ ...was, ...now })
      .map((figure) => ({ player, figure, by: (now[figure] ?? 0) - (was[figure] ?? 0) }))
      .filter(({ by }) => by !== 0);
  });
}

/** Makes a change to the world, and gives what it did to these players' figures. */
export function measure<G extends Game>(
  turn: Turn<G>,
  players: readonly (PlayerId | undefined)[],
  change: () => void,
): Change[] {
  const named = players.filter((player) => player !== undefined);
  const before = figuresIn(turn, named);
  change();
  return changesSince(turn, before);
}
