import type { JSX } from "preact";
import type { Outlook } from "../../node/desk/publishing/outlook.ts";
import { useSay } from "../../orders/speech.ts";
import { Notice } from "../controls/Notice.tsx";
import { useDesk } from "../shell/context.ts";
import { useUnsavedStories } from "../stories/subjects.ts";
import { HEADINGS, says } from "./messages.ts";

const FATES = ["gone", "new", "corrected", "changed"] as const;

export const hasNews = ({ news }: Outlook): boolean => FATES.some((fate) => news[fate].length > 0);

/** What publishing will do, and what it will leave behind. */
export function Changes({ outlook }: { readonly outlook: Outlook }): JSX.Element {
  const { news, drafts, stranded } = outlook;
  const { href } = useDesk();
  const say = useSay();
  const unsaved = useUnsavedStories();
  return (
    <>
      {hasNews(outlook) && (
        <dl class="tidings">
          {FATES.filter((fate) => news[fate].length > 0).map((fate) => (
            <div key={fate} class={`is-${fate}`}>
              <dt class="kicker">{say(HEADINGS[fate]())}</dt>
              {news[fate].map((line) => (
                <dd key={line}>{line}</dd>
              ))}
              {fate === "corrected" && <dd class="aside">{say(says.marked())}</dd>}
            </div>
          ))}
        </dl>
      )}
      {drafts.length > 0 && <p class="aside">{say(says.drafts({ count: drafts.length, names: drafts }))}</p>}
      {unsaved[0] && (
        <Notice kind="warning">
          <p>{say(says.unsaved({ count: unsaved.length }))}</p>
          <a href={href("stories", unsaved[0])}>{say(says.toTheStory())}</a>
        </Notice>
      )}
      {stranded.map((message) => (
        <Notice key={message} kind="warning">
          <p>{message}</p>
          <a href={href("week")}>{say(says.toTheWeek())}</a>
        </Notice>
      ))}
    </>
  );
}
