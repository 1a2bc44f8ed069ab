import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { useQuestion } from "../shell/calls.ts";
import type { Unsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";
import { Notice } from "./Notice.tsx";

/** The ways out when a text has been saved elsewhere under the GM's typing. None of them writes anything. */
export function Outdated({
  unsaved,
  saved,
}: {
  readonly unsaved: Unsaved;
  readonly saved: string;
}): JSX.Element | null {
  const { text, base, isOutdated, set, forget } = unsaved;
  const { answer: both, isFresh } = useQuestion(
    "files.merge",
    isOutdated ? { base, mine: text, theirs: saved } : undefined,
  );
  const say = useSay();
  if (!isOutdated) return null;
  return (
    <Notice kind="warning">
      <p role="alert">{say(says.outdated())}</p>
      <details>
        <summary>{say(says.theirs())}</summary>
        <pre>{saved}</pre>
      </details>
      <div class="buttons">
        {both !== undefined && (
          <button type="button" class="button primary" disabled={!isFresh} onClick={() => set(both, saved)}>
            {say(says.keepBoth())}
          </button>
        )}
        <button type="button" class="button" onClick={() => set(text, saved)}>
          {say(says.keepMine())}
        </button>
        <button type="button" class="button" onClick={forget}>
          {say(says.keepTheirs())}
        </button>
      </div>
    </Notice>
  );
}
