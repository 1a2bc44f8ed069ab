import type { Spelling } from "../core/input/spelling.ts";
import { Refusal } from "../core/language/refusal.ts";
import { says } from "./messages/program.ts";

/** The value of a flag that takes a whole number. */
export function wholeNumber(flag: string, typed: string | undefined): number | undefined {
  if (typed !== undefined && !/^\d{1,9}$/.test(typed)) throw new Refusal(says.notANumber({ flag, typed }));
  return typed === undefined ? undefined : Number(typed);
}

/** The value of a flag or an argument that takes one of a few words. */
export function spelt<Word extends string>(spelling: Spelling<Word>, typed: string): Word {
  const word = spelling.find(typed);
  if (word === undefined) throw new Refusal(spelling.unknown(typed));
  return word;
}
