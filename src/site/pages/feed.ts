import type { APIRoute } from "astro";
import XmlBuilder from "fast-xml-builder";
import { propsOf } from "../frame.ts";
import { FRAME } from "../messages/frame.ts";
import { html } from "../pieces/markup.ts";
import type { FeedProps } from "../plan/feeds.ts";

/** XML has no way to write most control characters, and a reader refuses the whole feed for one. */
const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

const builder = new XmlBuilder({ ignoreAttributes: false, suppressEmptyNode: true, suppressBooleanAttributes: false });

export const GET: APIRoute = (context) => {
  const { link, items, frame } = propsOf<FeedProps>(context);
  const title = printable(frame.campaign?.title ?? frame.settings.title);
  const channel = {
    title,
    description: context.locals.writer.say(FRAME.described({ title })),
    link: new URL(link).href,
    language: frame.language,
    item: items.map((item) => ({
      title: printable(item.title),
      link: item.link,
      guid: { "#text": item.link, "@_isPermaLink": "true" },
      // Readers take a description for HTML, so it is escaped as that before it is escaped as XML.
      description: html`${printable(item.text)}`.toString() || undefined,
      pubDate: item.date && new Date(item.date).toUTCString(),
    })),
  };
  const declaration = { "@_version": "1.0", "@_encoding": "UTF-8" };
  return new Response(builder.build({ "?xml": declaration, rss: { "@_version": "2.0", channel } }));
};
