import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf, under, withKey } from "../../core/edit/differences.ts";
import { idOf } from "../../core/edit/writing.ts";
import { fold, namesakeOf } from "../../core/language/fold.ts";
import { type FormChoice, formAt, type KeyedForm } from "../../core/session/forms/form.ts";
import { useSay } from "../../orders/speech.ts";
import { Card, Remove } from "./Card.tsx";
import { Line } from "./Line.tsx";
import { says } from "./messages.ts";
import { blankOf, type Group, isShort, type Setting, textOf } from "./setting.ts";

/** So few choices each have a button. */
const FEW = 6;

interface AdderProps {
  readonly label: string;
  readonly example: string;
  /** Without them, the new key is typed. */
  readonly choices: readonly FormChoice[] | undefined;
  onAdd(typed: string): void;
}

function Adder({ label, example, choices, onAdd }: AdderProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const say = useSay();
  const key = choices ? (choices.find(({ value }) => value === typed) ?? choices[0])?.value : typed.trim();
  const ties = {
    "aria-label": say(says.newIn({ label })),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
  };
  function add(event: Event): void {
    event.preventDefault();
    if (key) onAdd(key);
    setTyped("");
  }
  if (choices && choices.length <= FEW) {
    return (
      <div class="setting-items">
        {choices.map((choice) => (
          <button key={choice.value} type="button" class="plain" onClick={() => onAdd(choice.value)}>
            + {choice.label}
          </button>
        ))}
      </div>
    );
  }
  return (
    <div class="field setting-adder">
      {choices ? (
        <select {...ties} value={key}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...ties}
          type="text"
          value={typed}
          placeholder={example}
          onKeyDown={(event) => event.key === "Enter" && add(event)}
        />
      )}
      <button type="button" class="button" aria-label={say(says.addTo({ label }))} disabled={!key} onClick={add}>
        {say(says.add())}
      </button>
    </div>
  );
}

const areRolls = (keys: readonly string[]): boolean => keys.length > 0 && keys.every((key) => /^\d/.test(key));

/** The rows of a table of dice go by their numbers, which an object would put in an order of its own. */
const inOrder = (keys: string[]): string[] =>
  areRolls(keys) ? keys.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)) : keys;

/** Values under keys that the GM chooses or makes up. */
export function Entries({ form, label, path, value, usual, draw, onChange }: Group<KeyedForm>): JSX.Element {
  const [newest, setNewest] = useState<string>();
  const say = useSay();
  const keys = inOrder(keysOf(value));
  const known = form.key.kind === "choice" ? form.key : undefined;
  const choiceAt = (key: string): FormChoice | undefined => known?.choices.find((one) => fold(one.value) === fold(key));
  const free = known?.choices.filter((choice) => namesakeOf(choice.value, keys) === undefined);
  const isClosed = known && !known.isOpen;
  const isNamed = !isClosed && formAt(form.value, ["name"]) !== undefined;

  function add(typed: string): void {
    const id = (isNamed && idOf(typed)) || typed;
    const taken = namesakeOf(id, keys);
    setNewest(taken ?? id);
    if (taken === undefined) onChange(withKey(value, id, isNamed ? { name: typed } : blankOf(form.value)));
  }

  function entryAt(key: string): JSX.Element {
    const setting: Setting = {
      form: form.value,
      label: textOf(under(under(value, key), "name")) || (choiceAt(key)?.label ?? key),
      path: [...path, key],
      value: under(value, key),
      usual: under(usual, key),
      onChange: (next) => onChange(withKey(value, key, next ?? blankOf(form.value))),
    };
    // The standard entries are always there.
    const remove = setting.usual === undefined && (() => onChange(withKey(value, key, undefined)));
    if (isShort(form.value)) {
      return (
        <Line key={key} {...setting}>
          {remove && <Remove label={setting.label} onClick={remove} />}
        </Line>
      );
    }
    const inner = form.value.kind === "either" ? form.value.other : form.value;
    const id = isNamed && remove && fold(key) !== fold(setting.label) ? key : undefined;
    return (
      <Card key={key} {...setting} id={id} isNew={key === newest}>
        {draw({ ...setting, form: inner, isHeaded: true })}
        {remove && (
          <button type="button" class="tool" onClick={remove}>
            {say(says.removeIt({ label: setting.label }))}
          </button>
        )}
      </Card>
    );
  }

  return (
    <div class="fields">
      {keys.map(entryAt)}
      <Adder
        label={label}
        example={say(areRolls(keys) ? says.newRow() : says.newName())}
        choices={isClosed ? free : undefined}
        onAdd={add}
      />
    </div>
  );
}
