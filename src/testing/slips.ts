import { worded } from "../core/session/slips/words.ts";

/** A form's questions by their words: "winner", "elves, score". */
export const questionsIn = (turn, { questions }) =>
  new Map<string, { id: string }>(
    questions.map((one) => [
      [one.group ?? [], one.label]
        .flat()
        .map((part) => worded(turn, part))
        .join(", ")
        .toLowerCase(),
      one,
    ]),
  );

export function answering(turn, form, answers) {
  const questions = questionsIn(turn, form);
  const idOf = (words) => {
    if (!questions.has(words)) throw new Error(`No "${words}" among: ${[...questions.keys()].join("; ")}`);
    return questions.get(words).id;
  };
  return {
    battle: form.id,
    answers: Object.fromEntries(Object.entries(answers).map(([key, one]) => [idOf(key), one])),
  };
}
