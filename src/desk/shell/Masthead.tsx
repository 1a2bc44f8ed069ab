import type { JSX } from "preact";
import { useSay } from "../../orders/speech.ts";
import { remember } from "../../site/scripts/memory.ts";
import { Menu } from "../controls/Menu.tsx";
import { UndoRedo } from "../history/UndoRedo.tsx";
import { SCREENS } from "../screens.ts";
import { useDesk } from "./context.ts";
import { says, TITLES } from "./messages.ts";
import { hrefOf, openingOf, SCREEN_IDS, type ScreenId } from "./route.ts";
import { SecretsSwitch } from "./SecretsSwitch.tsx";

function switchScheme(): void {
  const page = document.documentElement;
  page.dataset.scheme = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
  remember("desk-scheme", page.dataset.scheme);
}

function Campaigns(): JSX.Element {
  const { site, route } = useDesk();
  const say = useSay();
  return (
    <Menu label={say(says.campaigns())}>
      <ul class="menu-links">
        {site.campaigns.map(({ name, title, isSealed }) => (
          <li key={name}>
            <a href={openingOf(name)} aria-current={name === route.campaign}>
              {title} {isSealed && <small>{say(says.archived())}</small>}
            </a>
          </li>
        ))}
        <li>
          <a href={hrefOf("", "start")}>+ {say(TITLES.start())}</a>
        </li>
      </ul>
      <p class="aside">{say(says.folder({ folder: site.folder }))}</p>
    </Menu>
  );
}

export function Masthead({ title, screen }: { readonly title: string; readonly screen: ScreenId }): JSX.Element {
  const { site, campaign, route, href } = useDesk();
  const say = useSay();
  const tabs = SCREEN_IDS.filter((id) => id !== "start" && SCREENS[id]);
  return (
    <header class="masthead desk-head">
      <div class="desk-tools">
        {site.campaigns.length > 0 && <Campaigns />}
        {campaign && <SecretsSwitch />}
      </div>
      <p class="nameplate">{title}</p>
      <div class="desk-tools">
        <UndoRedo />
        <button
          type="button"
          class="scheme"
          aria-label={say(says.scheme())}
          title={say(says.scheme())}
          onClick={switchScheme}
        />
      </div>
      {route.campaign && (
        <nav aria-label={say(says.desk())}>
          {tabs.map((id) => (
            <a key={id} href={href(id)} aria-current={id === screen ? "page" : undefined}>
              {say(TITLES[id]())}
            </a>
          ))}
          <a
            class="outward"
            href={site.previewUrl + (campaign?.overview ? `${campaign.overview.slug}/` : "")}
            target="_blank"
            rel="noreferrer"
          >
            {say(says.preview())}
          </a>
        </nav>
      )}
    </header>
  );
}
