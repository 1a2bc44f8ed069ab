import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A small panel that drops from its label. A click elsewhere, a link or Escape closes it. */
export function Menu({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const [stop, details] = [new AbortController(), menu.current];
    const closeIf = (isDone: boolean): void => {
      if (details && isDone) details.open = false;
    };
    const isAway = ({ target }: Event): boolean =>
      target instanceof Element && (!details?.contains(target) || target.closest("a, button") !== null);
    addEventListener("click", (event) => closeIf(isAway(event)), stop);
    addEventListener("keydown", ({ key }) => closeIf(key === "Escape"), stop);
    return () => stop.abort();
  }, []);
  return (
    <details ref={menu} class="menu">
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
