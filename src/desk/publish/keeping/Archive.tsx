import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSay } from "../../../orders/speech.ts";
import { Answer } from "../../controls/Answer.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Notice } from "../../controls/Notice.tsx";
import { Part } from "../../controls/Spread.tsx";
import { tell, useActions, useQuestion } from "../../shell/calls.ts";
import { useDesk } from "../../shell/context.ts";
import { says as publishing } from "../messages.ts";
import { says } from "./messages.ts";

function Archiving({ onClose }: { onClose(): void }): JSX.Element {
  const plan = useQuestion("keeping.planArchive", {});
  const { act, isBusy } = useActions();
  const say = useSay();
  const [withPrivate, setWithPrivate] = useState(false);
  async function archive(): Promise<void> {
    if (!(await act("keeping.archive", { withPrivate }))) return;
    onClose();
    tell(say(says.archived()));
  }
  const buttons = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {say(publishing.cancel())}
      </button>
      <button type="button" class="button primary" disabled={isBusy || !plan.answer} onClick={archive}>
        {say(says.archiveIt())}
      </button>
    </>
  );
  return (
    <Dialog title={say(says.archiving())} actions={buttons} onClose={onClose}>
      <Answer to={plan}>
        {({ turn, isOver, drafts }) => (
          <>
            {!isOver && <p>{say(says.aboutArchives())}</p>}
            {!isOver && <Notice kind="warning">{say(says.notOver({ turn }))}</Notice>}
            <p>{say(says.reveals())}</p>
            <label class="field tick">
              <input type="checkbox" checked={withPrivate} onChange={() => setWithPrivate(!withPrivate)} />
              {say(says.withPrivate())}
            </label>
            {drafts.length > 0 && (
              <p class="aside">{say(publishing.drafts({ count: drafts.length, names: drafts }))}</p>
            )}
          </>
        )}
      </Answer>
    </Dialog>
  );
}

export function Archive({ isSealed }: { readonly isSealed: boolean }): JSX.Element {
  const { act, isBusy } = useActions();
  const say = useSay();
  const isOver = useDesk().campaign?.overview?.isOver;
  const [isAsking, setAsking] = useState(false);
  async function unarchive(): Promise<void> {
    const done = await act("keeping.unarchive", {});
    if (done) tell(say(done.answer ? says.kept({ folder: done.answer }) : says.unarchived()));
  }
  return (
    <Part title={say(says.archives())}>
      {isOver && <p class="aside">{say(isSealed ? says.isArchived() : says.aboutArchives())}</p>}
      <div class="buttons">
        <button
          type="button"
          class={isOver ? "button" : "tool"}
          disabled={isBusy}
          onClick={isSealed ? unarchive : () => setAsking(true)}
        >
          {say(isSealed ? says.unarchive() : says.archive())}
        </button>
      </div>
      {isAsking && <Archiving onClose={() => setAsking(false)} />}
    </Part>
  );
}
