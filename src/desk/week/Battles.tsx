import type { JSX } from "preact";
import type { BattleCard } from "../../node/desk/week/battles.ts";
import { useSay } from "../../orders/speech.ts";
import { Part } from "../controls/Spread.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { says } from "./messages.ts";
import { Tool } from "./Tool.tsx";
import { useWriting } from "./writing.ts";

function Card({ id, title, number = 0, verdict, isFought }: BattleCard): JSX.Element {
  const { week, begin } = useWeek();
  const { href } = useDesk();
  const { act } = useActions();
  const { orTell } = useWriting();
  const turn = week.number;
  return (
    <li class={verdict ? undefined : "owes"}>
      <p class="fixture-name">{title}</p>
      {verdict && <p>{verdict}</p>}
      <div class="week-tools">
        <Tool
          label={verdict ? says.mend() : says.result()}
          about={title}
          onClick={() => begin({ kind: "battle", id })}
        />
        {!verdict && (
          <Tool label={says.postpone()} about={title} onClick={() => orTell(act("week.postpone", { turn, id }))} />
        )}
        {isFought && <Tool label={says.tell()} about={title} href={href("stories", { turn, battle: number })} />}
      </div>
    </li>
  );
}

export function Battles(): JSX.Element | null {
  const { week, begin } = useWeek();
  const say = useSay();
  const listed = week.battles.filter(({ number }) => number !== undefined);
  const hasOthers = listed.length < week.battles.length;
  if (week.battles.length === 0) return null;
  return (
    <Part title={say(says.battles())}>
      <ul class="week-battles">
        {listed.map((battle) => (
          <Card key={battle.id} {...battle} />
        ))}
      </ul>
      {hasOthers && <Tool label={says.aBattle()} onClick={() => begin({ kind: "battle" })} />}
    </Part>
  );
}
