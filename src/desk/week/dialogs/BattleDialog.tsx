import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Output } from "../../../node/desk/calls/index.ts";
import type { Subject } from "../../../node/desk/week/forms.ts";
import { BattleFields } from "../../../orders/BattleFields.tsx";
import { useSay } from "../../../orders/speech.ts";
import { useActions, useQuestion } from "../../shell/calls.ts";
import { useWeek } from "../context.ts";
import { STEPS, says } from "../messages.ts";
import { Tool } from "../Tool.tsx";
import { Asking } from "./Asking.tsx";
import { useFilling } from "./filling.ts";
import { SaveDialog } from "./SaveDialog.tsx";
import { Select } from "./Select.tsx";

interface Props {
  readonly id: string | undefined;
  readonly title: string;
  readonly form: Output<"week.battle"> | undefined;
  /** Where the GM says who fought. */
  onPick?: ((id: string | undefined) => void) | undefined;
}

function Filled({ id = "", title, form, onPick }: Props): JSX.Element {
  const { week, begin } = useWeek();
  const { act } = useActions();
  const filling = useFilling(`battle/${id}`, form?.answers ?? {});
  const answers = filling.value;
  const { path } = week.battles.find((battle) => battle.id === id) ?? {};
  const possible = week.battles.filter(({ number }) => !number).map(({ id, title }) => ({ value: id, label: title }));
  const next = week.battles.find((battle) => battle.number && !battle.verdict && battle.id !== id);
  const openForm = (subject: Subject): void => begin({ kind: "form", title, subject });
  return (
    <SaveDialog
      title={title}
      filling={filling}
      onward={next && { deed: says.nextBattle(), task: { kind: "battle", id: next.id } }}
      isReady={form !== undefined && Object.keys(answers).length + Object.keys(form.answers).length > 0}
      onSave={(insists) => act("week.report", { turn: week.number, id, answers, insists })}
    >
      {onPick && <Select label={says.whoFought()} choices={possible} value={id} onChange={onPick} />}
      {onPick && !form && (
        <Tool label={says.otherSides()} onClick={() => openForm({ path: ["battles"], isNew: true })} />
      )}
      {form?.armies.length ? <p class="aside">{form.armies.join(" · ")}</p> : null}
      {form && <BattleFields questions={form.questions} answers={answers} onChange={filling.set} />}
      {path && <Tool label={says.details()} onClick={() => openForm({ path })} />}
    </SaveDialog>
  );
}

/** How a battle went. Without one, it first asks who fought. */
export function BattleDialog({ id: given }: Pick<Props, "id">): JSX.Element {
  const { number: turn, battles } = useWeek().week;
  const [picked, setPicked] = useState<string>();
  const id = given ?? picked;
  const asked = useQuestion("week.battle", id === undefined ? undefined : { turn, id });
  const title = useSay()(battles.find((battle) => battle.id === given)?.title ?? STEPS.report());
  if (given === undefined) {
    const form = asked.answer?.id === id ? asked.answer : undefined;
    return <Filled id={id} title={title} form={form} onPick={setPicked} />;
  }
  return (
    <Asking title={title} asked={asked}>
      {(form) => <Filled id={id} title={title} form={form} />}
    </Asking>
  );
}
