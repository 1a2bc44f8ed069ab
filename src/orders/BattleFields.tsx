import type { JSX } from "preact";
import { type BattleForm, isGiven } from "../core/session/accounts.ts";
import type { Account } from "../core/slip/slip.ts";
import { groupedBy } from "../drawing/grouped.ts";
import { Field } from "./Field.tsx";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly questions: BattleForm["questions"];
  readonly answers: Account["answers"];
  onChange(answers: Account["answers"]): void;
}

/** Who won comes first. What concerns one side, army or hero is folded under its name. */
export function BattleFields({ questions, answers, onChange }: Props): JSX.Element {
  const say = useSay();
  const groups = groupedBy(questions, ({ group }) => (group === undefined ? "" : say(group)));
  const fieldOf = (question: Props["questions"][number]): JSX.Element => (
    <Field
      key={question.id}
      question={question}
      answer={answers[question.id] ?? null}
      isOptional
      onChange={(answer) => {
        const all = Object.entries({ ...answers, [question.id]: answer });
        onChange(Object.fromEntries(all.filter(([, each]) => isGiven(each))));
      }}
    />
  );
  return (
    <div class="fields">
      {groups.get("")?.map(fieldOf)}
      {groups.size > 1 && <p class="field">{say(says.details())}</p>}
      {Array.from(
        groups,
        ([name, own]) =>
          name && (
            <details key={name} class="fold">
              <summary>
                {name} {own.some(({ id }) => id in answers) && <small>✓</small>}
              </summary>
              <div class="fields">{own.map(fieldOf)}</div>
            </details>
          ),
      )}
    </div>
  );
}
