import type { JSX } from "preact";
import type { Seat } from "../../node/desk/week/debts.ts";
import { useSay } from "../../orders/speech.ts";
import { Veil } from "../controls/Answer.tsx";
import { Arms } from "../controls/Arms.tsx";
import { Part } from "../controls/Spread.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { STEPS, says } from "./messages.ts";
import { Tool } from "./Tool.tsx";

function Row({ seat }: { readonly seat: Seat }): JSX.Element {
  const { id, name, owes, kept, isAbsent } = seat;
  const { number: turn, takesOrders } = useWeek().week;
  const { campaign, href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const player = campaign?.overview?.players.find((one) => one.id === id) ?? seat;
  return (
    <li class={owes.length > 0 ? "owes" : undefined}>
      <Arms player={player} />
      {takesOrders && <Tool label={says.orders()} about={name} href={href("week", { player: id })} />}
      {isAbsent && <p>{say(says.absent())}</p>}
      {owes.length > 0 && (
        <>
          <p class="owed">{owes.join(" · ")}</p>
          <Tool label={says.pass()} about={name} onClick={() => act("week.pass", { turn, players: [id] })} />
        </>
      )}
      {kept.length > 0 && (
        <details>
          <summary>{say(says.kept({ count: kept.length }))}</summary>
          {kept.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
      )}
    </li>
  );
}

/** Who owes what. */
export function Seats(): JSX.Element {
  const { week, begin } = useWeek();
  const say = useSay();
  const isOffered = ["orders", "result", "report", "judge"].includes(week.step.kind);
  return (
    <Part title={say(says.players())}>
      <ul class="week-seats">
        {week.seats.map((seat) => (
          <Row key={seat.id} seat={seat} />
        ))}
      </ul>
      {week.awaitsSecrets && <Veil />}
      {week.isOpen && week.takesSlips && !isOffered && (
        <Tool label={STEPS.paste()} onClick={() => begin({ kind: "chat" })} />
      )}
    </Part>
  );
}
