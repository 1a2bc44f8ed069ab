import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { partsOf } from "../../core/input/files/names.ts";
import type { Output } from "../../node/desk/calls/index.ts";
import type { Contents } from "../../node/desk/stories/contents.ts";
import { useSay } from "../../orders/speech.ts";
import { TextField } from "../controls/Field.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Outdated } from "../controls/Outdated.tsx";
import { useLatest, useSettled } from "../controls/settled.ts";
import { tell, useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { BattleTools, Gallery } from "./BattleTools.tsx";
import { says } from "./messages.ts";
import { ProofSheet } from "./ProofSheet.tsx";
import { Prose } from "./Prose.tsx";
import { useTyping } from "./typing.ts";

interface Props {
  readonly story: Output<"stories.read">;
  readonly contents: Contents;
}

/** One story, beside its proof. */
export function Writing({ story: { subject, file, name, exists, saved }, contents }: Props): JSX.Element {
  const [{ href }, { act, isBusy }, say] = [useDesk(), useActions(), useSay()];
  const typing = useTyping(subject, saved ?? {});
  const { prose, title, author, isDraft, changes } = typing;
  const proof = useQuestion("stories.proof", { subject, typing: JSON.parse(useSettled(JSON.stringify(changes))) });
  const photos = useLatest(proof.answer?.html === undefined ? undefined : proof.answer.photos) ?? [];
  const [depth, setDepth] = useState(0);
  const report = "battle" in subject ? subject : undefined;
  const removable = report ?? ("page" in subject ? subject : undefined);
  const isChanged = Object.keys(changes).length > 0;
  const canSave = isChanged && !prose.isOutdated && !isBusy;

  async function save(): Promise<void> {
    if (canSave && (await typing.save())) tell(say(says.saved()));
  }

  async function remove(): Promise<void> {
    if (!removable || !(await act("stories.remove", { subject: removable }))) return;
    typing.forget();
    tell(say(says.removed()));
    location.replace(href("stories", report && { ...report, report: 1 }));
  }

  return (
    <>
      <section class="story-desk stack" aria-labelledby="story-name">
        <h2 id="story-name">{name}</h2>
        {file === contents.epilogue && <p class="aside">{say(says.aboutEpilogue())}</p>}
        {report && (
          <BattleTools
            subject={report}
            reports={contents.battles.find(({ number }) => number === report.battle)?.reports ?? 0}
          />
        )}
        {saved ? (
          <>
            {file !== contents.epilogue && (
              <div class="story-keys">
                <TextField label={say(says.title())} value={title.text} onInput={title.set} />
                {report && <TextField label={say(says.author())} value={author.text} onInput={author.set} />}
              </div>
            )}
            <Outdated unsaved={prose} saved={saved.prose ?? ""} />
            <Prose
              subject={subject}
              prose={prose}
              pages={contents.pages}
              faults={proof.answer?.faults}
              onSave={save}
              onDepth={setDepth}
            />
          </>
        ) : (
          <Notice>{say(says.fixed({ file: partsOf(file).base }))}</Notice>
        )}
        {report && <Gallery subject={report} photos={photos} />}
        <div class="buttons is-pinned">
          {saved && (
            <>
              <button type="button" class="button primary" disabled={!canSave} onClick={save}>
                {say(says.save())}
              </button>
              <label class="field tick">
                <input
                  type="checkbox"
                  checked={isDraft.text !== ""}
                  onChange={() => isDraft.set(isDraft.text ? "" : "yes")}
                />
                {say(removable ? says.keepDraft() : says.keepTurnDraft())}
              </label>
            </>
          )}
          {isChanged && (
            <button type="button" class="tool" onClick={typing.forget}>
              {say(says.discard())}
            </button>
          )}
          {removable && exists && !isChanged && (
            <button type="button" class="tool" onClick={remove}>
              {say(says.remove())}
            </button>
          )}
        </div>
      </section>
      <ProofSheet
        proof={proof}
        depth={depth}
        isBlank={saved !== undefined && !prose.text.trim() && photos.length === 0}
      />
    </>
  );
}
