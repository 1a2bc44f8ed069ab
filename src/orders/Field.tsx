import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { answerName } from "../core/compose/wording.ts";
import type { Question } from "../core/engine/orders/offers.ts";
import { type Answer, SLIP_LIMITS } from "../core/slip/slip.ts";
import { says } from "./messages.ts";
import { Stepper } from "./Stepper.tsx";
import { useSay } from "./speech.ts";

interface Props<Kind extends Question["kind"] = Question["kind"]> {
  readonly question: Question & { readonly kind: Kind };
  readonly answer: Answer;
  readonly isOptional: boolean;
  onChange(answer: Answer): void;
}

/** More than these are folded into a list that drops down. */
const MOST_BUTTONS = 8;

function OneOf({ question, answer, isOptional, onChange }: Props<"place" | "player" | "piece" | "word">): JSX.Element {
  const say = useSay();
  const name = useId();
  const options = question.among.map((id) => ({ id, text: say(answerName(question, id)) }));
  if (options.length > MOST_BUTTONS) {
    return (
      <label class="field">
        {say(question.label)}
        <select value={`${answer ?? ""}`} onChange={({ currentTarget }) => onChange(currentTarget.value || null)}>
          <option value="">{say(isOptional ? says.none() : says.choose())}</option>
          {options.map(({ id, text }) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset class="field">
      <legend>{say(question.label)}</legend>
      <div class="chips">
        {[...options, ...(isOptional ? [{ id: null, text: say(says.none()) }] : [])].map(({ id, text }) => (
          <label key={id} class={id === null ? "chip is-blank" : "chip"}>
            <input type="radio" name={name} checked={answer === id} onChange={() => onChange(id)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Split({ question, answer, onChange }: Props<"split">): JSX.Element {
  const say = useSay();
  const { label, among, total } = question;
  const shares = typeof answer === "object" ? answer : null;
  const share = (id: string, count: number | undefined): void => {
    const given = Object.entries({ ...shares, [id]: count ?? 0 }).filter(([, each]) => each !== 0);
    onChange(given.length > 0 ? Object.fromEntries(given) : null);
  };
  return (
    <fieldset class="field">
      <legend>
        {say(label)} <small>{say(says.total({ total }))}</small>
      </legend>
      {among.map((id) => (
        <Stepper
          key={id}
          label={say(answerName({ kind: "player" }, id))}
          min={0}
          max={total}
          value={shares?.[id]}
          onChange={(count) => share(id, count)}
        />
      ))}
    </fieldset>
  );
}

/** One blank of an order, or one question about a battle. */
export function Field(props: Props): JSX.Element {
  const { question, answer, onChange } = props;
  const label = useSay()(question.label);
  switch (question.kind) {
    case "flag":
      return (
        <label class="field tick">
          <input type="checkbox" checked={answer === true} onChange={() => onChange(answer ? null : true)} />
          {label}
        </label>
      );
    case "text":
      return (
        <label class="field">
          {label}
          <input
            type="text"
            autocomplete="off"
            maxLength={SLIP_LIMITS.text}
            value={`${answer ?? ""}`}
            onInput={({ currentTarget }) => onChange(currentTarget.value || null)}
          />
        </label>
      );
    case "number":
      return (
        <Stepper
          label={label}
          min={question.min}
          max={question.max}
          value={typeof answer === "number" ? answer : undefined}
          onChange={(count) => onChange(count ?? null)}
        />
      );
    case "split":
      return <Split {...props} question={question} />;
    default:
      return <OneOf {...props} question={question} />;
  }
}
