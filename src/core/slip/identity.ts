import type { Offer } from "../engine/orders/offers.ts";
import type { Value } from "../language/phrase.ts";
import { tagOf } from "./letters.ts";

type Keeps = (value: Value) => boolean;

/** What is said, whatever the language and the wording. */
function gistOf(value: Value, keeps: Keeps): unknown {
  if (typeof value !== "object") return value;
  if ("wording" in value) {
    const values = Object.keys(value.values)
      .sort()
      .map((name) => value.values[name] as Value);
    return [value.kind, gistOf(values, keeps)];
  }
  return "en" in value ? value.en : value.filter(keeps).map((item) => gistOf(item, keeps));
}

/**
 * Names an offer within its phase by what it does, with what, and to what. Its edit has no part in this, since a list
 * grows, and nor have its price and odds, which change as others play.
 */
export function identityOf({ action, piece, at, text }: Offer): string {
  const keeps: Keeps = (value) => (at === undefined ? typeof value !== "number" : typeof value === "string");
  return tagOf([gistOf(action, () => true), piece?.id, at, gistOf(text, keeps)]);
}
