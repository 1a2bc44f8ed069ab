import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Value } from "../../../core/language/phrase.ts";
import type { Objection } from "../../../node/desk/week/saving.ts";
import { useSay } from "../../../orders/speech.ts";
import { Dialog } from "../../controls/Dialog.tsx";
import { Notice } from "../../controls/Notice.tsx";
import { useActions } from "../../shell/calls.ts";
import { type Task, useWeek } from "../context.ts";
import { says } from "../messages.ts";
import type { Attempt } from "../writing.ts";
import type { Filling } from "./filling.ts";

interface Props {
  readonly title: string;
  readonly deed?: Value;
  readonly filling: Omit<Filling<unknown>, "set">;
  readonly isReady?: boolean;
  /** It is for whoever shows it to close it once it is saved. */
  readonly staysOpen?: boolean;
  /** A second way to save, after which another task begins. */
  readonly onward?: { readonly deed: Value; readonly task: Task } | undefined;
  readonly children: ComponentChildren;
  onSave(insists: boolean): Attempt | undefined;
}

/** A form that writes into the turn. What the rules have against it is shown under it, before anything is written. */
export function SaveDialog(props: Props): JSX.Element {
  const { title, deed = says.save(), filling, isReady = true, staysOpen, onward, children, onSave } = props;
  const { begin } = useWeek();
  const { isBusy } = useActions();
  const [say, id, shown] = [useSay(), useId(), useRef<HTMLDivElement>(null)];
  const [objected, setObjected] = useState<{ objection: Objection; to: string }>();
  const filled = JSON.stringify([filling.value]);
  const objection = objected?.to === filled ? objected.objection : undefined;
  useEffect(() => shown.current?.scrollIntoView({ block: "nearest" }), [objection]);

  function close(next?: Task): void {
    filling.forget();
    begin(next);
  }
  async function save(insists: boolean, next?: Task): Promise<void> {
    const done = isBusy ? undefined : await onSave(insists);
    if (done?.answer) setObjected({ objection: done.answer, to: filled });
    else if (done && staysOpen) filling.forget();
    else if (done) close(next);
  }
  function submit(event: Event): void {
    event.preventDefault();
    void save(false);
  }

  const actions = (
    <>
      <button type="button" class="button" onClick={() => close()}>
        {say(says.cancel())}
      </button>
      {objection?.mayInsist && (
        <button type="button" class="button" onClick={() => save(true)}>
          {say(says.insist())}
        </button>
      )}
      {onward && !objection && (
        <button type="button" class="button is-onward" disabled={!isReady} onClick={() => save(false, onward.task)}>
          {say(onward.deed)}
        </button>
      )}
      <button type="submit" form={id} class="button primary" disabled={!isReady}>
        {say(deed)}
      </button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={() => begin()}>
      {filling.isOutdated && !isBusy && <Notice kind="warning">{say(says.outdated())}</Notice>}
      <form id={id} class="stack" onSubmit={submit}>
        {children}
      </form>
      {objection && (
        <div ref={shown} role="alert">
          <Notice kind="error">
            <p>{[say(says.objection()), ...new Set(objection.troubles.map(({ text }) => text))].join("\n")}</p>
            {objection.mayInsist && <small>{say(says.insistHelp())}</small>}
          </Notice>
        </div>
      )}
    </Dialog>
  );
}
