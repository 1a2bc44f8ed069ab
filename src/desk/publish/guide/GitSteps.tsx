import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSay } from "../../../orders/speech.ts";
import { TextField } from "../../controls/Field.tsx";
import { Notice } from "../../controls/Notice.tsx";
import { useActions, useQuestion } from "../../shell/calls.ts";
import { useDesk } from "../../shell/context.ts";
import { Away } from "../Away.tsx";
import { says as publishing } from "../messages.ts";
import { SendButton } from "../SendButton.tsx";
import { FORGES, type Forge, repositoryAt } from "./forges.ts";
import { says } from "./messages.ts";

function NoGit(): JSX.Element {
  const { href } = useDesk();
  const say = useSay();
  return (
    <Notice kind="warning">
      <p>{say(says.noGit())}</p>
      <div class="buttons">
        <Away href="https://git-scm.com/downloads" isButton>
          {say(says.getGit())}
        </Away>
        <a href={href("publish", { host: "upload" })}>{say(says.orZip())}</a>
      </div>
    </Notice>
  );
}

/** Without a forge, the GM knows the repository and its branch. What is typed here may hold a password, so it is not kept. */
export function GitSteps({
  forge,
  url: saved,
}: {
  readonly forge: Forge | undefined;
  readonly url: string;
}): JSX.Element {
  const { href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  const { answer: hasGit } = useQuestion("publish.hasGit", {});
  const [typed, setTyped] = useState("");
  const [branch, setBranch] = useState<string>(forge?.branch ?? FORGES.github.branch);
  const [ownUrl, setOwnUrl] = useState<string>();
  const repository = forge && repositoryAt(forge, typed);
  const remote = (forge ? repository?.remote : typed.trim()) ?? "";
  const url = ownUrl ?? repository?.url ?? (forge ? "" : saved);
  const example = forge && `https://${forge.domain}/my-club/chronicle`;
  if (hasGit === false) return <NoGit />;
  return (
    <ol class="guide-steps">
      {forge && (
        <li>
          <p>{say(says.create({ host: forge.name }))}</p>
          <Away href={forge.newRepository}>{say(says.createIt({ host: forge.name }))}</Away>
        </li>
      )}
      <li>
        <TextField
          label={say(says.remote())}
          hint={say(forge ? says.aboutRemote() : says.aboutOwnRemote())}
          error={example && typed.trim() && !repository ? say(says.notARemote({ example })) : undefined}
          placeholder={example}
          value={typed}
          onInput={setTyped}
        />
        {!forge && <TextField label={say(says.branch())} value={branch} onInput={setBranch} />}
      </li>
      <li>
        <TextField
          label={say(publishing.url())}
          hint={say(forge ? says.aboutUrl() : says.aboutOwnUrl())}
          value={url}
          onInput={setOwnUrl}
        />
      </li>
      {forge === FORGES.codeberg && (
        <li>
          <p>{say(says.webhook())}</p>
          {repository && <Away href={repository.settings}>{say(says.openSettings())}</Away>}
        </li>
      )}
      <li>
        <p>{say(says.send())}</p>
        <SendButton
          to={{ remote, branch }}
          isDisabled={!remote || !branch.trim()}
          prepare={() => act("settings.save", { url })}
          onDone={() => location.replace(href("publish", forge === FORGES.github ? { step: "pages" } : {}))}
        />
      </li>
    </ol>
  );
}

/** GitHub offers the branch only once it exists. */
export function LastStep({ remote }: { readonly remote: string }): JSX.Element | null {
  const { href } = useDesk();
  const say = useSay();
  const repository = repositoryAt(FORGES.github, remote);
  if (!repository) return null;
  return (
    <Notice kind="warning">
      <p>{say(says.pages())}</p>
      <div class="buttons">
        <Away href={repository.settings} isButton>
          {say(says.openSettings())}
        </Away>
        <a href={href("publish")}>{say(says.done())}</a>
      </div>
    </Notice>
  );
}
