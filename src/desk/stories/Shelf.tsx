import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../node/desk/stories/contents.ts";
import type { Subject } from "../../node/desk/stories/subject.ts";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { TextField } from "../controls/Field.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useIsUnsaved } from "../shell/unsaved.ts";
import { filesIn, useDropping } from "./dropping.ts";
import { says } from "./messages.ts";
import { nameOf } from "./subjects.ts";

interface EntryProps {
  readonly subject: Subject;
  readonly isOpen: boolean;
  readonly isDraft?: boolean | undefined;
  readonly note?: string | false;
  readonly children: ComponentChildren;
}

/** A battle's entry takes what is dropped on it. */
function Entry({ subject, isOpen, isDraft, note, children }: EntryProps): JSX.Element {
  const [{ href }, say, isUnsaved, give] = [useDesk(), useSay(), useIsUnsaved(), useDropping()];
  const [isOver, setOver] = useState(false);
  const dropping = "battle" in subject && {
    onDragOver(event: DragEvent) {
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      event.preventDefault();
      setOver(false);
      void give(subject, filesIn(event.dataTransfer));
    },
  };
  const remark = isUnsaved(nameOf(subject)) ? say(says.unsaved()) : note;
  return (
    <li>
      <a
        href={href("stories", subject)}
        aria-current={isOpen}
        class={isOver ? "is-over" : undefined}
        draggable={false}
        {...dropping}
      >
        {children} {isDraft && <span class="stamp">{say(says.draft())}</span>} {remark && <small>{remark}</small>}
      </a>
    </li>
  );
}

function NewPage({ onClose }: { onClose(): void }): JSX.Element {
  const [{ href }, { act, isBusy }, say] = [useDesk(), useActions(), useSay()];
  const [title, setTitle] = useState("");
  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const done = await act("stories.startPage", { title });
    if (!done) return;
    onClose();
    location.assign(href("stories", { page: done.answer }));
  }
  return (
    <Dialog title={say(says.pageTitle())} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <TextField label={say(says.title())} hint={say(says.aboutPage())} value={title} onInput={setTitle} />
        <div class="buttons">
          <button type="submit" class="button primary" disabled={isBusy || !title.trim()}>
            {say(says.startPage())}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** One turn's stories, then the lore. */
export function Shelf({
  contents,
  open,
}: {
  readonly contents: Contents;
  readonly open: Subject | undefined;
}): JSX.Element {
  const { turns, turn, battles, pages, epilogue } = contents;
  const [{ href }, say] = [useDesk(), useSay()];
  const [isNaming, setNaming] = useState(false);
  const at: Partial<Record<"turn" | "battle" | "page", unknown>> = open ?? {};
  return (
    <nav class="story-shelf" aria-label={say(says.contents())}>
      {turn !== undefined && (
        <div>
          <select
            aria-label={say(says.whichTurn())}
            value={turn}
            onChange={(event) => location.assign(href("stories", { turn: event.currentTarget.value }))}
          >
            {turns.toReversed().map(({ number, isDraft }) => (
              <option key={number} value={number}>
                {say((isDraft ? says.draftTurn : says.turn)({ number }))}
              </option>
            ))}
          </select>
          <ul>
            <Entry subject={{ turn }} isOpen={at.turn === turn && !at.battle}>
              {say(says.turnStory())}
            </Entry>
            {battles.map(({ number, title, reports }) => (
              <Entry
                key={number}
                subject={{ turn, battle: number, report: 1 }}
                isOpen={at.battle === number}
                note={reports === 0 && say(says.noReport())}
              >
                {title}
              </Entry>
            ))}
          </ul>
        </div>
      )}
      <div>
        <h2 class="kicker">{say(says.lore())}</h2>
        <ul>
          {pages.map(({ file, title, isDraft }) => (
            <Entry key={file} subject={{ page: file }} isOpen={at.page === file} isDraft={isDraft}>
              {title}
            </Entry>
          ))}
          <Entry subject={{ page: epilogue }} isOpen={at.page === epilogue}>
            {say(says.epilogue())}
          </Entry>
        </ul>
        <button type="button" class="button" onClick={() => setNaming(true)}>
          {say(says.newPage())}
        </button>
      </div>
      {isNaming && <NewPage onClose={() => setNaming(false)} />}
    </nav>
  );
}
