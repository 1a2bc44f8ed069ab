import type { JSX } from "preact";
import type { Value } from "../../../core/language/phrase.ts";
import type { FormChoice } from "../../../core/session/forms/form.ts";
import { useSay } from "../../../orders/speech.ts";
import { Field } from "../../controls/Field.tsx";
import { says } from "../messages.ts";

interface Props {
  readonly label: Value;
  readonly choices: readonly FormChoice[];
  /** What it means to choose none of them. */
  readonly blank?: Value;
  readonly value: string | undefined;
  onChange(value: string | undefined): void;
}

export function Select({ label, choices, blank = says.choose(), value, onChange }: Props): JSX.Element {
  const say = useSay();
  return (
    <Field label={say(label)}>
      {(ties) => (
        <select
          {...ties}
          value={value ?? ""}
          onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
        >
          <option value="">{say(blank)}</option>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
