import type { JSX } from "preact";
import { formatDate } from "../../core/language/formats.ts";
import { useSay } from "../../orders/speech.ts";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { says } from "./messages.ts";

/** The turn's name, and the way to the others. */
export function TurnHead(): JSX.Element | null {
  const { number, count, reach, title, deadline, isOpen } = useWeek().week;
  const { href, site } = useDesk();
  const say = useSay();
  if (count === 0) return null;
  // The address of the latest turn names none, so that it follows the campaign.
  const addressOf = (turn: number): string => href("week", turn === reach ? {} : { turn });
  return (
    <header class="turn-head">
      <h2>
        {say(says.turn({ number }))} {title && <cite>{title}</cite>}
      </h2>
      {isOpen && deadline && <p>{say(says.deadline({ date: formatDate(deadline, site.language) }))}</p>}
      {reach > 1 && (
        <nav aria-label={say(says.turns())}>
          {number > 1 && (
            <a class="is-earlier" href={addressOf(number - 1)}>
              {say(says.turn({ number: number - 1 }))}
            </a>
          )}
          {reach > 3 && (
            <select
              aria-label={say(says.turns())}
              value={number}
              onChange={({ currentTarget }) => location.assign(addressOf(Number(currentTarget.value)))}
            >
              {Array.from({ length: reach }, (_, index) => reach - index).map((turn) => (
                <option key={turn}>{turn}</option>
              ))}
            </select>
          )}
          {number < reach && (
            <a class="is-later" href={addressOf(number + 1)}>
              {say(says.turn({ number: number + 1 }))}
            </a>
          )}
        </nav>
      )}
    </header>
  );
}
