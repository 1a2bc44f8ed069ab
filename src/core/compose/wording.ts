import type { Written } from "../edit/edit.ts";
import { mention } from "../engine/messages/mention.ts";
import type { Blank, Offer, Question } from "../engine/orders/offers.ts";
import type { Value } from "../language/phrase.ts";
import { type Answers, fits, strayNumber, takenName } from "../session/offers.ts";
import { says } from "./messages/compose.ts";

export function answerName(
  blank: Pick<Question, "kind"> & { names?: Readonly<Record<string, Value>> },
  id: string,
): Value {
  if (blank.names && Object.hasOwn(blank.names, id)) return blank.names[id] as Value;
  if (blank.kind === "place") return mention.hex({ hex: id });
  return blank.kind === "player" ? mention.player({ player: id }) : id;
}

function answerIn(question: Question, answer: Written | undefined): Value[] {
  const { label } = question;
  if (answer === undefined || answer === null || answer === false) return [];
  if (answer === true) return [label];
  if (typeof answer !== "object") return [says.answer({ label, value: answerName(question, `${answer}`) })];
  return Object.entries(answer).map(([player, value]) =>
    says.answer({ label: mention.player({ player }), value: `${value}` }),
  );
}

/** An order or an account in words, with its blanks filled. */
export function filledText(text: Value, questions: readonly Question[], given: Answers): Value {
  const answers = questions.flatMap((question, index) => answerIn(question, given[index]));
  return answers.length > 0 ? says.answered({ text, answers }) : text;
}

/** Why an offer does not allow these answers. */
export function faultIn(offer: Offer, answers: Answers): Value {
  const name = takenName(offer, answers);
  if (name !== undefined) return says.nameTaken({ name });
  const wrong = offer.blanks.find((blank: Blank, index) => !fits(blank, answers[index])) ?? strayNumber(offer, answers);
  if (wrong) return says.badAnswer({ label: wrong.label });
  return offer.total ? says.badTotal(offer.total) : says.notOffered();
}
