import type { JSX } from "preact";
import type { Output } from "../../node/desk/calls/index.ts";
import type { Outlet, Outlook } from "../../node/desk/publishing/outlook.ts";
import { useSay } from "../../orders/speech.ts";
import { Notice } from "../controls/Notice.tsx";
import { Part } from "../controls/Spread.tsx";
import { useDesk } from "../shell/context.ts";
import { Announcement } from "./Announcement.tsx";
import { Away } from "./Away.tsx";
import { Changes, hasNews } from "./Changes.tsx";
import { LastStep } from "./guide/GitSteps.tsx";
import { says as guiding } from "./guide/messages.ts";
import { UploadHosts } from "./guide/UploadSteps.tsx";
import { says } from "./messages.ts";
import { SendButton } from "./SendButton.tsx";
import { Setting } from "./SiteSettings.tsx";

interface Props {
  readonly outlet: Outlet;
  readonly outlook: Outlook;
  readonly settings: Output<"settings.read">;
}

/** Every publication but the first: what will change and the button, and then the announcement. */
export function Press({ outlet: { way, remote = "", branch, time }, outlook, settings }: Props): JSX.Element {
  const { site, campaign, route } = useDesk();
  const say = useSay();
  const [isDone, isGit] = [!hasNews(outlook), way === "git"];
  const date = new Date(time ?? 0).toLocaleString({ en: "en-GB", fr: "fr" }[site.language], {
    dateStyle: "long",
    timeStyle: "short",
  });
  const front = `${encodeURIComponent(campaign?.overview?.slug ?? "")}/`;
  const title = isDone ? (isGit ? says.upToDate : says.zipReady) : time ? says.willChange : says.willFind;
  return (
    <>
      <Part title={say(title())}>
        {time === undefined && <p class="preamble">{say(says.noMemory())}</p>}
        {isDone && (
          <p>
            {say(isGit ? says.publishedAt({ date }) : says.uploadIt({ date }))} {isGit && say(says.takesAMinute())}
          </p>
        )}
        {isDone && !isGit && (
          <details open={route.at.step === "upload"}>
            <summary>{say(guiding.hand())}</summary>
            <UploadHosts />
          </details>
        )}
        {route.at.step === "pages" && <LastStep remote={remote} />}
        {!settings.url && (
          <Notice kind="warning">
            <p>{say(says.needsUrl())}</p>
            <Setting name="url" settings={settings} />
          </Notice>
        )}
        <Changes outlook={outlook} />
        <SendButton to={isGit ? { remote, branch } : undefined} isAgain={isDone}>
          {!isDone && <Away href={site.previewUrl + front}>{say(says.lookFirst())}</Away>}
          {isDone && settings.url && <Away href={settings.url + front}>{say(says.visit())}</Away>}
        </SendButton>
      </Part>
      {isDone && <Announcement />}
    </>
  );
}
