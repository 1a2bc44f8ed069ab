import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../../orders/speech.ts";
import { recall } from "../../site/scripts/memory.ts";
import { Failed } from "../controls/Answer.tsx";
import { SCREENS } from "../screens.ts";
import type { Asked } from "./calls.ts";
import { useDesk } from "./context.ts";
import { Masthead } from "./Masthead.tsx";
import { Message } from "./Message.tsx";
import { says, TITLES } from "./messages.ts";
import { NextStep } from "./NextStep.tsx";
import { Rewriting } from "./Rewriting.tsx";
import { SCREEN_IDS } from "./route.ts";
import { Stopped } from "./Stopped.tsx";

/** All that is around a screen. `failure` is why the campaign could not be looked at. */
export function Frame({ failure }: Pick<Asked<unknown>, "failure">): JSX.Element {
  const { site, campaign, route } = useDesk();
  const say = useSay();
  const id = SCREEN_IDS.find((one) => one === route.screen) ?? "home";
  const Screen = route.screen && (campaign || id === "start") ? SCREENS[id] : undefined;
  const title = site.campaigns.find(({ name }) => name === route.campaign)?.title ?? say(says.desk());
  const heading = useRef<HTMLHeadingElement>(null);
  const look = campaign?.overview?.look;

  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = site.language;
    document.title = `${say(TITLES[id]())} · ${title}`;
    // An error takes the overview away, and must not change the colours as well.
    page.dataset.look = look ?? page.dataset.look;
    page.dataset.scheme = recall("desk-scheme") ?? (page.dataset.look === "parchment" ? "auto" : "dark");
  });
  useEffect(() => scrollTo(0, 0), [id, route.campaign]);

  return (
    <>
      <button type="button" class="skip" onClick={() => heading.current?.focus()}>
        {say(says.skip())}
      </button>
      <Masthead title={title} screen={id} />
      <main class="desk">
        <h1 ref={heading} class="unseen" tabIndex={-1} aria-live="polite">
          {say(TITLES[id]())}
        </h1>
        <NextStep />
        {failure && <Failed failure={failure} />}
        {Screen && <Screen key={route.campaign} />}
        <Message />
      </main>
      <Rewriting />
      <Stopped />
    </>
  );
}
