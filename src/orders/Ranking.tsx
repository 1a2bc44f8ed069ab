import type { JSX } from "preact";
import type { PhaseView } from "../core/compose/views.ts";
import { answerName } from "../core/compose/wording.ts";
import { CROWD } from "./aim.ts";
import type { Light } from "./Lights.tsx";
import { Remove } from "./Lines.tsx";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";

type Foreseen = NonNullable<PhaseView["foreseen"]>;

interface Props {
  readonly foreseen: Foreseen;
  onChange(picks: readonly string[]): void;
}

/** Where nearly any place will do, only those that are picked are lit. */
export function lightsOfPicks({ among, picks }: Foreseen): Light[] {
  const open = among.length > CROWD ? [] : among.filter((at) => !picks.includes(at));
  return [
    ...open.map((at): Light => ({ at, kind: "target" })),
    ...picks.map((at, rank): Light => ({ at, kind: "ordered", badge: `${rank + 1}` })),
  ];
}

export const toggled = (picks: readonly string[], pick: string): string[] =>
  picks.includes(pick) ? picks.filter((other) => other !== pick) : [...picks, pick];

/** Answers, best first, to a decision that the dice may yet raise. */
export function Ranking({ foreseen, onChange }: Props): JSX.Element {
  const say = useSay();
  const { label, among, picks } = foreseen;
  const others = among.filter((pick) => !picks.includes(pick));
  return (
    <fieldset class="field">
      <legend>{say(label)}</legend>
      <p class="aside">{say(says.rank())}</p>
      <ol class="lines">
        {picks.map((pick) => (
          <li key={pick}>
            <div>{say(answerName(foreseen, pick))}</div>
            <Remove what={answerName(foreseen, pick)} onClick={() => onChange(toggled(picks, pick))} />
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <select
          aria-label={say(label)}
          value=""
          onChange={({ currentTarget }) => onChange([...picks, currentTarget.value])}
        >
          <option value="">{say(says.addPick())}</option>
          {others.map((pick) => (
            <option key={pick} value={pick}>
              {say(answerName(foreseen, pick))}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
