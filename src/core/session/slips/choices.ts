/** From what a slip says to the offers that the rules make. */

import { remembered } from "../../basics/collections.ts";
import type { Edit, Written } from "../../edit/edit.ts";
import type { Need } from "../../engine/orders/needs.ts";
import type { Offer } from "../../engine/orders/offers.ts";
import { identityOf } from "../../slip/identity.ts";
import type { Answer, Choice, Step } from "../../slip/slip.ts";
import { allows, answersOf, filledIn } from "../offers.ts";
import type { TurnDraft } from "./draft.ts";

export interface TakenOffer {
  readonly offer: Offer;
  readonly answers: readonly Answer[];
}

export const editOf = (taken: TakenOffer): Edit => filledIn(taken.offer, answersOf(taken));

/** A slip may rank hundreds of choices, and each is held against every offer. */
const knownAs = remembered(identityOf);

/** The offers of which a choice is an instance. */
export const instancesOf = ({ offer: identity, answers }: Choice, offers: readonly Offer[]): TakenOffer[] =>
  offers
    .filter((offer) => knownAs(offer) === identity && allows(offer, answersOf({ answers })))
    .map((offer) => ({ offer, answers }));

export const alternativesOf = (step: Step, offers: readonly Offer[]): TakenOffer[] =>
  step.flatMap((choice) => instancesOf(choice, offers));

/** The first that can be written, with the turn as it then plays. */
export function firstLegal(
  draft: TurnDraft,
  alternatives: readonly TakenOffer[],
): { taken: TakenOffer; next: TurnDraft } | undefined {
  for (const taken of alternatives) {
    const next = taken.offer.isForecast ? undefined : draft.with([editOf(taken)]);
    if (next && next.source.text !== draft.source.text) return { taken, next };
  }
  return undefined;
}

const holdsPass = (value: Written): boolean =>
  value === "pass" || (typeof value === "object" && Object.values(value ?? {}).some(holdsPass));

export const passesAmong = (offers: readonly Offer[]): TakenOffer[] =>
  offers
    .filter(({ edit, blanks }) => blanks.length === 0 && "value" in edit && holdsPass(edit.value))
    .map((offer) => ({ offer, answers: [] }));

/** The offers that settle a decision on one of its candidates. */
export const deciding = ({ slot }: Need, candidate: string, offers: readonly Offer[]): TakenOffer[] =>
  offers.flatMap((offer): TakenOffer[] => {
    const { edit } = offer;
    if (`${edit.path}` !== `${slot.path}` || !("value" in edit)) return [];
    const answers = edit.value === candidate ? [] : [candidate];
    return allows(offer, answers) ? [{ offer, answers }] : [];
  });
