import type { JSX } from "preact";
import { startsWith } from "../../core/edit/edit.ts";
import type { Item } from "../../node/desk/week/items.ts";
import type { Trouble } from "../../node/desk/week/troubles.ts";
import { useSay } from "../../orders/speech.ts";
import { Veil } from "../controls/Answer.tsx";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { says } from "./messages.ts";
import { Tool } from "./Tool.tsx";
import { useWriting } from "./writing.ts";

/** A problem, with the ways out that are its own. Mending and removing are its item's. */
export function TroubleNote({ trouble }: { readonly trouble: Trouble }): JSX.Element {
  const { severity, text, isVeiled, allow, dice } = trouble;
  const { begin } = useWeek();
  const { put } = useWriting();
  const title = useSay()(says.allow());
  return (
    <div class={`trouble is-${severity}`} tabIndex={-1}>
      {isVeiled ? <Veil /> : <p>{text}</p>}
      {allow && (
        <Tool label={title} onClick={() => begin({ kind: "form", title, subject: { path: allow, keys: ["allow"] } })} />
      )}
      {dice && <Tool label={says.waive()} onClick={() => put(dice, "waived")} />}
    </div>
  );
}

function Row({ item }: { readonly item: Item }): JSX.Element {
  const { path, name, text, player } = item;
  const { week, begin } = useWeek();
  const { campaign, href } = useDesk();
  const { put } = useWriting();
  const say = useSay();
  const about = `${name}, ${text}`;
  const hasMap = Boolean(campaign?.overview?.board.tiles.length);
  const title = say(says.about({ deed: say(says.mend()), what: name }));
  return (
    <li>
      <p>
        <b>{name}</b> {text}
      </p>
      {week.troubles.map((trouble) => startsWith(trouble.path, path) && <TroubleNote trouble={trouble} />)}
      <div class="week-tools">
        {player !== undefined && hasMap && (
          <Tool
            label={says.redo()}
            about={about}
            href={href("week", { turn: week.number, player, path: JSON.stringify(path) })}
          />
        )}
        <Tool label={says.mend()} about={about} onClick={() => begin({ kind: "form", title, subject: { path } })} />
        <Tool label={says.remove()} about={about} onClick={() => put(path)} />
      </div>
    </li>
  );
}

export const Items = ({ items }: { readonly items: readonly Item[] }): JSX.Element | null =>
  items.length === 0 ? null : (
    <ul class="week-items">
      {items.map((item) => (
        <Row key={`${item.path}`} item={item} />
      ))}
    </ul>
  );

/** What is written under some of a turn's keys. A problem with no item of its own is `loose`. */
export function useWritten(isIts: (key: string) => boolean): {
  items: Item[];
  troubles: Trouble[];
  loose: Trouble[];
  isVeiled: boolean;
} {
  const { week } = useWeek();
  const isUnder = ({ path }: Item | Trouble): boolean => isIts(`${path[0] ?? ""}`);
  const [items, troubles] = [week.items.filter(isUnder), week.troubles.filter(isUnder)];
  return {
    items,
    troubles,
    loose: troubles.filter((trouble) => !items.some(({ path }) => startsWith(trouble.path, path))),
    isVeiled: week.veiled.some((key) => isIts(`${key}`)),
  };
}
