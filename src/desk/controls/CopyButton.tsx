import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { tell } from "../shell/calls.ts";
import { says } from "./messages.ts";

interface Props {
  /** "Copy the reminder". */
  readonly label: string;
  readonly text: string;
  readonly isPrimary?: boolean;
}

export function CopyButton({ label, text, isPrimary }: Props): JSX.Element {
  const say = useSay();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => tell(say(says.copied())),
      () => tell(say(says.notCopied())),
    );
  return (
    <button type="button" class={isPrimary ? "button primary" : "button"} onClick={copy}>
      {label}
    </button>
  );
}
