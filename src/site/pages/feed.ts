import rss from "@astrojs/rss";
import type { APIRoute } from "astro";
import { propsOf } from "../frame.ts";
import { FRAME } from "../messages/frame.ts";
import { html } from "../pieces/markup.ts";
import type { FeedProps } from "../plan/feeds.ts";

/** XML has no way to write most control characters, and a reader refuses the whole feed for one. */
const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

export const GET: APIRoute = (context) => {
  const { link, items, frame } = propsOf<FeedProps>(context);
  const title = printable(frame.campaign?.title ?? frame.settings.title);
  return rss({
    title,
    description: context.locals.writer.say(FRAME.described({ title })),
    site: link,
    customData: `<language>${frame.language}</language>`,
    items: items.map((item) => ({
      title: printable(item.title),
      link: item.link,
      // Readers take a description for HTML, so it is escaped as that before it is escaped as XML.
      description: html`${printable(item.text)}`.toString(),
      pubDate: item.date === undefined ? undefined : new Date(item.date),
    })),
  });
};
