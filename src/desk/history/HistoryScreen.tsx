import type { JSX } from "preact";
import { groupedBy } from "../../core/basics/collections.ts";
import type { ToldStep } from "../../node/desk/calls/history.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { Part } from "../controls/Spread.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";
import { useReverse } from "./UndoRedo.tsx";
import "./history.css";

const MOST_FILES = 3;
const LOCALES = { en: "en-GB", fr: "fr" };

function Line({ step }: { readonly step: ToldStep }): JSX.Element {
  const { site, route } = useDesk();
  const reverse = useReverse();
  const say = useSay();
  const files = step.files.slice(0, MOST_FILES).map((file) => file.replace(`content/${route.campaign}/`, ""));
  const count = step.files.length - files.length;
  return (
    <li class={step.isUndone ? "is-undone" : undefined}>
      <time>{new Date(step.time).toLocaleTimeString(LOCALES[site.language], { timeStyle: "short" })}</time>
      <p>
        <span>{step.what}</span> {step.isUndone && <span class="stamp">{say(says.isUndone())}</span>}
        <small>{count > 0 ? say(says.andMore({ files, count })) : files.join(", ")}</small>
      </p>
      <button
        type="button"
        class="button"
        aria-label={say((step.isUndone ? says.redoing : says.undoing)(step))}
        onClick={() => reverse(step)}
      >
        {say(step.isUndone ? says.redo() : says.undo())}
      </button>
    </li>
  );
}

export function HistoryScreen(): JSX.Element {
  const { language } = useDesk().site;
  const say = useSay();
  const dayOf = ({ time }: ToldStep): string =>
    new Date(time).toLocaleDateString(LOCALES[language], { dateStyle: "full" });
  return (
    <Answer to={useQuestion("history.steps", {})}>
      {(steps) => (
        <div class="desk-page stack">
          <p class="preamble">{say(steps.length > 0 ? says.about() : says.nothing())}</p>
          {Array.from(groupedBy(steps, dayOf), ([day, ofDay]) => (
            <Part key={day} title={day}>
              <ol class="history">
                {ofDay.map((step) => (
                  <Line key={step.id} step={step} />
                ))}
              </ol>
            </Part>
          ))}
        </div>
      )}
    </Answer>
  );
}
