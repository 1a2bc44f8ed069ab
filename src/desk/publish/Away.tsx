import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly href: string;
  readonly isButton?: boolean;
  readonly children: ComponentChildren;
}

/** A link that leaves the desk open. */
export const Away = ({ href, isButton, children }: Props): JSX.Element => (
  <a class={isButton ? "away button" : "away"} href={href} target="_blank" rel="noreferrer">
    {children}
  </a>
);
