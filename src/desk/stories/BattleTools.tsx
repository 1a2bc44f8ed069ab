import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Proof } from "../../node/desk/stories/proof.ts";
import type { ReportSubject } from "../../node/desk/stories/subject.ts";
import { useSay } from "../../orders/speech.ts";
import { DropZone } from "../controls/DropZone.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { chatFile, filesIn, useDropping } from "./dropping.ts";
import { says } from "./messages.ts";

/** A battle's reports, and the place to drop another. A chat or a photo can also be pasted, outside any field. */
export function BattleTools({
  subject,
  reports,
}: {
  readonly subject: ReportSubject;
  readonly reports: number;
}): JSX.Element {
  const [{ href }, { isBusy }, say, give] = [useDesk(), useActions(), useSay(), useDropping()];
  useEffect(() => {
    const stop = new AbortController();
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!(target as Element).closest("input, .editor, dialog")) void give(subject, filesIn(clipboardData));
    };
    addEventListener("paste", paste, stop);
    return () => stop.abort();
  });
  return (
    <>
      {reports > 0 && (
        <nav class="report-tabs" aria-label={say(says.reports())}>
          {Array.from({ length: reports + 1 }, (_, index) => index + 1).map((report) => (
            <a key={report} href={href("stories", { ...subject, report })} aria-current={report === subject.report}>
              {say(report > reports ? says.another() : says.report({ number: report }))}
            </a>
          ))}
        </nav>
      )}
      <DropZone
        label={say(isBusy ? says.taking() : says.drop())}
        accept=".docx,.txt,.md,image/*,.heic,.heif"
        isMultiple
        onFiles={(files) => give(subject, files)}
        onText={(text) => give(subject, [chatFile(text)])}
      />
    </>
  );
}

/** The photos at the foot of a report. */
export function Gallery({
  subject,
  photos,
}: {
  readonly subject: ReportSubject;
  readonly photos: Proof["photos"];
}): JSX.Element {
  const [{ act }, say] = [useActions(), useSay()];
  return (
    <ul class="report-photos" aria-label={say(says.photos())}>
      {photos.map(({ file, src, caption = "" }, index) => (
        <li key={`${file} ${caption}`} class="field">
          <img src={src} alt="" />
          <input
            type="text"
            aria-label={say(says.caption({ number: index + 1 }))}
            placeholder={say(says.captionHint())}
            defaultValue={caption}
            onChange={({ currentTarget }) =>
              act("stories.arrangePhoto", { subject, index, caption: currentTarget.value })
            }
          />
          <button type="button" class="tool" onClick={() => act("stories.arrangePhoto", { subject, index })}>
            {say(says.takeOut())}
          </button>
        </li>
      ))}
    </ul>
  );
}
