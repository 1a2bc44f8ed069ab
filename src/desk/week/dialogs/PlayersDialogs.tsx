import type { JSX } from "preact";
import type { Seat } from "../../../node/desk/week/debts.ts";
import { useSay } from "../../../orders/speech.ts";
import { Veil } from "../../controls/Answer.tsx";
import { useActions } from "../../shell/calls.ts";
import { useWeek } from "../context.ts";
import { STEPS, says } from "../messages.ts";
import { type Filling, useFilling } from "./filling.ts";
import { SaveDialog } from "./SaveDialog.tsx";

interface Props {
  readonly seats: readonly Seat[];
  readonly filling: Filling<string[]>;
  readonly showsDebts?: boolean;
}

const idsOf = (seats: readonly Seat[]): string[] => seats.map(({ id }) => id);

function Ticks({ seats, filling: { value, set }, showsDebts }: Props): JSX.Element {
  const toggle = (id: string): void => set(idsOf(seats).filter((one) => value.includes(one) !== (one === id)));
  return (
    <div class="fields">
      {seats.map(({ id, name, owes }) => (
        <label key={id} class="field tick">
          <input type="checkbox" checked={value.includes(id)} onChange={() => toggle(id)} />
          <span>
            {name} {showsDebts && <small>{owes.join(" · ")}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

export function AbsencesDialog(): JSX.Element {
  const { number: turn, seats } = useWeek().week;
  const { act } = useActions();
  const say = useSay();
  const filling = useFilling("absent", idsOf(seats.filter(({ isAbsent }) => isAbsent)));
  const value = filling.value.length > 0 ? filling.value : undefined;
  return (
    <SaveDialog
      title={say(says.absences())}
      filling={filling}
      onSave={(insists) => act("week.write", { turn, path: ["absent"], value, insists })}
    >
      <p class="aside">{say(says.absencesHelp())}</p>
      <Ticks seats={seats} filling={filling} />
    </SaveDialog>
  );
}

/** For when the deadline has passed. */
export function PassDialog(): JSX.Element {
  const { number: turn, seats, awaitsSecrets } = useWeek().week;
  const { act } = useActions();
  const say = useSay();
  const late = seats.filter(({ owes }) => owes.length > 0);
  const filling = useFilling("pass", idsOf(late));
  const players = filling.value;
  return (
    <SaveDialog
      title={say(STEPS.goOn())}
      deed={says.goOn()}
      filling={{ ...filling, isOutdated: false }}
      isReady={players.length > 0}
      onSave={() => act("week.pass", { turn, players })}
    >
      <p class="aside">{say(says.goOnHelp())}</p>
      <Ticks seats={late} filling={filling} showsDebts />
      {awaitsSecrets && <Veil />}
    </SaveDialog>
  );
}
