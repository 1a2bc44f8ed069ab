import type { Value } from "../../../kit.ts";
import { says } from "../messages/wording.ts";
import type { Rules } from "../rules/model.ts";
import { type Expression, isTest, type Name, type Operator, PRECEDENCE } from "./terms.ts";

type Operation = Extract<Expression, { kind: "operation" }>;

const INFIXES = {
  "+": says.plus,
  "-": says.minus,
  "*": says.times,
  "/": says.over,
  "<": says.below,
  "<=": says.atMost,
  "=": says.equal,
  "!=": says.unequal,
  ">=": says.atLeast,
  ">": says.above,
  and: says.and,
  or: says.or,
};

/** The words that can be true or false: how to say so, and how to deny it. */
const FACTS = {
  player: [says.isPlayer, says.notPlayer],
  place: [says.isPlace, says.notPlace],
  linked: [says.linked, says.notLinked],
  attacking: [says.attacking, says.notAttacking],
  won: [says.won, says.notWon],
  fortified: [says.fortified, says.notFortified],
} as const;

const levelOf = (operator: Operator): number => PRECEDENCE.findIndex((level) => level.some((one) => one === operator));

export function factOf(term: Expression, isDenied = false): Value | undefined {
  if (term.kind !== "word" || !(term.word in FACTS)) return undefined;
  return FACTS[term.word as keyof typeof FACTS][isDenied ? 1 : 0]({ of: term.of ?? "" });
}

function rivalsOf(rules: Rules, name: Name): Value {
  if (name.kind === "figure") return says.rivalFigure({ name: rules.figures.get(name.id)?.name ?? name.id });
  if (name.kind === "battle-number") return says.rivalNumber({ name: name.id });
  if (name.kind === "word" && name.word === "rank") return says.rivalRank();
  return name.kind === "word" && name.word === "score" ? says.rivalScore() : says.rival({ a: nameOf(rules, name) });
}

function nameOf(rules: Rules, name: Name): Value {
  const figure = (id: string): string => rules.figures.get(id)?.name ?? id;
  if (name.kind === "rival") return rivalsOf(rules, name.name);
  if (name.kind === "figure") return (name.isHere ? says.figureHere : says.figure)({ name: figure(name.id) });
  if (name.kind !== "word") return (name.kind === "order-number" ? says.given : says.own)({ name: name.id });
  const { word, of = "" } = name;
  if (word === "linked" || word === "attacking" || word === "won" || word === "fortified")
    return says.oneIf({ test: says[word]({ of }) });
  if (of && (word === "places" || word === "touching")) return says[`${word}Of`]({ of });
  return says[word]({ of: word === "everyone" ? figure(of) : of });
}

function operationOf(rules: Rules, { operator, operands }: Operation): Value {
  const takesTests = operator === "and" || operator === "or" || operator === "not";
  const all = operands.map((operand, index) => {
    const words = worded(rules, operand, takesTests || (operator === "if" && index === 0));
    if (operand.kind !== "operation" || (!takesTests && isTest(operand))) return words;
    const [inner, outer] = [levelOf(operand.operator), operator === "negate" ? Infinity : levelOf(operator)];
    const isLoose = inner < 0 ? operand.operator !== "negate" : inner < outer || (inner === outer && index > 0);
    return isLoose ? says.bracketed({ a: words }) : words;
  });
  const [a = "", b = "", otherwise = ""] = all;
  if (operator === "min" || operator === "max") return says[operator]({ all });
  if (operator === "if") return says.if({ test: a, a: b, b: otherwise });
  if (operator === "not") return (operands[0] && factOf(operands[0], true)) ?? says.not({ a });
  return operator === "negate" ? says.negate({ a }) : INFIXES[operator]({ a, b });
}

/** A formula in words: as an amount, or as a test that follows "if". */
export function worded(rules: Rules, term: Expression, asTest = false): Value {
  if (term.kind === "operation" && isTest(term)) {
    const test = operationOf(rules, term);
    return asTest ? test : says.oneIf({ test });
  }
  if (asTest) return factOf(term) ?? says.notZero({ a: worded(rules, term) });
  if (term.kind === "number") return term.value;
  return term.kind === "operation" ? operationOf(rules, term) : nameOf(rules, term);
}
