import type { Army, PublishedBattle } from "./turn.ts";

/** The armies of a battle, side by side. */
export function sidesOf({ attackers, defenders, between }: PublishedBattle): Army[][] {
  const armies = [...attackers, ...defenders];
  return between?.map((side) => armies.filter(({ player }) => side.includes(player))) ?? [attackers, defenders];
}
