import { type Battle, catalogue, everyoneIn, LIMITS, type Question, scoreQuestions, UNDECIDED } from "../../kit.ts";
import type { Turn } from "./game.ts";

const says = catalogue({
  result: { en: "result", fr: "résultat" },
  fighter: { en: "{player}", fr: "{player}" },
});

/** The club's own grades of a win, the score, and the numbers that it counts for each player. */
export function questions({ tables }: Turn, battle: Battle): Question[] {
  const among = [...tables.results, ...Object.keys(UNDECIDED)];
  const numbers = everyoneIn(battle).flatMap((player) =>
    tables["battle-numbers"].map(
      (name): Question => ({
        kind: "number",
        group: says.fighter({ player }),
        path: ["numbers", name, player],
        label: name,
        min: -LIMITS.number,
        max: LIMITS.number,
      }),
    ),
  );
  return [
    { kind: "word", path: ["result"], label: says.result(), among, names: UNDECIDED },
    ...scoreQuestions(battle),
    ...numbers,
  ];
}
