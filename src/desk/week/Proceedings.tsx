import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Roll } from "../../core/chronicle/words.ts";
import { startsWith } from "../../core/edit/edit.ts";
import type { Item } from "../../node/desk/week/items.ts";
import type { Section } from "../../node/desk/week/sections.ts";
import { useSay } from "../../orders/speech.ts";
import { faces } from "../../site/pieces/dice.ts";
import { Veil } from "../controls/Answer.tsx";
import { Part } from "../controls/Spread.tsx";
import { useWeek } from "./context.ts";
import { Items, TroubleNote, useWritten } from "./Items.tsx";
import { says } from "./messages.ts";
import { Tool } from "./Tool.tsx";

const Dice = ({ faces: rolled, sides, total }: Roll): JSX.Element => (
  <span dangerouslySetInnerHTML={{ __html: `${rolled.length > 0 ? faces(rolled, sides) : faces([total], 0)}` }} />
);

function Phase({ section, isFresh }: { readonly section: Section; readonly isFresh: boolean }): JSX.Element {
  const { title, keys, log, isNow, awaitsResult } = section;
  const { week, begin } = useWeek();
  const say = useSay();
  const { items, troubles, loose, isVeiled } = useWritten((key) => keys.some((one) => one.key === key));
  const isAtFault = ({ path }: Item): boolean => troubles.some((trouble) => startsWith(trouble.path, path));
  const hasError = troubles.some(({ severity }) => severity === "error");
  const stamp = hasError ? says.toMend() : troubles.length > 0 ? says.toSee() : isNow && says.now();
  const isBegun = log.length + items.length > 0;
  const isDone = isBegun && !awaitsResult;
  return (
    <details class={`week-phase${isNow ? " is-now" : isDone ? " is-done" : ""}`} open={isFresh || troubles.length > 0}>
      <summary>
        {title}{" "}
        {stamp && <span class={`stamp ${hasError ? "is-error" : troubles[0] ? "is-warning" : ""}`}>{say(stamp)}</span>}
      </summary>
      <Items items={items.filter(isAtFault)} />
      {loose.map((trouble) => (
        <TroubleNote key={trouble.text} trouble={trouble} />
      ))}
      {log.length > 0 && (
        <ul class="week-log">
          {log.map(({ text, to, dice }, index) => (
            <li key={`${index} ${text}`}>
              {to && <small>{say(to.length > 0 ? says.onlyFor({ player: to }) : says.onlyForGm())}</small>}
              {text} {dice.map(Dice)}
            </li>
          ))}
        </ul>
      )}
      {keys.length > 0 && week.count > 0 && (
        <details class="week-written" open={!isBegun}>
          <summary>{say(says.written())}</summary>
          <Items items={items.filter((item) => !isAtFault(item))} />
          {isVeiled && <Veil />}
          <div class="week-tools">
            {keys.map(({ key, label, isList }) => {
              const subject = { path: [key], isNew: isList };
              const deed = (isList ? says.add : says.fill)({ what: label });
              return <Tool key={key} label={deed} onClick={() => begin({ kind: "form", title: label, subject })} />;
            })}
          </div>
        </details>
      )}
    </details>
  );
}

/** The sections in which something has just happened; at first, the last in which anything has. */
function useFresh(): readonly string[] {
  const { number, sections } = useWeek().week;
  const logs = new Map(sections.map(({ title, log }) => [title, log.map(({ text }) => text).join()]));
  const seen = useRef({ number: 0, logs, fresh: [] as string[] });
  const told = [...logs].filter(([, log]) => log !== "").map(([title]) => title);
  const changed = told.filter((title) => logs.get(title) !== seen.current.logs.get(title));
  const fresh = seen.current.number !== number ? told.slice(-1) : changed.length > 0 ? changed : seen.current.fresh;
  seen.current = { number, logs, fresh };
  return fresh;
}

/** The turn phase by phase: what happened, and under it what is written. */
export function Proceedings(): JSX.Element {
  const { number, sections } = useWeek().week;
  const fresh = useFresh();
  const column = useRef<HTMLDivElement>(null);
  // Only the column scrolls, so that the map and the next step stay where they are.
  useEffect(() => {
    const first = [".week-phase:has(.trouble.is-error)", ".week-phase[open]", ".is-now"]
      .map((selector) => column.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    column.current?.scrollTo({ top: first?.offsetTop ?? 0 });
  }, [fresh]);
  return (
    <Part title={useSay()(says.proceedings())}>
      <div key={number} ref={column} class="week-phases">
        {sections.map((section) => (
          <Phase key={section.title} section={section} isFresh={fresh.includes(section.title)} />
        ))}
      </div>
    </Part>
  );
}
