import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Rises from the foot of the screen. A tap outside it closes it. */
export function Drawer({ title, children, onClose }: Props): JSX.Element {
  const say = useSay();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    return () => opened?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={dialog}
      class="drawer"
      aria-labelledby={id}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div>
        <header>
          <h2 id={id}>{title}</h2>
          <button type="button" class="plain" onClick={onClose}>
            {say(says.cancel())}
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
