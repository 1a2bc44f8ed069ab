import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Part } from "../controls/Spread.tsx";
import { useQuestion } from "../shell/calls.ts";
import { says } from "./messages.ts";

/** The last published turn, to paste where the players talk. */
export function Announcement(): JSX.Element | null {
  const say = useSay();
  const { answer: forChat } = useQuestion("publish.announcement", { format: "digest" });
  const { answer: forForum } = useQuestion("publish.announcement", { format: "bbcode" });
  if (!forChat) return null;
  return (
    <Part title={say(says.announcement())}>
      <div class="buttons">
        <CopyButton label={say(says.copyForChat())} text={forChat} isPrimary />
        {forForum && <CopyButton label={say(says.copyForForum())} text={forForum} />}
      </div>
      <blockquote class="announcement">{forChat}</blockquote>
    </Part>
  );
}
