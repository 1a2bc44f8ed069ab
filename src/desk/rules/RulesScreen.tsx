import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { areAlike, tidied, under, withKey } from "../../core/edit/differences.ts";
import type { FormKey } from "../../core/session/forms/form.ts";
import type { Output } from "../../node/desk/calls/index.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { Part, Spread } from "../controls/Spread.tsx";
import { useLatest } from "../controls/settled.ts";
import { Amendable } from "../form/Amendable.tsx";
import { Contents } from "../form/Contents.tsx";
import { useDraft } from "../form/draft.ts";
import { KeyForm } from "../form/KeyForm.tsx";
import { says as ofForms } from "../form/messages.ts";
import { Saving } from "../form/Saving.tsx";
import { isShort } from "../form/setting.ts";
import { useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";
import { Reading } from "./Reading.tsx";
import "./rules.css";

/** A table that is more than a line has a page to itself. */
const hasPage = ({ form }: FormKey): boolean => !isShort(form.kind === "list" ? form.item : form);

interface WhenProps {
  readonly from: number;
  readonly isFromStart: boolean;
  onChange(isFromStart: boolean): void;
}

function When({ from, isFromStart, onChange }: WhenProps): JSX.Element {
  const say = useSay();
  return (
    <fieldset class="field">
      <legend class="unseen">{say(says.when())}</legend>
      <div class="chips when">
        {[false, true].map((choice) => (
          <label key={`${choice}`} class="chip">
            <input type="radio" name="when" checked={choice === isFromStart} onChange={() => onChange(choice)} />
            <span>{say(choice ? says.fromStart() : says.fromTurn({ number: from }))}</span>
          </label>
        ))}
        <small>{say(isFromStart ? says.replays() : says.keepsThePast())}</small>
      </div>
    </fieldset>
  );
}

function Rules({ form: savedForm, standard, rules, from }: Output<"rules.read">): JSX.Element {
  const [{ site, campaign, route, href }, say, { act }] = [useDesk(), useSay(), useActions()];
  const draft = useDraft("house-rules", rules);
  const [isFromStart, setFromStart] = useState(false);
  const judged = useQuestion("rules.judge", { rules: draft.settled, isFromStart });
  // A figure that has just been added can be chosen at once.
  const reading = useLatest(judged.answer?.reading);
  const { keys } = reading?.form ?? savedForm;
  const faults = judged.answer?.remarks ?? [];

  const pages = [
    { id: "", label: say(says.general()), keys: keys.filter((key) => !hasPage(key)) },
    ...keys.filter(hasPage).map((key) => ({ id: key.key, label: key.label, keys: [key] })),
  ];
  const open = pages.find(({ id }) => id === route.at.table) ?? (pages[0] as (typeof pages)[number]);
  const chapters = pages.map((page) => {
    const differsFrom = (other: typeof rules): boolean =>
      page.keys.some(({ key }) => !areAlike(tidied(under(draft.value, key)), under(other, key)));
    const isAtFault = faults.some(({ path }) => page.keys.some(({ key }) => key === path[1]));
    const isChanged = !reading?.sentences.length && differsFrom(standard);
    const mark = isAtFault ? ofForms.toMend() : differsFrom(rules) ? ofForms.unsaved() : isChanged && ofForms.changed();
    return {
      href: href("rules", { table: page.id }),
      name: page.label,
      isCurrent: page === open,
      mark: mark && say(mark),
      isAtFault,
    };
  });

  const left = (
    <>
      <Contents label={say(says.tables())} chapters={chapters} />
      {campaign?.overview && (
        <a class="onward" href={`${site.previewUrl}${campaign.overview.slug}/rules/`} target="_blank" rel="noreferrer">
          {say(says.rulebook())}
        </a>
      )}
    </>
  );
  return (
    <Spread left={left} right={reading && reading.names.length > 0 && <Reading {...reading} />}>
      <Part title={open.label}>
        {open.keys.map(({ key, label, form }) => (
          <KeyForm
            key={key}
            form={form}
            label={label}
            isHeaded={open.id !== ""}
            path={["house-rules", key]}
            value={under(draft.value, key)}
            usual={under(standard, key)}
            remarks={[...faults, ...(judged.answer?.reading?.values ?? [])]}
            onChange={(value) => draft.set(withKey(draft.value, key, value))}
          />
        ))}
        <Saving draft={draft} judged={judged} save={() => act("rules.save", { rules: draft.value, isFromStart })}>
          {from !== undefined && <When from={from} isFromStart={isFromStart} onChange={setFromStart} />}
        </Saving>
      </Part>
    </Spread>
  );
}

/** Every table of the rules as a form, with its defaults beside it. */
export const RulesScreen = (): JSX.Element => (
  <Amendable class="form-screen">
    <Answer to={useQuestion("rules.read", {})}>{(read) => <Rules {...read} />}</Answer>
  </Amendable>
);
