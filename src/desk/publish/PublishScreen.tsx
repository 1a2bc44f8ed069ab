import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { Part } from "../controls/Spread.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Changes } from "./Changes.tsx";
import { Guide } from "./guide/Guide.tsx";
import { Archive } from "./keeping/Archive.tsx";
import { Backups } from "./keeping/Backups.tsx";
import { Links } from "./Links.tsx";
import { says } from "./messages.ts";
import { Press } from "./Press.tsx";
import { SiteSettings } from "./SiteSettings.tsx";
import "./publish.css";

/** An error keeps the site from being published, but never its backups from being reached. */
export function PublishScreen(): JSX.Element {
  const { site, route } = useDesk();
  const say = useSay();
  const asked = useQuestion("publish.outlook", {});
  const { answer: outlet } = useQuestion("publish.outlet", {});
  const { answer: settings } = useQuestion("settings.read", {});
  const isGuided = !outlet?.way || route.at.host !== undefined;
  const isSealed = site.campaigns.some(({ name, isSealed }) => isSealed && name === route.campaign);
  return (
    <div class="press">
      <div class="stack press-run">
        <Answer to={asked}>
          {(outlook) =>
            outlet &&
            settings &&
            (isGuided ? (
              <>
                <Guide url={settings.url} hasHost={outlet.way !== undefined} />
                <Part title={say(outlet.time ? says.willChange() : says.willFind())}>
                  <Changes outlook={outlook} />
                </Part>
              </>
            ) : (
              <Press outlet={outlet} outlook={outlook} settings={settings} />
            ))
          }
        </Answer>
      </div>
      <div class="stack press-links">{!isSealed && settings && <Links hasUrl={settings.url !== ""} />}</div>
      <div class="stack press-keeping">
        {outlet && settings && (
          <SiteSettings settings={settings} outlet={outlet} withoutUrl={isGuided || !settings.url} />
        )}
        <Backups />
        <Archive isSealed={isSealed} />
      </div>
    </div>
  );
}
