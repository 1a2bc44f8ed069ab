import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BackedUp } from "../../../node/desk/publishing/upload.ts";
import { useSay } from "../../../orders/speech.ts";
import { Dialog } from "../../controls/Dialog.tsx";
import { DropZone } from "../../controls/DropZone.tsx";
import { tell, useActions } from "../../shell/calls.ts";
import { useDesk } from "../../shell/context.ts";
import { openingOf } from "../../shell/route.ts";
import { says } from "./messages.ts";

const PIECE_BYTES = 50_000_000;

function Restoring({ onClose }: { onClose(): void }): JSX.Element {
  const { route } = useDesk();
  const { act, isBusy } = useActions();
  const say = useSay();
  const [backup, setBackup] = useState<{ upload: string; campaigns: readonly BackedUp[] }>();
  const [replaced, setReplaced] = useState<readonly string[]>([]);
  const restored = backup?.campaigns.filter(
    ({ name, turnsHere }) => turnsHere === undefined || replaced.includes(name),
  );

  async function read([zip]: File[]): Promise<void> {
    const upload = crypto.randomUUID();
    for (let at = 0; zip && at < zip.size; at += PIECE_BYTES) {
      const piece = new File([zip.slice(at, at + PIECE_BYTES)], zip.name);
      if (!(await act("keeping.receive", { upload, piece }))) return;
    }
    const campaigns = (await act("keeping.inspect", { upload }))?.answer;
    setBackup(campaigns && { upload, campaigns });
  }

  async function restore(): Promise<void> {
    if (!backup || !(await act("keeping.restore", { upload: backup.upload, replaced: [...replaced] }))) return;
    onClose();
    tell(say(says.restored()));
    if (!restored?.some(({ name }) => name === route.campaign)) location.assign(openingOf(restored?.[0]?.name ?? ""));
  }

  const toggle = (name: string): void =>
    setReplaced(replaced.includes(name) ? replaced.filter((one) => one !== name) : [...replaced, name]);
  const button = backup && (
    <button type="button" class="button primary" disabled={isBusy || !restored?.length} onClick={restore}>
      {say(says.restoreIt())}
    </button>
  );
  return (
    <Dialog title={say(says.restoring())} actions={button} onClose={onClose}>
      {!backup && <DropZone label={say(isBusy ? says.reading() : says.drop())} accept=".zip" onFiles={read} />}
      {backup?.campaigns.map(({ name, turns, turnsHere: here }) =>
        here === undefined ? (
          <p key={name}>{say(says.added({ name, turns }))}</p>
        ) : (
          <label key={name} class="field tick">
            <input type="checkbox" checked={replaced.includes(name)} onChange={() => toggle(name)} />
            {say(says.replaces({ name, turns, here }))}
          </label>
        ),
      )}
      {backup?.campaigns.some(({ turnsHere }) => turnsHere !== undefined) && <p class="aside">{say(says.safe())}</p>}
    </Dialog>
  );
}

/** It needs no campaign, so an empty folder can offer it. */
export function RestoreButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const say = useSay();
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {say(says.restore())}
      </button>
      {isOpen && <Restoring onClose={() => setOpen(false)} />}
    </>
  );
}
