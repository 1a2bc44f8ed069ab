import type { JSX } from "preact";
import type { Sentence } from "../../node/desk/founding/house-rules.ts";
import { useSay } from "../../orders/speech.ts";
import { Part } from "../controls/Spread.tsx";
import { says } from "./messages.ts";

const Sentences = ({ all }: { readonly all: readonly Sentence[] }): JSX.Element => (
  <ul>
    {all.map(({ name, text, within }) => (
      <li key={`${name}${text}`}>
        {name && <b>{text ? `${name}. ` : name}</b>}
        {text}
        {within.length > 0 && <Sentences all={within} />}
      </li>
    ))}
  </ul>
);

interface Props {
  readonly names: readonly string[];
  readonly sentences: readonly Sentence[];
}

/** A club's own rules in sentences, which follow the form as it is filled in. */
export function Reading({ names, sentences }: Props): JSX.Element {
  const say = useSay();
  return (
    <>
      <Part title={say(says.formulas())}>
        <p class="formula-names">
          {say(says.operators())}{" "}
          {names.map((name) => (
            <code key={name}>{name}</code>
          ))}
        </p>
      </Part>
      <Part title={say(says.asRead())}>
        <div class="rules-read">
          <Sentences all={sentences} />
        </div>
      </Part>
    </>
  );
}
