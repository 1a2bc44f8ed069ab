import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../../orders/speech.ts";
import { Message } from "../shell/Message.tsx";
import { says } from "../shell/messages.ts";

interface Props {
  readonly title: string;
  /** Its buttons, which stay in sight however long it is. */
  readonly actions?: ComponentChildren;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
  onClose?(): void;
}

/** Open for as long as it is rendered. The focus then goes back to where it was. */
export function Dialog({ title, actions, isWide, children, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const say = useSay();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file picker that is dismissed sends the same event.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class={isWide ? "dialog is-wide" : "dialog"}
      aria-labelledby={id}
      closedby={onClose ? "closerequest" : "none"}
      onCancel={cancel}
    >
      <h2 id={id}>{title}</h2>
      <div class="stack">{children}</div>
      {actions && <div class="buttons">{actions}</div>}
      {onClose && <button type="button" class="close" aria-label={say(says.close())} onClick={onClose} />}
      <Message />
    </dialog>
  );
}
