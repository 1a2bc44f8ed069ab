import { Refusal } from "../core/language/refusal.ts";
import { says } from "./messages/program.ts";

/** The value of a flag that takes a whole number. */
export function wholeNumber(flag: string, typed: string | undefined): number | undefined {
  if (typed !== undefined && !/^\d{1,9}$/.test(typed)) throw new Refusal(says.notANumber({ flag, typed }));
  return typed === undefined ? undefined : Number(typed);
}
