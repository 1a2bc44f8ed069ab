import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSay } from "../../orders/speech.ts";
import { says } from "./messages.ts";

interface Props {
  /** "Drop the photos here". */
  readonly label: string;
  /** What the picker offers. Whatever is dropped is handed over, for the server to judge. */
  readonly accept?: string;
  readonly isMultiple?: boolean;
  readonly children?: ComponentChildren;
  onFiles(files: File[]): void;
  /** For words dragged from another window. */
  onText?(text: string): void;
}

/** Takes files that are dropped on it, or chosen with its button. */
export function DropZone({ label, accept, isMultiple = false, children, onFiles, onText }: Props): JSX.Element {
  const [isOver, setOver] = useState(false);
  const say = useSay();
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) onFiles([...files].slice(0, isMultiple ? undefined : 1));
  };
  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent): void {
    const { files, types } = event.dataTransfer ?? {};
    setOver(false);
    if (!files?.length && !onText) return;
    event.preventDefault();
    if (files?.length) take(files);
    else if (types?.includes("text/plain")) onText?.(event.dataTransfer?.getData("text/plain") ?? "");
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its picker does the same from the keyboard
    <div
      class={isOver ? "drop-zone is-over" : "drop-zone"}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
      <label>
        <span>{label}</span> <span class="button">{say(says.choose({ count: isMultiple ? 2 : 1 }))}</span>
        <input
          type="file"
          class="unseen"
          accept={accept}
          multiple={isMultiple}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // The same file may be chosen again once it is mended.
            currentTarget.value = "";
          }}
        />
      </label>
    </div>
  );
}
