import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ToldStep } from "../../node/desk/calls/history.ts";
import { useSay } from "../../orders/speech.ts";
import { tell, useActions, useQuestion } from "../shell/calls.ts";
import { says } from "./messages.ts";

/** Undoes a step, or redoes one that is undone, and says so. */
export function useReverse(): (step: ToldStep | undefined) => Promise<void> {
  const { act } = useActions();
  const say = useSay();
  return async (step) => {
    if (step && (await act("history.set", { id: step.id, isUndone: !step.isUndone }))) {
      tell(say((step.isUndone ? says.redone : says.undone)(step)));
    }
  };
}

/** A field has an undo of its own, and a dialog hides what would be undone. */
const isTakenUp = ({ target }: Event): boolean =>
  document.querySelector("dialog[open]") !== null ||
  (target instanceof Element && target.closest("input, textarea, [contenteditable]") !== null);

export function UndoRedo(): JSX.Element {
  const { undo, redo } = useQuestion("history.next", {}).answer ?? {};
  const reverse = useReverse();
  const say = useSay();
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.defaultPrevented || isTakenUp(event))
        return;
      event.preventDefault();
      void reverse(key === "y" || event.shiftKey ? redo : undo);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <>
      <button
        type="button"
        class="tool undo"
        disabled={!undo}
        title={undo && say(says.undoing(undo))}
        onClick={() => reverse(undo)}
      >
        {say(says.undo())}
      </button>
      <button
        type="button"
        class="tool redo"
        disabled={!redo}
        title={redo && say(says.redoing(redo))}
        onClick={() => reverse(redo)}
      >
        {say(says.redo())}
      </button>
    </>
  );
}
