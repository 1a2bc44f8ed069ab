import type { JSX } from "preact";
import type { Value } from "../../core/language/phrase.ts";
import { useSay } from "../../orders/speech.ts";
import { useActions } from "../shell/calls.ts";
import { says } from "./messages.ts";

interface Props {
  readonly label: Value;
  /** What it acts on, for whoever hears it out of its place. */
  readonly about?: string;
  readonly href?: string;
  onClick?(): unknown;
}

/** A small button, or link, beside the thing that it acts on. */
export function Tool({ label, about, href, onClick }: Props): JSX.Element {
  const say = useSay();
  const { isBusy } = useActions();
  const text = say(label);
  const common = { class: "week-tool", "aria-label": about && say(says.about({ deed: text, what: about })) };
  return href ? (
    <a {...common} href={href}>
      {text}
    </a>
  ) : (
    <button
      {...common}
      type="button"
      aria-disabled={isBusy}
      onClick={({ detail }) => isBusy || detail > 1 || onClick?.()}
    >
      {text}
    </button>
  );
}
