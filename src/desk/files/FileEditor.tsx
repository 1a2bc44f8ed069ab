import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isStory, isYaml } from "../../core/input/files/names.ts";
import { useSay } from "../../orders/speech.ts";
import type { TextEditor } from "../controls/code-mirror.ts";
import { Editor } from "../controls/Editor.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Outdated } from "../controls/Outdated.tsx";
import { useSettled } from "../controls/settled.ts";
import { tell, useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useUnsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";

/** One text file, with its problems marked as it is typed. One that does not exist yet has no saved text. */
export function FileEditor({
  file,
  saved,
}: {
  readonly file: string;
  readonly saved: string | undefined;
}): JSX.Element {
  const { route } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const unsaved = useUnsaved(file, saved);
  const { text, base, isChanged, isOutdated } = unsaved;
  const { answer: faults } = useQuestion("files.check", { file, text: useSettled(isChanged ? text : undefined) });
  const [editor, setEditor] = useState<TextEditor>();
  useEffect(() => {
    if (Number(route.at.line)) editor?.goTo(Number(route.at.line));
  }, [editor, route]);

  async function save(): Promise<void> {
    if (!isChanged || isOutdated) return;
    const before = saved === undefined ? undefined : base;
    if (await unsaved.save(() => act("files.save", { file, before, after: text }))) tell(say(says.saved()));
  }

  return (
    <>
      {saved === undefined && <Notice>{say(says.isNew())}</Notice>}
      <Outdated unsaved={unsaved} saved={saved ?? ""} />
      <Editor
        label={file}
        text={text}
        syntax={isYaml(file) ? "yaml" : isStory(file) ? "markdown" : "plain"}
        faults={faults}
        onChange={unsaved.set}
        onSave={save}
        onReady={setEditor}
      />
      {faults && faults.length > 0 && <Faults faults={faults} />}
      <div class="buttons">
        <button type="button" class="button primary" disabled={!isChanged || isOutdated} onClick={save}>
          {say(says.save())}
        </button>
        {isChanged && (
          <button type="button" class="button" onClick={unsaved.forget}>
            {say(says.discard())}
          </button>
        )}
      </div>
    </>
  );
}
