import { EVERYONE, rollOff } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { sizeOf } from "../land.ts";
import { says } from "../messages/opening.ts";

/** Rule 4: those who hold land, then those who hold none, unless a club has these count as a roll of 1. */
export function rollInitiative(turn: Turn): void {
  const slot = turn.orders.slot.at("initiative");
  const [sides, what] = [turn.tables["initiative-die"], says.theInitiative()];
  const landed = turn.world.players.filter((player) => sizeOf(turn, player) > 0);
  const landless = turn.world.players.filter((player) => !landed.includes(player));
  turn.needsNoDice(slot, says.loneLandless());
  const isApart = turn.tables.landless === "last";
  const groups = isApart ? [landed, landless] : [turn.world.players];
  const counted = new Map(isApart ? [] : landless.map((player) => [player, 1]));
  const contests = groups.map((players) => rollOff(turn, { slot, players, sides, what, counted }));
  const [alone] = groups[0]?.length === 1 ? landed : [];
  // The only player with land may roll like everyone, though it settles nothing.
  if (alone !== undefined && slot.at(alone).isWritten) turn.roll(slot.at(alone), { count: 1, sides }, { what });
  turn.world.order = contests.flatMap(({ ranked }) => ranked);
  turn.state.round.isRanked = contests.every(({ outcome }) => outcome !== "unsettled");
  if (!turn.state.round.isRanked) return;
  turn.world.order.forEach((player, seat) => {
    const follows = landless.includes(player) ? says.landless : says.next;
    const text = seat === 0 ? says.first : follows;
    turn.tell(EVERYONE, text({ player }), { dice: contests.flatMap(({ rolls }) => rolls.get(player) ?? []) });
  });
}
