import type { ReportSubject } from "../../node/desk/stories/subject.ts";
import { useSay } from "../../orders/speech.ts";
import { tell, useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";

/** Words that are dragged or pasted from a chat come as a text file would. */
export const chatFile = (text: string): File => new File([text], "chat.txt");

export function filesIn(data: DataTransfer | null): File[] {
  const text = data?.getData("text/plain").trim();
  return data?.files.length ? [...data.files] : text ? [chatFile(text)] : [];
}

/** Gives what was dropped to a battle, and opens the report that it went to. */
export function useDropping(): (subject: ReportSubject, files: File[]) => Promise<void> {
  const { href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  return async (subject, files) => {
    const done = files.length > 0 && (await act("stories.drop", { subject, files }));
    if (!done) return;
    tell(say(says.taken()));
    location.assign(href("stories", { ...subject, report: done.answer }));
  };
}
