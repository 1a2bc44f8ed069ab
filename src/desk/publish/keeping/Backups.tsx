import type { JSX } from "preact";
import { useSay } from "../../../orders/speech.ts";
import { Part } from "../../controls/Spread.tsx";
import { tell, useActions } from "../../shell/calls.ts";
import { download } from "../download.ts";
import { says } from "./messages.ts";
import { RestoreButton } from "./Restore.tsx";

export function Backups(): JSX.Element {
  const { act, isBusy } = useActions();
  const say = useSay();
  async function backUp(): Promise<void> {
    const done = await act("keeping.backup", {});
    if (!done) return;
    download(done.answer);
    tell(say(says.backedUp({ name: done.answer.name })));
  }
  return (
    <Part title={say(says.backups())}>
      <p class="aside">{say(says.aboutBackups())}</p>
      <div class="buttons">
        <button type="button" class="button" disabled={isBusy} onClick={backUp}>
          {say(says.backUp())}
        </button>
        <RestoreButton />
      </div>
    </Part>
  );
}
