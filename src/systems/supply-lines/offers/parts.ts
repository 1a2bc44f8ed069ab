import type { Blank, Offer, PlayerId, Value } from "../../../kit.ts";
import { armiesInSight } from "../armies.ts";
import type { Army, Turn } from "../game.ts";
import { payUpkeep } from "../phases/supply.ts";
import { treasuryOf } from "../purses.ts";

/** A copy of the turn with what upkeep will leave, and without the armies that the player has yet to hear of. */
export function foreseenBy(turn: Turn, player: PlayerId): Turn {
  const copy = turn.over(structuredClone(turn.world));
  if (!copy.state.round.isUpkeepPaid) payUpkeep(copy);
  const inSight = armiesInSight(copy);
  copy.state.armies = copy.state.armies.filter((army) => army.owner === player || inSight.includes(army));
  return copy;
}

export const bankOf = (turn: Turn, player: PlayerId): number => treasuryOf(turn, player).supply.held;

export const offer = (text: Value, edit: Offer["edit"], rest: Partial<Offer> = {}): Offer => ({
  action: text,
  text,
  edit,
  blanks: [],
  ...rest,
});

export const pieceOf = ({ id, name, at }: Army): Offer["piece"] => ({ id, name, at });

export const amount = (path: Blank["path"], label: Value, max: number, min = 1): Blank => ({
  kind: "number",
  path,
  label,
  min,
  max,
});
