import type { JSX } from "preact";
import type { Value } from "../core/language/phrase.ts";
import { useSay } from "./speech.ts";

export interface Chip {
  readonly key: string;
  readonly text: Value;
  readonly isPressed: boolean;
  press(): void;
}

interface Props {
  readonly label: Value;
  readonly isLabelSeen?: boolean;
  readonly kind?: "is-piece";
  readonly chips: readonly Chip[];
}

export function Chips({ label, isLabelSeen = false, kind, chips }: Props): JSX.Element {
  const say = useSay();
  return (
    <fieldset class="field">
      <legend class={isLabelSeen ? undefined : "unseen"}>{say(label)}</legend>
      <div class={`chips ${kind ?? ""}`}>
        {chips.map(({ key, text, isPressed, press }) => (
          <button key={key} type="button" class="chip" aria-pressed={isPressed} onClick={press}>
            <span>{say(text)}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
