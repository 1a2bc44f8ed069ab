import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

interface Props {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number | undefined;
  onChange(value: number | undefined): void;
}

/** A greater limit only keeps nonsense out, and is not worth showing. */
const WORTH_SHOWING = 10_000;

/** A whole number, typed or tapped up and down. */
export function Stepper({ label, min, max, value, onChange }: Props): JSX.Element {
  const say = useSay();
  const id = useId();
  const stepped = (by: number): void => onChange(Math.max(min, Math.min(max, (value ?? 0) + by)));
  return (
    <div class="field stepper">
      <label for={id}>
        {label} {max < WORTH_SHOWING && <small>{say(says.range({ min, max }))}</small>}
      </label>
      <button type="button" aria-label={say(says.less({ label }))} onClick={() => stepped(-1)}>
        −
      </button>
      <input
        id={id}
        type="number"
        inputMode={min < 0 ? undefined : "numeric"}
        min={min}
        max={max}
        value={value ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)}
      />
      <button type="button" aria-label={say(says.more({ label }))} onClick={() => stepped(1)}>
        +
      </button>
    </div>
  );
}
