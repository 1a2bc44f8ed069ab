import { groupedBy } from "../basics/collections.ts";
import type { Offer } from "../engine/orders/offers.ts";
import type { Value } from "../language/phrase.ts";
import type { NamedOffer } from "./position.ts";

/** The offers that differ only by their target: those with `at` are the places to light. */
export interface Action {
  readonly action: Value;
  readonly offers: readonly NamedOffer[];
}

/** What one piece can do or, with no piece, the player. */
export interface Menu {
  readonly piece: Offer["piece"];
  readonly actions: readonly Action[];
}

const actionsOf = (offers: readonly NamedOffer[]): Action[] =>
  Array.from(groupedBy(offers, ({ action }) => JSON.stringify(action)).values(), (alike) => ({
    action: alike[0].action,
    offers: alike,
  }));

export const menusOf = (offers: readonly NamedOffer[]): Menu[] =>
  Array.from(groupedBy(offers, ({ piece }) => piece?.id ?? null).values(), (own) => ({
    piece: own[0].piece,
    actions: actionsOf(own),
  }));
