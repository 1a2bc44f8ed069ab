import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
  /** The map, as a rule. */
  readonly children: ComponentChildren;
}

/** An open atlas: the map in the middle, and a column on either side. In a narrow window they follow it. */
export const Spread = ({ left, right, children }: Props): JSX.Element => (
  <div class="desk-spread">
    {left && <div class="left stack">{left}</div>}
    <div class="middle">{children}</div>
    {right && <div class="right stack">{right}</div>}
  </div>
);

/** A column's part, under its rubric. */
export const Part = ({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element => (
  <section class="part stack">
    <h2 class="rubric">{title}</h2>
    {children}
  </section>
);
