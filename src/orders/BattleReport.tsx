import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Composer } from "../core/compose/composer.ts";
import { questionOn } from "../core/compose/suppositions.ts";
import type { Value } from "../core/language/phrase.ts";
import type { BattleForm } from "../core/session/accounts.ts";
import type { Account } from "../core/slip/slip.ts";
import { BattleFields } from "./BattleFields.tsx";
import { says } from "./messages.ts";
import { refusalOf, useSay } from "./speech.ts";

interface Props {
  readonly composer: Composer;
  readonly form: BattleForm;
  onChange(composer: Composer): void;
}

/** Each answer joins the draft at once. While the rules refuse them, the draft holds no account of this battle. */
export function BattleReport({ composer, form, onChange }: Props): JSX.Element {
  const say = useSay();
  const [refused, setRefused] = useState<{ answers: Account["answers"]; why: Value }>();
  const noted = composer.draft.accounts.find(({ battle }) => battle === form.id)?.answers;
  const answers = noted ?? refused?.answers;

  function tell(given: Account["answers"]): void {
    const isEmpty = Object.keys(given).length === 0;
    const why = refusalOf(() => onChange(composer.report(form.id, isEmpty ? undefined : given)));
    if (why && noted) onChange(composer.report(form.id));
    // The rules would tell the GM which key to write.
    const namesWinner = (questionOn(form, "winner")?.id ?? "") in given;
    setRefused(why ? { answers: given, why: namesWinner ? why : says.whoWon() } : undefined);
  }

  const state = noted ? says.reported() : refused ? says.notReported({ why: say(refused.why) }) : says.afterGame();
  return (
    <fieldset class="account">
      <legend>{say(form.title)}</legend>
      <BattleFields questions={form.questions} answers={answers ?? {}} onChange={tell}>
        <p role="status" class={noted ? "is-good" : refused ? "is-wrong" : "aside"}>
          {say(state)}
        </p>
      </BattleFields>
      {answers && (
        <button type="button" class="plain" onClick={() => tell({})}>
          {say(says.clear())}
        </button>
      )}
    </fieldset>
  );
}
