import type { JSX } from "preact";
import { startsWith } from "../../core/edit/edit.ts";
import type { Value } from "../../core/language/phrase.ts";
import type { Subject } from "../../node/desk/week/forms.ts";
import { useSay } from "../../orders/speech.ts";
import { Veil } from "../controls/Answer.tsx";
import { Part } from "../controls/Spread.tsx";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { Items, TroubleNote, useWritten } from "./Items.tsx";
import { says } from "./messages.ts";
import { Tool } from "./Tool.tsx";

const HEADING = ["title", "date", "deadline"];

/** All of a turn that is no player's doing. */
export function Affairs(): JSX.Element {
  const { week, begin } = useWeek();
  const { href } = useDesk();
  const say = useSay();
  const inPhases = week.sections.flatMap(({ keys }) => keys.map(({ key }) => key));
  const { items, troubles, loose, isVeiled } = useWritten((key) => !inPhases.includes(key));
  const listed = items.filter(
    ({ path }) => !HEADING.includes(`${path[0]}`) || troubles.some((trouble) => startsWith(trouble.path, path)),
  );
  const form = (label: Value, subject: Subject): JSX.Element => (
    <Tool label={label} onClick={() => begin({ kind: "form", title: say(label), subject })} />
  );
  return (
    <Part title={say(says.affairs())}>
      <div class="week-tools is-roomy">
        {form(says.heading(), { path: [], keys: [...HEADING, "draft"] })}
        <Tool label={says.ruling()} onClick={() => begin({ kind: "ruling" })} />
        {form(says.rumour(), { path: ["rumours"], isNew: true })}
        <Tool label={says.absences()} onClick={() => begin({ kind: "absences" })} />
        {form(says.joiner(), { path: ["join"], isNew: true })}
        {form(says.leaver(), { path: ["leave"], isNew: true })}
        {form(says.notebook(), { path: ["gm"] })}
        {week.number === week.count && !week.ending && form(says.end(), { path: ["end"] })}
      </div>
      {loose.map((trouble) => (
        <TroubleNote key={trouble.text} trouble={trouble} />
      ))}
      {!week.isReadable && <Tool label={says.inFile()} href={href("files", { file: week.file })} />}
      <Items items={listed} />
      {isVeiled && <Veil />}
    </Part>
  );
}
