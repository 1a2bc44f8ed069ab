import type { Blank, Need, Offer, PlayerId, Slot, Value, Written } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { says } from "../messages/offers.ts";

export const candidatesOf = (need: Need): readonly string[] => (need.kind === "decision" ? need.candidates : []);

/** An offer to write a value at a slot. */
export function setting({ path }: Slot, value: Written, action: Value, more?: Partial<Offer>): Offer {
  return { action, text: action, edit: { op: "set", path, value }, blanks: [], ...more };
}

/** An offer to add an item to the list at a slot. */
export function adding({ path }: Slot, value: Written, action: Value, more?: Partial<Offer>): Offer {
  return { action, text: action, edit: { op: "append", path, value }, blanks: [], ...more };
}

export const rivalAt = (key: string, among: readonly PlayerId[]): Blank => ({
  path: [key],
  label: says.whom(),
  kind: "player",
  among,
});

/** An offer to name one of a decision's candidates. */
export function deciding(need: Need, kind: "place" | "player" | "word", names?: Record<string, Value>): Offer {
  const { slot, what } = need;
  const blank = { path: [], label: what, kind, among: candidatesOf(need), ...(names && { names }) };
  return setting(slot, null, says.choose({ what }), { blanks: [blank] });
}

/** Those whose orders in a phase are played after a player's, though they may have been written first. */
export const playersAfter = ({ world: { order } }: Turn, player: PlayerId): PlayerId[] =>
  order.slice(order.indexOf(player) + 1);
