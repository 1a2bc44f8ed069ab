import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { under } from "../../core/edit/differences.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { ListForm } from "../../core/session/forms/form.ts";
import { useSay } from "../../orders/speech.ts";
import { Card, Remove } from "./Card.tsx";
import { Line } from "./Line.tsx";
import { says } from "./messages.ts";
import { blankOf, type Group, isShort, itemsOf, type Setting, textOf } from "./setting.ts";

/** Items to add to, take from and put in order. A list of a fixed length is a row of numbered values. */
export function List({ form, label, path, value, usual, draw, onChange }: Group<ListForm>): JSX.Element {
  const say = useSay();
  const written = itemsOf(value);
  const items = form.length ? Array.from({ length: form.length }, (_, index) => written[index] ?? "") : written;
  // A card stays open, and keeps the focus, as it moves.
  const keys = useRef<number[]>([]).current;
  while (keys.length < items.length) keys.push(Math.max(0, ...keys) + 1);

  function move(from: number, to: number | undefined): void {
    const [key = 0] = keys.splice(from, 1);
    const rest = items.toSpliced(from, 1);
    if (to !== undefined) keys.splice(to, 0, key);
    onChange(to === undefined ? rest : rest.toSpliced(to, 0, items[from] as Plain));
  }

  const settingAt = (index: number): Setting => ({
    form: form.item,
    label: say((form.length ? says.number : says.numbered)({ label, number: index + 1 })),
    path: Array.isArray(value) ? [...path, index] : path,
    value: items[index],
    usual: form.length ? under(usual, index) : undefined,
    isHeaded: !form.length,
    onChange: (next) => onChange(items.with(index, next ?? "")),
  });

  function itemAt(index: number): JSX.Element {
    const setting = settingAt(index);
    if (isShort(form.item)) {
      return (
        <Line key={keys[index]} {...setting}>
          {!form.length && <Remove label={setting.label} onClick={() => move(index, undefined)} />}
        </Line>
      );
    }
    const name = textOf(under(setting.value, "name") ?? under(setting.value, "text") ?? setting.value);
    const tool = (text: string, to: number | undefined): JSX.Element => (
      <button type="button" class="tool" disabled={to === -1 || to === items.length} onClick={() => move(index, to)}>
        {text}
      </button>
    );
    return (
      <Card key={keys[index]} {...setting} label={name || say(says.number({ number: index + 1 }))} isNew={!name}>
        {draw(setting)}
        <div class="buttons">
          {tool(say(says.up()), index - 1)}
          {tool(say(says.down()), index + 1)}
          {tool(say(says.remove()), undefined)}
        </div>
      </Card>
    );
  }

  return (
    <div class={isShort(form.item) && !form.length ? "setting-items" : "fields"}>
      {items.map((_, index) => itemAt(index))}
      {!form.length && (
        <button
          type="button"
          class="plain"
          aria-label={say(says.addTo({ label }))}
          onClick={() => onChange([...items, blankOf(form.item)])}
        >
          + {say(says.add())}
        </button>
      )}
    </div>
  );
}
