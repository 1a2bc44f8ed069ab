import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../node/desk/stories/contents.ts";
import type { Subject } from "../../node/desk/stories/subject.ts";
import type { Fault } from "../../node/desk/wire.ts";
import { useSay } from "../../orders/speech.ts";
import type { TextEditor } from "../controls/code-mirror.ts";
import { Editor } from "../controls/Editor.tsx";
import { Notice } from "../controls/Notice.tsx";
import { useActions } from "../shell/calls.ts";
import type { Unsaved } from "../shell/unsaved.ts";
import { useDropping } from "./dropping.ts";
import { says } from "./messages.ts";
import { Toolbar } from "./Toolbar.tsx";

const SHORTCUTS: Readonly<Record<string, string>> = { b: "**", i: "*" };

const depthOf = ({ scrollTop, scrollHeight, clientHeight }: Element): number =>
  scrollTop / Math.max(1, scrollHeight - clientHeight);

interface Props {
  readonly subject: Subject;
  readonly prose: Unsaved;
  readonly pages: Contents["pages"];
  readonly faults: readonly Fault[] | undefined;
  onSave(): void;
  onDepth(depth: number): void;
}

/** A story's words, with their toolbar and their problems. */
export function Prose({ subject, prose, pages, faults, onSave, onDepth }: Props): JSX.Element {
  const [{ act }, say, give] = [useActions(), useSay(), useDropping()];
  const [editor, setEditor] = useState<TextEditor>();

  async function show(files: File[]): Promise<void> {
    const done = files.length > 0 && (await act("stories.addPhotos", { subject, files }));
    if (done) editor?.addParagraph(done.answer.map((name) => `![](${name})`).join("\n\n"));
  }

  /** Before the editor, which would take any file for text. Words copied from Word come with a picture of themselves. */
  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    if (files.length === 0 || (event.type === "paste" && data?.types.includes("text/plain"))) return;
    event.preventDefault();
    event.stopPropagation();
    void ("battle" in subject ? give(subject, files) : show(files));
  }

  function shortcut(event: KeyboardEvent): void {
    const sign = (event.ctrlKey || event.metaKey) && !event.altKey && SHORTCUTS[event.key];
    if (!sign) return;
    event.preventDefault();
    event.stopPropagation();
    editor?.emphasise(sign);
  }

  return (
    <>
      <div
        class="story-prose"
        onDropCapture={(event) => take(event, event.dataTransfer)}
        onPasteCapture={(event) => take(event, event.clipboardData)}
        onKeyDownCapture={shortcut}
        onScrollCapture={({ target }) => onDepth(depthOf(target as Element))}
      >
        <Toolbar editor={editor} pages={pages} onPhotos={show} />
        <Editor
          label={say(says.text())}
          text={prose.text}
          syntax="story"
          faults={faults}
          onChange={prose.set}
          onSave={onSave}
          onReady={setEditor}
        />
      </div>
      {faults?.map(({ severity, line, column, message }) => (
        <Notice key={`${line}:${column}:${message}`} kind={severity}>
          <p>
            {message}{" "}
            <button type="button" class="tool" onClick={() => editor?.goTo(line)}>
              {say(says.atLine())}
            </button>
          </p>
        </Notice>
      ))}
    </>
  );
}
