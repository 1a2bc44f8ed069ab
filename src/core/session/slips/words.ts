import type { Question } from "../../engine/orders/offers.ts";
import type { Value } from "../../language/phrase.ts";
import { authorOf, worded } from "../../slip/message.ts";
import type { Account, Answer, Slip } from "../../slip/slip.ts";
import { type BattleForm, isGiven } from "../accounts.ts";
import { says } from "../messages/slips.ts";
import { offersIn } from "../offers.ts";
import { alternativesOf, firstLegal, instancesOf, type TakenOffer } from "./choices.ts";
import type { TurnDraft } from "./draft.ts";

function answerIn(question: Question, answer: Answer | undefined): Value[] {
  if (!isGiven(answer)) return [];
  if (answer === true) return [question.label];
  const name = "names" in question ? question.names?.[`${answer}`] : undefined;
  const shown = typeof answer === "object" ? Object.entries(answer).flat().join(" ") : answer;
  return [
    says.answer({ label: question.label, answer: name ?? (question.kind === "player" ? authorOf(`${shown}`) : shown) }),
  ];
}

const detailed = (what: Value, details: readonly Value[]): Value =>
  details.length > 0 ? says.detailed({ what, details }) : what;

export const takenWords = ({ offer, answers }: TakenOffer): Value =>
  detailed(
    offer.text,
    offer.blanks.flatMap((blank, index) => answerIn(blank, answers[index])),
  );

export const accountWords = ({ title, questions }: BattleForm, { answers }: Account): Value =>
  detailed(
    title,
    questions.flatMap((question) =>
      answerIn(question, answers[question.id]).map((what) =>
        question.group ? says.about({ group: question.group, what }) : what,
      ),
    ),
  );

/** Each step of each plan. A later step may name an offer that only an earlier one brings, so they are tried in turn. */
export function stepWords(start: TurnDraft, { player, plans }: Slip): string[][] {
  let draft = start;
  return plans.map(({ phase: key, steps }) =>
    steps.map((step) => {
      const { turn } = draft;
      const phase = turn.system.phases[draft.phaseOf(key)];
      const offers = phase ? offersIn(turn, player, phase) : [];
      const named = step.map((choice) => instancesOf(choice, offers).map(takenWords)[0] ?? says.notOnOffer());
      draft = firstLegal(draft, alternativesOf(step, offers))?.next ?? draft;
      return worded(
        turn,
        named.length > 0 ? named.reduce((first, other) => says.orElse({ first, other })) : says.notOnOffer(),
      );
    }),
  );
}
