import type { JSX } from "preact";
import type { Composer } from "../core/compose/composer.ts";
import type { DraftLine } from "../core/compose/views.ts";
import type { Value } from "../core/language/phrase.ts";
import { says } from "./messages.ts";
import { useSay } from "./speech.ts";
import type { Step } from "./steps.ts";

interface Props {
  readonly composer: Composer;
  readonly step: Step;
  /** Without them, the lines are only read. */
  readonly actions?: { remove(line: DraftLine): void; rank(line: DraftLine): void };
}

export function Remove({ what, onClick }: { readonly what: Value; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="remove" aria-label={useSay()(says.remove({ order: what }))} onClick={onClick}>
      ×
    </button>
  );
}

function remarkOn(
  { index, status }: DraftLine,
  { draft, suppositions }: Composer,
  hangsOnBattle: boolean,
): Value | undefined {
  if (status === "lapsed") return says.lapsed();
  const supposed = suppositions.find(({ id }) => hangsOnBattle && id === draft.entries[index]?.supposing);
  return status === "forecast" ? says.ifPossible() : supposed?.label;
}

/** The orders given in one phase, each with its ranked alternatives. */
export function Lines({ composer, step, actions }: Props): JSX.Element | null {
  const say = useSay();
  const { lines, hangsOnBattle } = step;
  if (lines.length === 0) return null;
  return (
    <ol class="lines">
      {lines.map((line) => {
        const [first = "", ...others] = line.choices;
        const remark = remarkOn(line, composer, hangsOnBattle);
        return (
          <li key={line.index} class={`is-${line.status}`}>
            <div>
              <p>{say(first)}</p>
              {others.map((order, rank) => (
                <p key={rank}>{say(says.otherwise({ order: say(order) }))}</p>
              ))}
              {remark && <small>{say(remark)}</small>}
              {actions && composer.alternativesTo(line.index).length > 0 && (
                <button type="button" class="plain" onClick={() => actions.rank(line)}>
                  {say(others.length > 0 ? says.orElseAgain() : says.orElse())}
                </button>
              )}
            </div>
            {actions && <Remove what={first} onClick={() => actions.remove(line)} />}
          </li>
        );
      })}
    </ol>
  );
}
