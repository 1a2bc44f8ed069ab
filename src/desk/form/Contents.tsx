import type { ComponentChildren, JSX } from "preact";
import "./screen.css";

export interface Chapter {
  readonly href: string;
  readonly name: ComponentChildren;
  readonly isCurrent: boolean;
  /** A word on its state. */
  readonly mark?: string | false;
  readonly isAtFault?: boolean;
}

/** The parts of a screen, of which one is open. */
export const Contents = ({
  label,
  chapters,
}: {
  readonly label: string;
  readonly chapters: readonly Chapter[];
}): JSX.Element => (
  <nav class="form-contents" aria-label={label}>
    {chapters.map(({ href, name, isCurrent, mark, isAtFault }) => (
      <a key={href} href={href} aria-current={isCurrent}>
        {name} {mark && <small class={isAtFault ? "is-error" : undefined}>{mark}</small>}
      </a>
    ))}
  </nav>
);
