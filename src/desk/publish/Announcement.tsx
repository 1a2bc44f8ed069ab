import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Part } from "../controls/Spread.tsx";
import { useQuestion } from "../shell/calls.ts";
import { says } from "./messages.ts";

/** The last published turn, to paste where the players talk. */
export function Announcement(): JSX.Element | null {
  const say = useSay();
  const { answer } = useQuestion("publish.announcement", {});
  if (!answer) return null;
  return (
    <Part title={say(says.announcement())}>
      <div class="buttons">
        <CopyButton label={say(says.copyForChat())} text={answer.chat} isPrimary />
        <CopyButton label={say(says.copyForDiscord())} text={answer.discord} />
        <CopyButton label={say(says.copyForForum())} text={answer.forum} />
      </div>
      <blockquote class="announcement">{answer.chat}</blockquote>
    </Part>
  );
}
