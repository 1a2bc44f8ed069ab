import type { Value, View } from "../../kit.ts";
import { evaluate } from "./formulas/evaluate.ts";
import { readName } from "./formulas/names.ts";
import { isCircumstantial, USES } from "./formulas/resolve.ts";
import { isTest, type Name, namesIn, ownName } from "./formulas/terms.ts";
import { factOf, worded } from "./formulas/wording.ts";
import type { Club, Turn } from "./game.ts";
import { says } from "./messages/wording.ts";
import { Reckoning } from "./reckoning.ts";
import type { Rules } from "./rules/model.ts";

/** A number that any die can show, or true. The opponent's is one less, so that a margin is not 0. */
const exampleOf = (name: Name): number => (factOf(ownName(name)) ? 1 : 3) - Number(name.kind === "rival");

const supposing = (rules: Rules, name: Name): Value =>
  factOf(name) ?? says.equal({ a: worded(rules, name), b: exampleOf(name) });

/** What each of the club's formulas comes to now. A plain number needs no working out. */
export function formulasIn(turn: Turn): ReturnType<Required<View<Club>>["formulas"]> {
  const now = new Reckoning(turn);
  const all = now.rules.formulas
    .filter(({ term }) => term.kind !== "number")
    .map(({ slot, term }) => {
      const unknown = new Map(namesIn(term).flatMap((name) => (isCircumstantial(name) ? [[name.text, name]] : [])));
      const valueFor = (player: string): number =>
        evaluate(term, (name) => (isCircumstantial(name) ? exampleOf(name) : readName(now, name, { player })));
      return {
        path: slot.path,
        isTest: isTest(term),
        supposed: Array.from(unknown.values(), (name) => supposing(now.rules, name)),
        values: new Map(turn.world.players.map((player) => [player, valueFor(player)])),
      };
    });
  return { names: [...now.rules.figures.keys(), ...USES], all };
}
