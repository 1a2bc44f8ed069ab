import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { areAlike, keysOf } from "../../core/edit/differences.ts";
import { useSay } from "../../orders/speech.ts";
import { says } from "./messages.ts";
import { type Setting, useRemarks } from "./setting.ts";

interface Props extends Pick<Setting, "label" | "path" | "value" | "usual"> {
  /** The word by which formulas and turns call it. */
  readonly id?: string | undefined;
  readonly isNew?: boolean;
  readonly children: ComponentChildren;
}

/** An entry with settings of its own, folded away unless it is new. */
export function Card({ label, id, path, value, usual, isNew, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(isNew ?? (usual === undefined && keysOf(value).length === 0));
  const say = useSay();
  const isAtFault = useRemarks(path).some(({ isFault }) => isFault);
  return (
    <details class="fold setting-card" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {label} {id && <code>{id}</code>}
        {isAtFault && <small class="is-error">{say(says.toMend())}</small>}
        {usual !== undefined && !areAlike(value, usual) && <small>{say(says.changed())}</small>}
      </summary>
      {isOpen && <div class="fields">{children}</div>}
    </details>
  );
}

export function Remove({ label, onClick }: { readonly label: string; onClick(): void }): JSX.Element {
  const name = useSay()(says.removeIt({ label }));
  return (
    <button type="button" class="remove" aria-label={name} title={name} onClick={onClick}>
      ×
    </button>
  );
}
