import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Value } from "../../../core/language/phrase.ts";
import type { Line, Reading } from "../../../node/desk/week/slips.ts";
import { useSay } from "../../../orders/speech.ts";
import { Answer, Veil } from "../../controls/Answer.tsx";
import { CopyButton } from "../../controls/CopyButton.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { DropZone } from "../../controls/DropZone.tsx";
import { TextField } from "../../controls/Field.tsx";
import { useSettled } from "../../controls/settled.ts";
import { useActions, useQuestion } from "../../shell/calls.ts";
import { useUnsaved } from "../../shell/unsaved.ts";
import { useWeek } from "../context.ts";
import { CHAT, says } from "../messages.ts";
import { Tool } from "../Tool.tsx";
import { useWriting } from "../writing.ts";

/** By the id of a slip, or of an account of a battle. */
type Word = Readonly<Record<"accept" | "decline", string[]>>;

const Lines = ({ lines }: { readonly lines: readonly Line[] }): JSX.Element => (
  <ul>
    {lines.map(({ text, fate }, index) => (
      <li key={`${index} ${text}`} class={`is-${fate}`}>
        {text}
      </li>
    ))}
  </ul>
);

function Slips({ reading, rule }: { readonly reading: Reading; rule(how: keyof Word, id: string): void }): JSX.Element {
  const { slips, disputes, remarks, news, isVeiled } = reading;
  const say = useSay();
  return (
    <div class="week-slips">
      {slips.map(({ id, status, text, lines }, index) => (
        <article key={id ?? index} class={`is-${status}`}>
          <h3>{text}</h3>
          {status !== "known" && status !== "replaced" && <Lines lines={lines} />}
          <div class="week-tools">
            {id && (status === "waits" || status === "declined") && (
              <Tool label={CHAT.trust()} about={text} onClick={() => rule("accept", id)} />
            )}
            {id && (status === "waits" || status === "received") && (
              <Tool label={CHAT.decline()} about={text} onClick={() => rule("decline", id)} />
            )}
          </div>
        </article>
      ))}
      {disputes.map(({ text, accounts }) => (
        <article key={text} class="is-waits">
          <h3>{text}</h3>
          {accounts.map(({ id, who, words }) => (
            <p key={id}>
              {words} <Tool label={CHAT.believe({ who })} onClick={() => rule("accept", id)} />
            </p>
          ))}
        </article>
      ))}
      {news.length > 0 && (
        <article>
          <h3>{say(CHAT.news())}</h3>
          <Lines lines={news} />
        </article>
      )}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {isVeiled && <Veil />}
    </div>
  );
}

/** Shows in words what a chat's slips would write, and writes nothing until they are accepted. */
export function ChatDialog({ pasted }: { readonly pasted: string | undefined }): JSX.Element {
  const { begin, note } = useWeek();
  const { act, isBusy } = useActions();
  const { roll } = useWriting();
  const say = useSay();
  const typed = useUnsaved("week/chat");
  // An export may be years long, so it is not put in the box.
  const [exported, setExported] = useState("");
  const [word, setWord] = useState<Word>({ accept: [], decline: [] });
  useEffect(() => void (pasted && typed.set([typed.text, pasted].filter(Boolean).join("\n"))), []);
  const whole = `${exported}\n${typed.text}`.trim();
  const chat = useSettled(whole);
  const asked = useQuestion("orders.read", { chat, ...word });
  const reading = asked.answer;
  const isRead = asked.isFresh && chat === whole;

  function rule(how: keyof Word, id: string): void {
    const [accept, decline] = [word.accept, word.decline].map((ids) => ids.filter((one) => one !== id)) as [
      string[],
      string[],
    ];
    const others = { accept, decline };
    setWord({ ...others, [how]: [...others[how], id] });
  }
  function close(): void {
    typed.forget();
    begin();
  }
  async function accept(rolls: boolean): Promise<void> {
    const done = await act("orders.receive", { chat, ...word });
    if (!done) return;
    const { reply } = done.answer;
    note({ title: say(CHAT.taken()), lines: [], reply });
    close();
    if (rolls) await roll({ reply });
  }
  const take = async ([file]: File[]): Promise<void> =>
    setExported((file && (await act("orders.chat", { file }))?.answer) ?? "");

  const isSilent = reading && reading.slips.length + reading.disputes.length + reading.remarks.length === 0;
  const isRefused = reading?.slips.some(({ status }) => status === "refused");
  const bringsDice = (reading?.changesSomething && reading.bringsDice) ?? false;
  const acceptance = (label: Value, look: string, rolls: boolean): JSX.Element => (
    <button
      type="button"
      class={look}
      disabled={!isRead || isBusy || !reading?.changesSomething}
      onClick={() => accept(rolls)}
    >
      {say(label)}
    </button>
  );
  const actions = (
    <>
      <button type="button" class="button" onClick={close}>
        {say(says.cancel())}
      </button>
      {bringsDice && acceptance(CHAT.acceptOnly(), "button", false)}
      {acceptance(bringsDice ? CHAT.acceptAndRoll() : CHAT.accept(), "button primary", bringsDice)}
    </>
  );
  return (
    <Dialog
      title={say(CHAT.title())}
      actions={actions}
      isWide={(reading?.slips.length ?? 0) > 2}
      onClose={() => begin()}
    >
      <DropZone label={say(CHAT.drop())} accept=".txt,.zip" onFiles={take}>
        <TextField label={say(CHAT.chat())} hint={say(CHAT.hint())} rows={3} value={typed.text} onInput={typed.set} />
      </DropZone>
      <p role="status" hidden={!(isRead && isSilent && chat)}>
        {say(CHAT.none())}
      </p>
      <Answer to={asked}>{(answer) => <Slips reading={answer} rule={rule} />}</Answer>
      {isRead && isRefused && !reading?.changesSomething && (
        <CopyButton label={say(CHAT.reply())} text={reading?.reply ?? ""} />
      )}
    </Dialog>
  );
}
