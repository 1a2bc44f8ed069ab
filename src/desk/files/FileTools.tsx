import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { partsOf } from "../../core/input/files/names.ts";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { TextField } from "../controls/Field.tsx";
import { tell, useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useIsUnsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";

/** Some errors are in a file's name, or in its being there at all. */
export function FileTools({ file }: { readonly file: string }): JSX.Element {
  const { href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const [name, setName] = useState<string>();
  // The unsaved text would be left under a name that is in no list.
  const isUnsaved = useIsUnsaved()(file);

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    const done = name?.trim() && (await act("files.rename", { file, name: name.trim() }));
    if (done) location.replace(href("files", { file: done.answer }));
  }

  async function remove(): Promise<void> {
    if (!(await act("files.remove", { file }))) return;
    location.replace(href("files"));
    tell(say(says.removed()));
  }

  return (
    <div>
      <button type="button" class="tool" disabled={isUnsaved} onClick={() => setName(partsOf(file).base)}>
        {say(says.rename())}
      </button>
      <button type="button" class="tool" disabled={isUnsaved} onClick={remove}>
        {say(says.remove())}
      </button>
      {name !== undefined && (
        <Dialog title={partsOf(file).base} onClose={() => setName(undefined)}>
          <form class="stack" onSubmit={rename}>
            <TextField label={say(says.newName())} value={name} onInput={setName} />
            <div class="buttons">
              <button type="submit" class="button primary">
                {say(says.rename())}
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </div>
  );
}
