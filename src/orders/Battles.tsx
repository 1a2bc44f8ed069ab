import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Composer } from "../core/compose/composer.ts";
import type { BattleForm } from "../core/session/accounts.ts";
import { BattleReport } from "./BattleReport.tsx";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly composer: Composer;
  readonly forms: readonly BattleForm[];
  onChange(composer: Composer): void;
}

/** A report for each battle that is awaited. One that merely may have been played is picked from a list. */
export function Battles({ composer, forms, onChange }: Props): JSX.Element {
  const say = useSay();
  const [picked, setPicked] = useState(() => composer.draft.accounts.map(({ battle }) => battle));
  const isShown = ({ id, isOptional }: BattleForm): boolean =>
    !isOptional || picked.includes(id) || composer.draft.accounts.some(({ battle }) => battle === id);
  const others = forms.filter((form) => !isShown(form));
  return (
    <>
      {forms.filter(isShown).map((form) => (
        <BattleReport key={form.id} composer={composer} form={form} onChange={onChange} />
      ))}
      {others.length > 0 && (
        <label class="field">
          {say(others.length < forms.length ? says.anotherBattle() : says.aBattle())}
          <select value="" onChange={({ currentTarget }) => setPicked([...picked, currentTarget.value])}>
            <option value="">{say(says.choose())}</option>
            {others.map(({ id, title }) => (
              <option key={id} value={id}>
                {say(title)}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
