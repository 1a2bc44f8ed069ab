import type { Game } from "./context.ts";
import { copyOf } from "./copy.ts";
import type { Turn } from "./turn.ts";

/** The GM's full view of the world as it is now. */
export function currentState<G extends Game>(turn: Turn<G>): object {
  const { world } = turn;
  const own = turn.system.stateFields(turn);
  const players = world.players.map((id) => [id, { hexes: turn.hexesOf(id).length, ...own.player?.(id) }]);
  const hexes = Array.from(world.land.values(), (hex) => [
    hex.at,
    { terrain: hex.terrain, owner: hex.owner ?? null, buildings: hex.buildings.toSorted(), ...own.hex?.(hex) },
  ]);
  // Copied, so that it stays as it is while an open turn plays on.
  return copyOf({
    turn: turn.number,
    winners: world.ending?.winners ?? [],
    order: world.order,
    players: Object.fromEntries(players),
    hexes: Object.fromEntries(hexes),
    battles: turn.battles.flatMap(({ winners, state }) => (state ? [{ winners, ...state }] : [])),
    ...own.others,
  });
}

/** What `chronicle state` prints: the end of the turn, or where replay stopped in an open one. */
export const stateOf = (turn: Turn): object => turn.pausedState?.() ?? currentState(turn);
