import jsep from "jsep";
import { field, refuse, type Slot, wholeNumberIn } from "../../../kit.ts";
import { MOST } from "../limits.ts";
import { says } from "../messages/formulas.ts";
import { PRECEDENCE } from "./terms.ts";

/** A formula as jsep parsed it. Its names mean nothing yet. */
export interface Parsed {
  readonly slot: Slot;
  readonly text: string;
  readonly tree: jsep.Expression;
}

/** jsep binds every prefix tightest, and `not` is looser than a comparison. So it is an infix, with this on its left. */
export const BEFORE_NOT = "BeforeNot";

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
for (const sign of ["-", "+"]) jsep.addUnaryOp(sign);
for (const [index, operators] of PRECEDENCE.entries()) {
  for (const operator of operators) jsep.addBinaryOp(operator, index + 1, operator === "not");
}
jsep.hooks.add("gobble-token", function (found) {
  // This reads no text, so jsep would loop for ever unless it is sure to read the `not` next.
  if (/^not[ (+-]/.test(this.expr.slice(this.index))) found.node = { type: BEFORE_NOT };
});

const wholeWord = (words: string): RegExp => new RegExp(`(^|[^\\p{L}\\p{N}_.])(?:${words})(?![\\p{L}\\p{N}_])`, "giu");

/** What people and their editors type, and what jsep is given for it. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\s+/g, " "],
  [/(\p{L})[-‐‑'’](?=\p{L})/gu, "$1_"],
  [/(\d) (?=\d{3}(?!\d))/g, "$1"],
  [/[−–—]/g, "-"],
  [/×/g, "*"],
  [/÷/g, "/"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/≠|<>/g, "!="],
  [/==/g, "="],
  [/;/g, ","],
  [wholeWord("and|et"), "$1and"],
  [wholeWord("or|ou"), "$1or"],
  [wholeWord("not|non"), "$1not"],
];

/** Only after a term is `or` an operator. Elsewhere it is a French club's gold. */
const OR_AFTER_TERM = /([\p{L}\p{N}_] |\) ?)or(?![\p{L}\p{N}_])/gu;

/** jsep takes a space between a function's arguments for a comma, and so would read `max(2 wins)`. */
const hasTermsSideBySide = (text: string): boolean =>
  /(?:[\p{L}\p{N}_] |\) ?)[\p{L}\p{N}]/u.test(text.replace(/\b(?:and|not)\b/g, "+").replace(OR_AFTER_TERM, "$1+"));

/** The jsep tree of a text, if it has one. */
function treeOf(text: string): jsep.Expression | undefined {
  const whole = wholeNumberIn(text);
  const respelt = RESPELLINGS.reduce((typed, [from, to]) => typed.replace(from, to), `${whole ?? text}`);
  if (hasTermsSideBySide(respelt)) return undefined;
  try {
    return jsep(respelt);
  } catch {
    return undefined;
  }
}

export const formula = field.refined(field.text, (text, slot): Parsed => {
  if (text.length > MOST.formulaLength) refuse(slot, says.tooLong({ most: MOST.formulaLength }));
  const [, dice] = /(?:^|[^\p{L}\p{N}_.-])(\d+d\d+)/iu.exec(text) ?? [];
  if (dice) refuse(slot, says.dice({ dice }));
  return { slot, text, tree: treeOf(text) ?? refuse(slot, says.syntax({ text })) };
});
