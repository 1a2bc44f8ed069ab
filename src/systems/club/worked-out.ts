import type { View } from "../../kit.ts";
import { isCircumstantial, USES } from "./formulas/resolve.ts";
import { COMPARISONS, type Expression, namesIn } from "./formulas/terms.ts";
import type { Club, Turn } from "./game.ts";
import { Reckoning } from "./reckoning.ts";

const TESTS: readonly string[] = [...COMPARISONS, "and", "or", "not"];

const isTest = (term: Expression): boolean => term.kind === "operation" && TESTS.includes(term.operator);

/** What each of the club's formulas comes to now. A plain number needs no working out. */
export function formulasIn(turn: Turn): ReturnType<Required<View<Club>>["formulas"]> {
  const now = new Reckoning(turn);
  const all = now.rules.formulas
    .filter(({ term }) => term.kind !== "number")
    .map((formula) => ({
      path: formula.slot.path,
      isTest: isTest(formula.term),
      values: namesIn(formula.term).some(isCircumstantial)
        ? undefined
        : new Map(turn.world.players.map((player) => [player, now.value(formula, { player })])),
    }));
  return { names: [...now.rules.figures.keys(), ...USES], all };
}
