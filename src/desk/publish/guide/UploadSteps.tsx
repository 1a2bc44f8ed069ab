import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSay } from "../../../orders/speech.ts";
import { TextField } from "../../controls/Field.tsx";
import { useActions } from "../../shell/calls.ts";
import { useDesk } from "../../shell/context.ts";
import { Away } from "../Away.tsx";
import { says as publishing } from "../messages.ts";
import { SendButton } from "../SendButton.tsx";
import { says } from "./messages.ts";

/** What each host does with a zip. */
export function UploadHosts(): JSX.Element {
  const say = useSay();
  return (
    <dl class="upload-hosts">
      <dt>
        <Away href="https://app.netlify.com/drop">Netlify</Away>
      </dt>
      <dd>{say(says.netlify())}</dd>
      <dt>
        <Away href="https://developers.cloudflare.com/pages/get-started/direct-upload/">Cloudflare Pages</Away>
      </dt>
      <dd>{say(says.cloudflare())}</dd>
      <dt>{say(says.club())}</dt>
      <dd>{say(says.ftp())}</dd>
    </dl>
  );
}

export function UploadSteps({ url: saved }: { readonly url: string }): JSX.Element {
  const { href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const [url, setUrl] = useState(saved);
  return (
    <ol class="guide-steps">
      <li>
        <TextField label={say(publishing.url())} hint={say(says.knownUrl())} value={url} onInput={setUrl} />
      </li>
      <li>
        <p>{say(says.download())}</p>
        <SendButton
          to={undefined}
          prepare={() => act("settings.save", { url })}
          onDone={() => location.replace(href("publish", { step: "upload" }))}
        />
      </li>
      <li>
        <p>{say(says.hand())}</p>
        <UploadHosts />
      </li>
    </ol>
  );
}
