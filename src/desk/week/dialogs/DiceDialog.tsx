import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Value } from "../../../core/language/phrase.ts";
import type { Due, Typed } from "../../../node/desk/week/dice.ts";
import { useSay } from "../../../orders/speech.ts";
import { Field } from "../../controls/Field.tsx";
import { useActions } from "../../shell/calls.ts";
import { useWeek } from "../context.ts";
import { DICE, says } from "../messages.ts";
import { useFilling } from "./filling.ts";
import { SaveDialog } from "./SaveDialog.tsx";
import { Select } from "./Select.tsx";

interface Entry {
  readonly pick?: string | undefined;
  readonly faces?: string;
  readonly isWaived?: boolean;
}

function faultIn({ dice, candidates }: Due, { pick, faces = "", isWaived }: Entry): Value | undefined {
  if (isWaived) return undefined;
  if (!/^[\d\s,;+]*$/.test(faces)) return DICE.notDice();
  return dice && candidates && (pick === undefined) === /\d/.test(faces) ? DICE.both() : undefined;
}

function typedOf({ id }: Due, { pick, faces, isWaived }: Entry): Typed[] {
  const dice = isWaived ? "waived" : faces?.match(/\d{1,6}/g)?.map(Number);
  return dice || pick !== undefined ? [{ id, pick, dice }] : [];
}

function Row({ due, entry, onChange }: { due: Due; entry: Entry; onChange(entry: Entry): void }): JSX.Element {
  const { what, who, dice, candidates } = due;
  const [say, fault] = [useSay(), faultIn(due, entry)];
  const label = who && !what.includes(who) ? `${who} · ${what}` : what;
  return (
    <div class="week-die">
      {candidates && (
        <Select
          label={label}
          choices={candidates}
          value={entry.pick}
          onChange={(pick) => onChange({ ...entry, pick })}
        />
      )}
      {dice && (
        <Field label={label} error={say(fault ?? "")}>
          {(ties) => (
            <input
              {...ties}
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder={`${dice.count}D${dice.sides}`}
              disabled={entry.isWaived}
              value={entry.faces ?? ""}
              onInput={({ currentTarget }) => onChange({ ...entry, faces: currentTarget.value })}
            />
          )}
        </Field>
      )}
      {!candidates && (
        <label class="field tick">
          <input
            type="checkbox"
            aria-label={say(says.about({ deed: say(DICE.waived()), what: label }))}
            checked={entry.isWaived ?? false}
            onChange={() => onChange({ isWaived: !entry.isWaived })}
          />
          {say(DICE.waived())}
        </label>
      )}
    </div>
  );
}

/** The dice that are due now. Those that they bring about follow, until the turn awaits something else. */
export function DiceDialog(): JSX.Element {
  const { week, begin } = useWeek();
  const { number: turn, due } = week;
  const { act } = useActions();
  const say = useSay();
  const filling = useFilling<Record<string, Entry>>("dice", {});
  const entryOf = ({ id }: Due): Entry => filling.value[id] ?? {};
  const dice = due.flatMap((one) => typedOf(one, entryOf(one)));
  useEffect(() => {
    if (due.length === 0) begin();
    document.querySelector<HTMLElement>(".week-die :is(input, select)")?.focus();
  }, [JSON.stringify(due)]);
  return (
    <SaveDialog
      title={say(DICE.title())}
      filling={filling}
      staysOpen
      isReady={dice.length > 0 && !due.some((one) => faultIn(one, entryOf(one)))}
      onSave={(insists) => act("week.type", { turn, dice, insists })}
    >
      <p class="aside">{say(DICE.hint())}</p>
      {due.map((one) => (
        <Row
          key={one.id}
          due={one}
          entry={entryOf(one)}
          onChange={(entry) => filling.set({ ...filling.value, [one.id]: entry })}
        />
      ))}
    </SaveDialog>
  );
}
