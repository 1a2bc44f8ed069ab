import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { under, withKey } from "../../core/edit/differences.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { FormKey, MappingForm } from "../../core/session/forms/form.ts";
import { useSay } from "../../orders/speech.ts";
import { says } from "./messages.ts";
import type { Group } from "./setting.ts";

/** So few optional keys are not worth folding away. */
const FEW = 4;

/** The keys that are needed or written, and the others to be had on asking. */
export function Mapping({ form, path, value: given, usual, draw, onChange }: Group<MappingForm>): JSX.Element {
  const say = useSay();
  const value: Plain | undefined = form.shorthand && typeof given === "string" ? { [form.shorthand]: given } : given;
  const isWritten = ({ key }: FormKey): boolean => (under(value, key) ?? under(usual, key)) !== undefined;
  // A setting that is emptied stays in sight, and one that is asked for comes last.
  const [asked, setAsked] = useState<readonly string[]>([]);
  const [first] = useState(() => form.keys.filter(isWritten).map(({ key }) => key));
  const hasFew = form.keys.filter(({ isRequired }) => !isRequired).length <= FEW;
  const isInSight = (one: FormKey): boolean =>
    hasFew ||
    one.isRequired ||
    isWritten(one) ||
    [...first, usual ? undefined : "name", form.shorthand].includes(one.key);
  const rank = ({ key }: FormKey): number => (key === "name" || key === form.shorthand ? -2 : asked.indexOf(key));
  const shown = form.keys.filter((one) => isInSight(one) || asked.includes(one.key)).sort((a, b) => rank(a) - rank(b));
  const others = form.keys.filter((one) => !shown.includes(one));

  function ask(key: string, { currentTarget }: { currentTarget: HTMLElement }): void {
    const fold = currentTarget.closest("details");
    const all = fold?.parentElement;
    fold?.removeAttribute("open");
    setAsked([...asked, key]);
    requestAnimationFrame(() =>
      all?.children[shown.length]?.querySelector<HTMLElement>("input,select,button")?.focus(),
    );
  }

  return (
    <div class="fields">
      {shown.map(({ key, label, help, form: inner }) => (
        <Fragment key={key}>
          {draw({
            form: inner,
            label,
            help,
            path: [...path, key],
            value: under(value, key),
            usual: under(usual, key),
            onChange: (next) => onChange(withKey(value, key, next)),
          })}
        </Fragment>
      ))}
      {others.length > 0 && (
        <details class="more-settings">
          <summary>{say(says.more())}</summary>
          {others.map(({ key, label, help }) => (
            <button key={key} type="button" class="offer" onClick={(event) => ask(key, event)}>
              <span>
                {label} <small>{help}</small>
              </span>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}
