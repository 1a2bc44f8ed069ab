import { isUndecided, opponentsOf } from "../engine/battles/battles.ts";
import type { PlayerId } from "../engine/world.ts";
import type { Value } from "../language/phrase.ts";
import type { BattleForm } from "../session/accounts.ts";
import type { Account } from "../slip/slip.ts";
import { says } from "./messages/compose.ts";

/** How a player's battles may go. It is never sent: the real result decides which of their steps are legal. */
export interface Supposition {
  readonly id: string;
  readonly label: Value;
  accountOf(form: BattleForm): Account;
}

type Question = BattleForm["questions"][number];

export const questionOn = ({ questions }: Pick<BattleForm, "questions">, key: string): Question | undefined =>
  questions.find(({ path }) => `${path}` === key);

/** Of a question that offers a choice, the answer that is one of these. */
function answerTo(question: Question | undefined, wanted: readonly (string | undefined)[]): [string, string][] {
  const answer = question && "among" in question ? question.among.find((one) => wanted.includes(one)) : undefined;
  return question && answer !== undefined ? [[question.id, answer]] : [];
}

/** For the battles of a player's that await their result, which are all supposed to go alike. */
export function suppositionsOn([first]: readonly BattleForm[], player: PlayerId): Supposition[] {
  if (!first) return [];
  const supposing = (
    id: string,
    label: Value,
    winners: (form: BattleForm) => readonly PlayerId[],
    result?: string,
  ): Supposition => ({
    id,
    label,
    accountOf: (form) => ({
      battle: form.id,
      answers: Object.fromEntries([
        ...answerTo(questionOn(form, "winner"), winners(form)),
        ...answerTo(questionOn(form, "result"), [result]),
      ]),
    }),
  });
  const foes = ({ battle }: BattleForm): readonly PlayerId[] => opponentsOf(battle, player);
  const friends = (form: BattleForm): readonly PlayerId[] => opponentsOf(form.battle, foes(form)[0] ?? "");
  const results = questionOn(first, "result");
  const wins = (results?.kind === "word" ? results.among.filter((result) => !isUndecided(result)) : []).map((result) =>
    supposing(
      `won ${result}`,
      says.ifWonBy({ result: (results?.kind === "word" && results.names?.[result]) || result }),
      friends,
      result,
    ),
  );
  return [
    ...(wins.length > 1 ? wins : [supposing("won", says.ifWon(), friends), ...wins]),
    supposing("drawn", says.ifDrawn(), () => [], "draw"),
    supposing("lost", says.ifLost(), foes),
  ];
}
