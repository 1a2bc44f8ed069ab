import type { ComponentChildren, JSX } from "preact";
import { under } from "../../core/edit/differences.ts";
import type { EitherForm, Form } from "../../core/session/forms/form.ts";
import type { Remark } from "../../core/session/forms/remarks.ts";
import { useSay } from "../../orders/speech.ts";
import { Entries } from "./Entries.tsx";
import { Line } from "./Line.tsx";
import { List } from "./List.tsx";
import { Mapping } from "./Mapping.tsx";
import { says } from "./messages.ts";
import { blankOf, isShort, Remarks, type Setting, useRemarks } from "./setting.ts";
import "./form.css";

const IN_DETAIL = " ";

/** A word, or settings in its place. */
function WordOrDetails(setting: Setting<EitherForm>): JSX.Element {
  const { form, value, usual, onChange } = setting;
  const say = useSay();
  const isWord = form.words.some((word) => word.value === value);
  const isDetailed = value !== undefined && !isWord;
  const choices = [...form.words, { value: IN_DETAIL, label: say(says.inDetail()) }];
  return (
    <div class="fields">
      <Line
        {...setting}
        isHeaded
        path={[...setting.path, IN_DETAIL]}
        form={{ kind: "choice", choices }}
        value={isDetailed ? IN_DETAIL : value}
        onChange={(word) => onChange(word === IN_DETAIL ? blankOf(form) : word)}
      />
      {isDetailed && groupOf({ ...setting, form: form.other, usual: typeof usual === "object" ? usual : undefined })}
    </div>
  );
}

function groupOf(setting: Setting): ComponentChildren {
  const { form } = setting;
  if (form.kind === "mapping") return <Mapping {...setting} form={form} draw={draw} />;
  if (form.kind === "keyed") return <Entries {...setting} form={form} draw={draw} />;
  if (form.kind === "list") return <List {...setting} form={form} draw={draw} />;
  return form.kind === "either" && <WordOrDetails {...setting} form={form} />;
}

function Grouped(setting: Setting): JSX.Element {
  const { form, label, help, path, value, isHeaded } = setting;
  const isRow = form.kind === "list" && !form.length && isShort(form.item);
  // One on something that is not written has no line of its own to stand by.
  const fault = useRemarks(path).find(
    ({ isFault, path: at }) => isFault && under(value, at[path.length] ?? "") === undefined,
  );
  return (
    <fieldset class={isHeaded ? "field" : `field ${isRow ? "setting-row" : "setting-group"}`}>
      <legend class={isHeaded ? "unseen" : undefined}>{label}</legend>
      <small class={fault ? "about is-error" : "about"} aria-live="polite">
        {fault?.text ?? help}
      </small>
      {groupOf(setting)}
    </fieldset>
  );
}

const draw = (setting: Setting): JSX.Element =>
  isShort(setting.form) ? <Line {...setting} /> : <Grouped {...setting} />;

interface Props extends Omit<Setting<Form>, "path"> {
  /** Where the form lies, if the remarks' paths start above it. */
  readonly path?: Setting["path"];
  readonly remarks?: readonly Remark[] | undefined;
}

/** The form for any key of the GM's files. Its value is all text, with English keys and words, and may hold blanks: see `tidied`. */
export const KeyForm = ({ remarks = [], path = [], ...setting }: Props): JSX.Element => (
  <Remarks.Provider value={remarks}>{draw({ isHeaded: !isShort(setting.form), ...setting, path })}</Remarks.Provider>
);
