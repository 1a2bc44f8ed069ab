import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sent } from "../../node/desk/publishing/sending.ts";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Field } from "../controls/Field.tsx";
import { Notice } from "../controls/Notice.tsx";
import { tell, useActions } from "../shell/calls.ts";
import { ask } from "../shell/connection.ts";
import { Away } from "./Away.tsx";
import { download } from "./download.ts";
import { forgeOf } from "./guide/forges.ts";
import { says, TROUBLES } from "./messages.ts";

interface Props {
  /** Without one, the site is downloaded as a zip. */
  readonly to: { readonly remote: string; readonly branch: string | undefined } | undefined;
  /** Nothing has changed since the last time. */
  readonly isAgain?: boolean;
  readonly isDisabled?: boolean;
  /** Other buttons, beside it. */
  readonly children?: ComponentChildren;
  /** What must succeed first. */
  prepare?(): Promise<unknown>;
  onDone?(): void;
}

interface FailureProps {
  readonly failure: Extract<Sent, { outcome: "failed" }>;
  readonly remote: string;
  readonly token: string;
  onToken(token: string): void;
}

function Failure({ failure: { trouble, detail }, remote, token, onToken }: FailureProps): JSX.Element {
  const say = useSay();
  const forge = forgeOf(remote);
  const takesToken = /^https?:/i.test(remote) && (trouble === "signIn" || trouble === "other");
  return (
    <Notice kind="warning">
      <p role="alert">
        <b>{say(says.notPublished())}</b> {say(TROUBLES[trouble]())}
      </p>
      {takesToken && forge && <Away href={forge.newToken}>{say(says.makeToken({ host: forge.name }))}</Away>}
      {takesToken && (
        <Field label={say(says.token())} hint={say(says.aboutToken())}>
          {(ties) => (
            <input
              {...ties}
              type="password"
              autocomplete="off"
              value={token}
              onInput={(event) => onToken(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <details open={trouble === "other"}>
        <summary>{say(says.gitSaid())}</summary>
        <pre>{detail}</pre>
      </details>
    </Notice>
  );
}

/** The one button, with whatever the host answers. */
export function SendButton({ to, isAgain, isDisabled, children, prepare, onDone }: Props): JSX.Element {
  const { act } = useActions();
  const say = useSay();
  const [sent, setSent] = useState<Sent>();
  const [isWorking, setWorking] = useState(false);
  const [token, setToken] = useState("");

  async function deliver(mayErase: boolean): Promise<Sent | undefined> {
    if (prepare && !(await prepare())) return undefined;
    if (to) return (await act("publish.send", { ...to, token: token.trim() || undefined, mayErase }))?.answer;
    const zip = await act("publish.zip", {});
    if (zip) download(zip.answer);
    return zip && { outcome: "published" };
  }

  async function send(mayErase: boolean): Promise<void> {
    if (isWorking) return;
    setWorking(true);
    setSent(undefined);
    const answer = await deliver(mayErase);
    setWorking(false);
    setSent(answer);
    if (answer?.outcome !== "published") return;
    if (to) tell(say(says.published()));
    onDone?.();
  }

  const label = to ? (isAgain ? says.publishAgain : says.publish) : isAgain ? says.downloadAgain : says.download;
  const leave = (): void => setSent(undefined);
  return (
    <>
      {sent?.outcome === "failed" && (
        <Failure failure={sent} remote={to?.remote ?? ""} token={token} onToken={setToken} />
      )}
      <div class="buttons">
        <button
          type="button"
          class={isAgain ? "button" : "button primary send"}
          disabled={isDisabled}
          aria-disabled={isWorking}
          onClick={() => send(false)}
        >
          {say(label())}
        </button>
        {isWorking && to ? (
          <button type="button" class="button" onClick={() => ask("publish.stop", {}, {})}>
            {say(says.stop())}
          </button>
        ) : (
          children
        )}
      </div>
      <p class="progress" role="status">
        {isWorking && say(to ? says.sending() : says.working())}
      </p>
      {sent?.outcome === "wouldErase" && (
        <Dialog
          title={say(says.wouldErase())}
          onClose={leave}
          actions={
            <>
              <button type="button" class="button primary" onClick={leave}>
                {say(says.leaveSite())}
              </button>
              <button type="button" class="button" onClick={() => send(true)}>
                {say(says.erase())}
              </button>
            </>
          }
        >
          <p>{say(says.whyErase())}</p>
          <ul class="plain-list">
            {sent.losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
