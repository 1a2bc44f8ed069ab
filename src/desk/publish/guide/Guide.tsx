import type { JSX } from "preact";
import { useSay } from "../../../orders/speech.ts";
import { Part } from "../../controls/Spread.tsx";
import { useDesk } from "../../shell/context.ts";
import { FORGES } from "./forges.ts";
import { GitSteps } from "./GitSteps.tsx";
import { NAMES, PITCHES, says } from "./messages.ts";
import { UploadSteps } from "./UploadSteps.tsx";

const HOSTS = ["github", "upload", "codeberg", "git"] as const;

interface Props {
  /** The site's address, as it is saved. */
  readonly url: string;
  readonly hasHost: boolean;
}

/** The first publication, step by step. The choice of a host is kept in the address. */
export function Guide({ url, hasHost }: Props): JSX.Element {
  const { route, href } = useDesk();
  const say = useSay();
  const host = HOSTS.find((one) => one === route.at.host);
  if (host) {
    return (
      <Part title={say(NAMES[host]())}>
        {host === "upload" ? (
          <UploadSteps url={url} />
        ) : (
          <GitSteps key={host} forge={host === "git" ? undefined : FORGES[host]} url={url} />
        )}
        <a href={href("publish", { host: "" })}>{say(says.otherHost())}</a>
      </Part>
    );
  }
  return (
    <Part title={say(says.where())}>
      <p class="preamble">{say(says.once())}</p>
      <ul class="hosts">
        {HOSTS.map((one) => (
          <li key={one}>
            <a href={href("publish", { host: one })}>
              <b>{say(NAMES[one]())}</b> <span>{say(PITCHES[one]())}</span>
            </a>
          </li>
        ))}
      </ul>
      {hasHost && <a href={href("publish")}>{say(says.keepHost())}</a>}
    </Part>
  );
}
