import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { areAlike } from "../../core/edit/differences.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { Form, FormChoice } from "../../core/session/forms/form.ts";
import { type Say, useSay } from "../../orders/speech.ts";
import { says } from "./messages.ts";
import { itemsOf, type Setting, textOf, useRemarks } from "./setting.ts";

const choicesOf = (form: Form): readonly FormChoice[] =>
  form.kind === "choice" ? form.choices : form.kind === "either" ? form.words : [];

function inWords(form: Form, value: Plain | undefined, say: Say): string {
  if (form.kind === "flag") return say(value === "true" ? says.yes() : says.no());
  return choicesOf(form).find((choice) => choice.value === value)?.label ?? textOf(value);
}

type ControlProps = Setting & { readonly ties: object };

function Select({
  choices,
  value,
  usual,
  ties,
  onChange,
}: ControlProps & { choices: readonly FormChoice[] }): JSX.Element {
  const chosen = textOf(value);
  const isUnknown = chosen !== "" && !choices.some((choice) => choice.value === chosen);
  return (
    <select {...ties} value={chosen} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {usual === undefined && <option value="">—</option>}
      {isUnknown && <option value={chosen}>{chosen}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

/** Several dice are a list. The space that follows the last must stay while the next is typed. */
const diceIn = (typed: string): Plain => (/\d[\s,]/.test(typed) ? typed.split(/[\s,]+/) : typed);

function Control(props: ControlProps): JSX.Element {
  const { form, value, usual, ties, onChange } = props;
  const say = useSay();
  if (form.kind === "choice") return <Select {...props} choices={form.choices} />;
  if (form.kind === "flag") {
    const tick = (event: { currentTarget: HTMLInputElement }): void => onChange(`${event.currentTarget.checked}`);
    return <input {...ties} type="checkbox" checked={(value ?? usual) === "true"} onChange={tick} />;
  }
  if (form.kind === "either") {
    const isWord = (text: Plain | undefined): boolean => form.words.some((word) => word.value === text);
    const typed = isWord(value) ? "" : value;
    return (
      <>
        <Control {...props} form={form.other} value={typed} usual={isWord(value) || isWord(usual) ? "" : usual} />
        {form.words.map((word) => (
          <button
            key={word.value}
            type="button"
            class="chip"
            aria-pressed={value === word.value}
            onClick={() => onChange(value === word.value ? "" : word.value)}
          >
            <span>{word.label}</span>
          </button>
        ))}
      </>
    );
  }
  const example = form.kind === "formula" ? says.someDice() : form.kind === "dice" ? says.rolled() : undefined;
  const text = itemsOf(value).map(textOf).join(" ");
  // A date that was written in words would not show in a calendar's box.
  const isCalendar = form.kind === "date" && /^(?:\d{4}-\d\d-\d\d)?$/.test(text);
  return (
    <input
      {...ties}
      type={(isCalendar ? "date" : "text") as "text"}
      class={`is-${form.kind}`}
      autocomplete="off"
      inputMode={form.kind === "number" && form.least >= 0 ? "numeric" : undefined}
      placeholder={textOf(usual) || (example && say(example))}
      value={text}
      onInput={({ currentTarget: { value: typed } }) => onChange(form.kind === "dice" ? diceIn(typed) : typed)}
    />
  );
}

/** A value that fits on a line: its label, its control, its default, and what is said of it. */
export function Line({ children, ...setting }: Setting & { readonly children?: ComponentChildren }): JSX.Element {
  const { form, label, help, path, value, usual, isHeaded, onChange } = setting;
  const [id, say, remarks] = [useId(), useSay(), useRemarks(path)];
  const fault = remarks.find(({ isFault }) => isFault);
  const standard = usual !== undefined && inWords(form, usual, say);
  const isChanged = usual !== undefined && !areAlike(value || usual, usual);
  const ties = { id, "aria-describedby": `${id}-usual ${id}-about`, "aria-invalid": Boolean(fault) };
  return (
    <div class={`field setting${isChanged ? " is-changed" : ""}${isHeaded ? " is-headed" : ""}`}>
      <label for={id} class={isHeaded ? "unseen" : undefined}>
        {label}
      </label>
      <div class="setting-control">
        <Control {...setting} ties={ties} />
        <small id={`${id}-usual`}>
          {standard && isChanged && (
            <button type="button" class="plain" onClick={() => onChange(usual)}>
              {say(says.restore({ value: standard }))}
            </button>
          )}
          {standard && !isChanged && say(says.usually({ value: standard }))}
        </small>
        {children}
      </div>
      <small id={`${id}-about`} class={fault ? "about is-error" : "about"} aria-live="polite">
        {(fault ?? remarks[0])?.text ?? help}
      </small>
    </div>
  );
}
