import type { JSX } from "preact";
import type { PhaseView } from "../core/compose/views.ts";
import type { Value } from "../core/language/phrase.ts";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly budgets: PhaseView["budgets"];
  /** What the last tap did. */
  readonly echo: Value | undefined;
  readonly next: Value;
  readonly isAnswered: boolean;
  readonly onUndo: (() => void) | undefined;
  onNext(): void;
}

/** Stays under the thumb while a phase is being ordered. */
export function Tray({ budgets, echo, next, isAnswered, onUndo, onNext }: Props): JSX.Element {
  const say = useSay();
  return (
    <div class="tray">
      <div role="status">
        {echo && <p class="echo">{say(echo)}</p>}
        {budgets.map(({ label, left, of }) => (
          <p key={say(label)} class="budget" style={`--left:${of > 0 ? Math.max(0, left) / of : 0}`}>
            {say(label)} <b>{say(left === of ? left : says.left({ left, of }))}</b>
          </p>
        ))}
      </div>
      <button type="button" class="button" disabled={!onUndo} onClick={onUndo}>
        {say(says.undo())}
      </button>
      <button type="button" class={isAnswered ? "button is-main" : "button"} onClick={onNext}>
        {say(next)}
      </button>
    </div>
  );
}
