import { LIMITS } from "../limits.ts";
import { says } from "../messages/values.ts";
import { rowOf } from "./collections.ts";
import { either, type Field, field, refuse } from "./field.ts";
import { count, wholeNumberIn } from "./values.ts";

/** Between two numbers: a dash of any length, a slash, or a word. */
const BETWEEN = /(\d)\s*(?:[-‐‑–—−/]|à|to)\s*(?=\d)/;

const listed = rowOf(2, count);

const dashed = field({ kind: "text" }, (slot) => {
  const parts = (slot.text ?? "").trim().replace(new RegExp(BETWEEN, "g"), "$1\n").split("\n");
  if (parts.length !== 2) refuse(slot, says.wrongLength({ length: 2, given: parts.length }));
  return parts.map((typed) => {
    const value = wholeNumberIn(typed) ?? refuse(slot, says.notANumber({ typed }));
    if (value < 0) refuse(slot, says.tooSmall({ value: typed, least: 0 }));
    return value > LIMITS.number ? refuse(slot, says.tooGreat({ value: typed, most: LIMITS.number })) : value;
  });
});

/** The attackers' points, then the defenders': `[1450, 900]` or `1450-900`. */
export const score: Field<number[]> = either([listed, dashed], ({ text }) =>
  BETWEEN.test(text ?? "") ? dashed : listed,
);
