import type { JSX } from "preact";
import type { Composer } from "../core/compose/composer.ts";
import { questionOn } from "../core/compose/suppositions.ts";
import type { BattleForm } from "../core/session/accounts.ts";
import type { Account } from "../core/slip/slip.ts";
import { BattleFields } from "./BattleFields.tsx";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly composer: Composer;
  readonly form: BattleForm;
  onChange(composer: Composer): void;
}

/** Each answer joins the draft at once. While the rules refuse them, the slip holds no account of this battle. */
export function BattleReport({ composer, form, onChange }: Props): JSX.Element {
  const say = useSay();
  const answers = composer.draft.accounts.find(({ battle }) => battle === form.id)?.answers;
  const fault = composer.faultInAccountOf(form.id);
  // The rules would tell the GM which key to write.
  const namesWinner = (questionOn(form, "winner")?.id ?? "") in (answers ?? {});
  const refused = fault && says.notReported({ why: say(namesWinner ? fault : says.whoWon()) });
  const state = refused || (answers ? says.reported() : says.afterGame());
  const tell = (given: Account["answers"]): void => onChange(composer.report(form.id, given));
  return (
    <fieldset class="account">
      <legend>{say(form.title)}</legend>
      <BattleFields questions={form.questions} answers={answers ?? {}} onChange={tell}>
        <p role="status" class={refused ? "is-wrong" : answers ? "is-good" : "aside"}>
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
