import type { Offer } from "../engine/offers.ts";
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

type Group = [NamedOffer, ...NamedOffer[]];

function groupedBy(offers: readonly NamedOffer[], keyOf: (offer: Offer) => unknown): Group[] {
  const groups = new Map<unknown, Group>();
  for (const offer of offers) {
    const key = keyOf(offer);
    if (!groups.get(key)?.push(offer)) groups.set(key, [offer]);
  }
  return [...groups.values()];
}

export const menusOf = (offers: readonly NamedOffer[]): Menu[] =>
  groupedBy(offers, ({ piece }) => piece?.id).map((own) => ({
    piece: own[0].piece,
    actions: groupedBy(own, ({ action }) => JSON.stringify(action)).map((alike) => ({
      action: alike[0].action,
      offers: alike,
    })),
  }));
