import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Blank, Offer } from "../core/engine/orders/offers.ts";
import type { Value } from "../core/language/phrase.ts";
import type { Answers } from "../core/session/offers.ts";
import type { Answer } from "../core/slip/slip.ts";
import { Field } from "./Field.tsx";
import { says } from "./messages.ts";
import { Price } from "./Offers.tsx";
import { useSay } from "./speech.ts";

interface Props {
  readonly offer: Offer;
  /** Gives the reason, if the order is refused. */
  onGive(answers: Answers): Value | undefined;
}

function presetOf(blank: Blank): Answer {
  if (blank.isOptional) return null;
  if (blank.kind === "number") return blank.min;
  return "among" in blank && blank.kind !== "split" && blank.among.length === 1 ? (blank.among[0] ?? null) : null;
}

/** What an order leaves to be filled in. */
export function Blanks({ offer, onGive }: Props): JSX.Element {
  const say = useSay();
  const [answers, setAnswers] = useState(() => offer.blanks.map(presetOf));
  const [fault, setFault] = useState<Value>();
  const give = (event: Event): void => {
    event.preventDefault();
    setFault(onGive(answers.map((answer) => (typeof answer === "string" ? answer.trim() : (answer ?? undefined)))));
  };
  return (
    <form class="fields" noValidate onSubmit={give}>
      <Price offer={offer} />
      {offer.blanks.map((blank, index) => (
        <Field
          key={index}
          question={blank}
          answer={answers[index] ?? null}
          isOptional={blank.isOptional === true}
          onChange={(answer) => setAnswers(answers.map((former, other) => (other === index ? answer : former)))}
        />
      ))}
      <footer>
        <p role="alert" class="is-wrong">
          {fault && say(fault)}
        </p>
        <button type="submit" class="button is-main">
          {say(says.add())}
        </button>
      </footer>
    </form>
  );
}
