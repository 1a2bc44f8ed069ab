import type { ComponentChildren, JSX } from "preact";
import type { Remark } from "../../core/session/forms/remarks.ts";
import type { Fault } from "../../node/desk/wire.ts";
import { useSay } from "../../orders/speech.ts";
import { Failed } from "../controls/Answer.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Notice } from "../controls/Notice.tsx";
import { type Asked, tell, useActions } from "../shell/calls.ts";
import type { Draft } from "./draft.ts";
import { says } from "./messages.ts";

interface Props {
  readonly draft: Draft;
  readonly judged: Asked<{ readonly remarks: readonly Remark[]; readonly faults: readonly Fault[] }>;
  /** What must be chosen before saving. */
  readonly children?: ComponentChildren;
  /** Gives nothing if it failed. */
  save(): Promise<unknown>;
}

/** The foot of a form: what saving it would break, and the buttons. */
export function Saving({ draft, judged, children, save }: Props): JSX.Element {
  const [say, { isBusy }] = [useSay(), useActions()];
  const { remarks = [], faults = [] } = judged.answer ?? {};
  const count = remarks.filter(({ isFault }) => isFault).length;
  async function saveNow(): Promise<void> {
    if (!(await save())) return;
    draft.forget();
    tell(say(says.saved()));
  }
  return (
    <>
      <Failed failure={judged.failure} />
      {faults.length > 0 && (
        <Notice kind="warning">
          <p>{say(draft.isChanged ? says.wouldBreak() : says.isBroken())}</p>
          <Faults faults={faults} isPlain={draft.isChanged} />
        </Notice>
      )}
      <div class="buttons is-pinned saving">
        {draft.isChanged && children}
        <button
          type="button"
          class={draft.isChanged ? "button primary" : "button"}
          disabled={!draft.isChanged || isBusy || count > 0}
          onClick={saveNow}
        >
          {say(says.save())}
        </button>
        {draft.isChanged && (
          <button type="button" class="tool" onClick={draft.forget}>
            {say(says.discard())}
          </button>
        )}
        <small class="is-error" role="status">
          {count > 0 && say(says.mendFirst({ count }))}
        </small>
      </div>
    </>
  );
}
