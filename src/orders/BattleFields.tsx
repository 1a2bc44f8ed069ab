import type { ComponentChildren, JSX } from "preact";
import { groupedBy } from "../core/basics/collections.ts";
import { questionOn } from "../core/compose/suppositions.ts";
import { isUndecided } from "../core/engine/battles/battles.ts";
import { type BattleForm, isGiven } from "../core/session/accounts.ts";
import type { Account, Answer } from "../core/slip/slip.ts";
import { Field } from "./Field.tsx";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly questions: BattleForm["questions"];
  readonly answers: Account["answers"];
  /** Shown between the outcome and the details. */
  readonly children?: ComponentChildren;
  onChange(answers: Account["answers"]): void;
}

/** A winner and a draw rule each other out, so the later of the two stands. */
function answered(
  questions: Props["questions"],
  answers: Props["answers"],
  id: string,
  answer: Answer,
): Props["answers"] {
  const [winner = "", result = ""] = ["winner", "result"].map((key) => questionOn({ questions }, key)?.id);
  const all = { ...answers, [id]: answer };
  if (all[winner] && isUndecided(`${all[result]}`)) all[id === winner ? result : winner] = null;
  return Object.fromEntries(Object.entries(all).filter(([, each]) => isGiven(each)));
}

/** Who won comes first. What concerns one side, army or hero is folded under its name. */
export function BattleFields({ questions, answers, children, onChange }: Props): JSX.Element {
  const say = useSay();
  const groups = groupedBy(questions, ({ group }) => (group === undefined ? "" : say(group)));
  const fieldOf = (question: Props["questions"][number]): JSX.Element => (
    <Field
      key={question.id}
      question={question}
      answer={answers[question.id] ?? null}
      isOptional
      onChange={(answer) => onChange(answered(questions, answers, question.id, answer))}
    />
  );
  return (
    <div class="fields">
      {groups.get("")?.map(fieldOf)}
      {children}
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
