import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Notice } from "../controls/Notice.tsx";
import { useActions } from "../shell/calls.ts";
import { says as shell } from "../shell/messages.ts";
import { type Note, useWeek } from "./context.ts";
import { CHAT } from "./messages.ts";
import { type Deed, useNext } from "./steps.ts";

interface Props {
  /** False while the step that is shown may already be done. */
  readonly isFresh: boolean;
  readonly note: Note | undefined;
  onStep(): void;
}

/** The next step keeps its button from one step to the next, so that the keyboard stays on it. */
export function StepBar({ isFresh, note, onStep }: Props): JSX.Element {
  const { state, deed, others } = useNext();
  const { kind } = useWeek().week.step;
  const isWaiting = useActions().isBusy || !isFresh;
  const say = useSay();

  function controlOf(one: Deed, look: string): JSX.Element {
    const label = say(one.label);
    if ("copy" in one) return <CopyButton label={label} text={one.copy} />;
    if ("href" in one)
      return (
        <a class={look} href={one.href}>
          {label}
        </a>
      );
    // A double click must not take two steps.
    const run = ({ detail }: MouseEvent): void => {
      if (isWaiting || detail > 1) return;
      onStep();
      one.run();
    };
    return (
      <button type="button" class={look} aria-disabled={isWaiting} onClick={run}>
        {label}
      </button>
    );
  }

  return (
    <section class="week-step" data-step={kind} aria-label={say(shell.nextStep())}>
      <p role="status">{say(state)}</p>
      {controlOf(deed, "button primary")}
      <div class="instead-of-it">{others.map((other) => other && controlOf(other, "button"))}</div>
      {note && (
        <Notice kind={note.lines.length > 0 ? "warning" : "good"}>
          <p role="status">{note.title}</p>
          {note.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {note.reply && <CopyButton label={say(CHAT.reply())} text={note.reply} />}
        </Notice>
      )}
    </section>
  );
}
