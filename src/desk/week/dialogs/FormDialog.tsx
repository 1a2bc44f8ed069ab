import type { JSX } from "preact";
import { tidied } from "../../../core/edit/differences.ts";
import { startsWith } from "../../../core/edit/edit.ts";
import type { Output } from "../../../node/desk/calls/index.ts";
import type { Subject } from "../../../node/desk/week/forms.ts";
import { TextField } from "../../controls/Field.tsx";
import { KeyForm } from "../../form/KeyForm.tsx";
import { useActions, useQuestion } from "../../shell/calls.ts";
import { useDesk } from "../../shell/context.ts";
import { useWeek } from "../context.ts";
import { says } from "../messages.ts";
import { Tool } from "../Tool.tsx";
import { Asking } from "./Asking.tsx";
import { useFilling } from "./filling.ts";
import { SaveDialog } from "./SaveDialog.tsx";

interface Props {
  readonly title: string;
  readonly subject: Subject;
}

function Filled({ title, subject, form, value: saved }: Props & Output<"week.form">): JSX.Element {
  const { number: turn, troubles, file } = useWeek().week;
  const { href } = useDesk();
  const { act } = useActions();
  const filling = useFilling(JSON.stringify(subject), saved);
  const { value } = filling;
  const remarks = troubles
    .filter(({ path }) => !subject.isNew && subject.path.length > 0 && startsWith(path, subject.path))
    .map(({ path, text }) => ({ path, text, isFault: true }));
  return (
    <SaveDialog
      title={title}
      filling={filling}
      onSave={(insists) => act("week.write", { turn, ...subject, value: tidied(value), insists })}
    >
      {form.kind !== "text" ? (
        <KeyForm form={form} label={title} path={subject.path} value={value} remarks={remarks} onChange={filling.set} />
      ) : typeof value === "object" ? (
        <Tool label={says.inFile()} href={href("files", { file })} />
      ) : (
        <TextField label={title} rows={subject.path[0] === "gm" ? 10 : 2} value={value ?? ""} onInput={filling.set} />
      )}
    </SaveDialog>
  );
}

/** Any part of a turn, in the form that its keys describe. */
export function FormDialog(props: Props): JSX.Element {
  const asked = useQuestion("week.form", { turn: useWeek().week.number, ...props.subject });
  return (
    <Asking title={props.title} asked={asked}>
      {(answer) => <Filled {...props} {...answer} />}
    </Asking>
  );
}
