import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GM } from "../../core/slip/slip.ts";
import { useSay } from "../speech.ts";
import { isOwed, isUnanswered, stepsOf } from "../steps.ts";
import type { Drafting } from "./drafts.ts";
import { says } from "./messages.ts";
import { copy, type Sender, share, useMessage } from "./sending.ts";

interface Props {
  readonly drafting: Drafting;
  readonly sender: Sender;
}

/** The orders as they will be sent, and the button that sends them. */
export function SlipCard({ drafting, sender }: Props): JSX.Element {
  const { composer, fate, change, send } = drafting;
  const say = useSay();
  const message = useMessage(composer, sender);
  const [hasFailed, setFailed] = useState(false);
  const { lines, isSecret } = composer.slip;
  const { passesRest } = composer.draft;
  const unanswered = stepsOf(composer).filter((step) => isUnanswered(step, composer) && !step.forms.some(isOwed));
  const canSend = lines.length > 0 || fate !== "unsent";
  const canShare = "share" in navigator;
  const isSent = fate === "shared" || fate === "copied";

  async function sendBy(way: typeof share): Promise<void> {
    const outcome = message?.text === undefined ? undefined : await way(message.text);
    setFailed(outcome === "failed");
    if (outcome && outcome !== "failed") send(outcome);
  }

  const button = (way: typeof share, text: string, isMain: boolean): JSX.Element => (
    <button
      type="button"
      class={isMain ? "button is-main" : "button"}
      aria-disabled={message?.text === undefined}
      onClick={() => sendBy(way)}
    >
      {text}
    </button>
  );
  const isTooLong = message !== undefined && message.text === undefined;
  const state = isTooLong ? says.tooLong() : hasFailed ? says.byHand() : says[fate]();
  return (
    <section class="slip" aria-labelledby="slip">
      <h2 id="slip">{say(says.slip())}</h2>
      {lines.length === 0 && <p class="aside">{say(fate === "changed" ? says.emptied() : says.empty())}</p>}
      <ul class="points">
        {lines.map((line, index) => (
          <li key={index}>{say(line)}</li>
        ))}
      </ul>
      {unanswered.length > 0 && !passesRest && (
        <p class="aside">{say(says.unanswered({ phases: unanswered.map(({ title }) => title) }))}</p>
      )}
      {sender.player !== GM && (
        <label class="field tick">
          <input type="checkbox" checked={passesRest} onChange={() => change(composer.passRest(!passesRest))} />
          <span>
            {say(says.passRest())} <small>{say(says.passRestMeans())}</small>
          </span>
        </label>
      )}
      {canSend && (
        <>
          {isSecret && (
            <p class={sender.key ? "aside" : "caution"}>{say(sender.key ? says.sealed() : says.exposed())}</p>
          )}
          <div class="senders">
            {canShare && button(share, say(says.send()), !isSent)}
            {button(copy, say(canShare ? says.copy() : says.copyToSend()), !canShare && !isSent)}
          </div>
          <p role="status" class={isSent && !hasFailed ? "is-good" : "deadline"}>
            {say(state)}
          </p>
          <details class="fold" open={hasFailed}>
            <summary>{say(says.message())}</summary>
            <textarea
              readOnly
              rows={8}
              aria-label={say(says.message())}
              value={message?.text ?? ""}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onCopy={() => send("copied")}
            />
          </details>
        </>
      )}
    </section>
  );
}
