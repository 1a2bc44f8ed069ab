import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly kind?: "error" | "warning" | "good" | "plain";
  readonly children: ComponentChildren;
}

/** A note in the margin's colour, beside the thing that it is about. */
export const Notice = ({ kind = "plain", children }: Props): JSX.Element => (
  <div class={`note is-${kind}`}>{children}</div>
);
