import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import { things } from "../input/messages/values.ts";
import { Spelling } from "../input/spelling.ts";

/** Outside the files, a player also answers to the name of their realm. */
export const playersOf = ({ world }: Turn, ids: Iterable<PlayerId> = world.realms.keys()): Spelling =>
  new Spelling(things.player, ids, (id) => [world.realms.get(id)?.name ?? id]);
