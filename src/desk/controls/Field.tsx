import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/** What ties a control to its label, hint and error. */
interface Ties {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

interface Props {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly error?: string | undefined;
  children(ties: Ties): ComponentChildren;
}

/** Any one control, with its label above and its hint or error below. */
export function Field({ label, hint, error, children }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-about`, "aria-invalid": Boolean(error) })}
      <small id={`${id}-about`} class={error ? "about is-error" : "about"} aria-live="polite">
        {error || hint}
      </small>
    </div>
  );
}

interface TextProps extends Omit<Props, "children"> {
  readonly value: string;
  /** With this, it takes several lines. */
  readonly rows?: number;
  readonly placeholder?: string | undefined;
  onInput(value: string): void;
}

export function TextField({ value, rows, placeholder, onInput, ...field }: TextProps): JSX.Element {
  const common = {
    value,
    placeholder,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  };
  return (
    <Field {...field}>
      {(ties) =>
        rows ? (
          <textarea {...ties} {...common} rows={rows} />
        ) : (
          <input {...ties} {...common} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}
