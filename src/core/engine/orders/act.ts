import type { Value } from "../../language/phrase.ts";
import type { Context } from "../context.ts";
import { type Audience, isWithin } from "../events.ts";
import type { Order } from "../keys/keys.ts";
import { says } from "../messages/orders.ts";
import type { PlayerId } from "../world.ts";

/** Who is acting, on which order, and who may know. */
export interface Act {
  readonly players: readonly PlayerId[];
  readonly order: Order | undefined;
  readonly audience: Audience;
  readonly battle: number | undefined;
  /** The rules that its `allow` has set aside. */
  readonly kept: { readonly rule: Value; readonly audience: Audience }[];
}

/** The GM's reason may speak of anything that the order hides or broke, so it goes only to those who may know it all. */
function tellAllowed(turn: Context, reason: string, act: Act): void {
  for (const { rule, audience } of act.kept) {
    const mayKnowWhy = [act, ...act.kept].every((other) => isWithin(audience, other.audience));
    const allowed = act.players.length > 0 ? says.allowed : says.allowedForAll;
    const text = mayKnowWhy ? allowed({ player: act.players, rule, reason }) : says.allowedUnexplained({ rule });
    turn.tell(audience, text, { departure: "allowed" });
  }
}

/** Publishes the `allow` and the `notes` of an order that has been carried out. */
export function tellRemarks(turn: Context, order: Order, act: Act): void {
  const { audience, players, kept } = act;
  if (order.allow !== undefined) tellAllowed(turn, order.allow, act);
  if (order.allow !== undefined && kept.length === 0) turn.warn(order.slot.at("allow"), says.needlessAllow());
  const note = players.length > 0 ? says.note : says.noteForAll;
  if (order.notes) turn.tell(audience, note({ player: players, text: order.notes }), { departure: "note" });
}
